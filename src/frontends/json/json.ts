/** JSON mode: one line in, one line out. See docs/bots.md. */
import { isRefusal, refuse, type Outcome, type Refusal } from '../../../class/engine';
import type { Player } from '../../player/player';
import type { LoadedGame } from '../../session/loaded-game';
import type { Session } from '../../session/session';
import { isObject, parseJson } from '../../store/disk';

export function stateOf({ header, playthrough }: LoadedGame, outcome: Outcome): Record<string, unknown> {
  const { game, mode, seed } = header;
  const { status, score } = playthrough;
  const answer = isRefusal(outcome) ? { events: outcome.events ?? [], refused: outcome.refused } : { events: outcome };
  return { game, mode, seed, status, score, view: playthrough.view(), moves: playthrough.moves(), ...answer };
}

export function printState({ print }: Player, loaded: LoadedGame, outcome: Outcome, more = {}): void {
  print.json({ ...stateOf(loaded, outcome), ...more });
}

export function parseRequest(line: string): { move: string; at?: number; seed?: string } | Refusal {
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

export async function playJson(first: Session): Promise<void> {
  const { player } = first;
  let session = first;
  const answer = (outcome: Outcome): void =>
    printState(player, session, outcome, Object.assign({}, ...session.hooks.map((hooks) => hooks.json?.())));
  answer(session.playthrough.opening);
  for (let line; (line = await player.readLine()) !== undefined;) {
    const request = parseRequest(line);
    if ('refused' in request) answer(request);
    else if (!startsAnother(session, request)) answer(session.play(request.move, request.at));
    else if (request.seed !== undefined && session.hasFixedDeal)
      answer(refuse('A daily or a race has its own deal, and takes no seed.'));
    else {
      session = session.series?.after(session)?.open() ?? session.next(request.seed);
      answer(session.playthrough.opening);
    }
  }
}
