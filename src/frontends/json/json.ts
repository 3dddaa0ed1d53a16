/** JSON mode: one line in, one line out. See docs/bots.md. */
import { isRefusal, refuse, type Outcome, type Refusal } from '../../../class/engine';
import { isObject, parseJson } from '../../store/disk';
import { printJson } from '../../ui/print';
import { nextLine } from '../lines';
import type { Series } from '../../session/series';
import type { Restored } from '../../session/restore';
import type { Session } from '../../session/session';

export function printState({ header, playthrough }: Restored, outcome: Outcome): void {
  const { game, mode, seed } = header;
  const { status, score } = playthrough;
  const answer = isRefusal(outcome) ? { events: [], refused: outcome.refused } : { events: outcome };
  printJson({ game, mode, seed, status, score, view: playthrough.view(), moves: playthrough.moves(), ...answer });
}

function parseRequest(line: string): { move: string; at?: number } | Refusal {
  const request = parseJson(line);
  if (request === undefined) return refuse('That line is not JSON. Send one like {"move": "wait"}.');
  if (!isObject(request) || typeof request.move !== 'string')
    return refuse('The line must be an object with a string "move".');
  const { move, at } = request;
  if (at === undefined || at === null) return { move };
  return typeof at === 'number' ? { move, at } : refuse('"at" must be a whole number of milliseconds.');
}

export async function playJson(first: Session, series?: Series): Promise<void> {
  let session = first;
  printState(session, session.playthrough.opening);
  for (let line; (line = await nextLine()) !== undefined;) {
    const request = parseRequest(line);
    if ('refused' in request) printState(session, request);
    else if (session.playthrough.status !== 'playing' && request.move.trim().toLowerCase() === 'start') {
      session = series?.after(session)?.open() ?? session.next();
      printState(session, session.playthrough.opening);
    } else printState(session, session.play(request.move, request.at));
  }
}
