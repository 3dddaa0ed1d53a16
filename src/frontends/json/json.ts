/** JSON mode: one line in, one line out. See docs/bots.md. */
import { isRefusal, refuse, type Outcome, type Refusal } from '../../../class/engine';
import { isObject, parseJson } from '../../store/disk';
import { printJson } from '../../ui/print';
import { nextLine } from '../lines';
import type { Race } from '../../session/race/race';
import type { Series } from '../../session/series';
import type { LoadedGame } from '../../session/loaded-game';
import type { Session } from '../../session/session';

export function printState({ header, playthrough, race }: LoadedGame & { race?: Race }, outcome: Outcome): void {
  const { game, mode, seed } = header;
  const { status, score } = playthrough;
  const answer = isRefusal(outcome) ? { events: outcome.events ?? [], refused: outcome.refused } : { events: outcome };
  const rival = race && { name: race.name, score: race.rivalScore(), finalScore: race.rival.playthrough.score };
  printJson({
    game,
    mode,
    seed,
    status,
    score,
    view: playthrough.view(),
    moves: playthrough.moves(),
    ...answer,
    rival,
  });
}

function parseRequest(line: string): { move: string; at?: number; seed?: string } | Refusal {
  const request = parseJson(line);
  if (request === undefined) return refuse('That line is not JSON. Send one like {"move": "wait"}.');
  if (!isObject(request) || typeof request.move !== 'string')
    return refuse('The line must be an object with a string "move".');
  const { move, at } = request;
  const given = typeof request.seed === 'number' ? String(request.seed) : request.seed;
  const seed = typeof given === 'string' ? given : undefined;
  if (seed === undefined && (given ?? null) !== null) return refuse('"seed" must be text, as in "42".');
  if (at === undefined || at === null) return { move, seed };
  return typeof at === 'number' ? { move, at, seed } : refuse('"at" must be a whole number of milliseconds.');
}

/** A seed may also replace a game in which no move has been made, such as the one that opens the conversation. */
function startsAnother({ playthrough }: Session, { move, seed }: { move: string; seed?: string }): boolean {
  const isFree = playthrough.status !== 'playing' || (seed !== undefined && playthrough.log.length === 0);
  return isFree && move.trim().toLowerCase() === 'start';
}

export async function playJson(first: Session, series?: Series): Promise<void> {
  let session = first;
  printState(session, session.playthrough.opening);
  for (let line; (line = await nextLine()) !== undefined;) {
    const request = parseRequest(line);
    if ('refused' in request) printState(session, request);
    else if (!startsAnother(session, request)) printState(session, session.play(request.move, request.at));
    else if (request.seed !== undefined && session.hasFixedDeal)
      printState(session, refuse('A daily or a race has its own deal, and takes no seed.'));
    else {
      session = series?.after(session)?.open() ?? session.next(request.seed);
      printState(session, session.playthrough.opening);
    }
  }
}
