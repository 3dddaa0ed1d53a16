import { hashOfMoves } from '../store/record';
import type { Result } from '../store/results';
import { recordOf, type LoadedGame } from './loaded-game';

/** What the scores keep of a game that has just ended. */
export function resultOf(finished: LoadedGame, marks: string[], date: string): Result {
  const { game, header, playthrough } = finished;
  const { id, mode, seed } = header;
  const { score, log } = playthrough;
  const view = playthrough.view();
  return {
    id,
    movesHash: hashOfMoves(log),
    game: game.name,
    mode,
    score,
    status: playthrough.status === 'won' ? 'won' : 'over',
    date,
    seed,
    marks,
    gaveUp: log.at(-1)?.move === 'resign' || undefined,
    detail: game.detail?.(view) || undefined,
    tieBreak: game.tieBreak?.(view, recordOf(finished))?.slice(),
  };
}
