import { localDate } from '../store/dates';
import { hashOfMoves } from '../store/record';
import type { Result } from '../store/results';
import type { LoadedGame } from './loaded-game';
import { starsOf } from './stars';

/** What the scores keep of a game that has just ended. */
export function resultOf(finished: LoadedGame, marks: string[]): Result {
  const { game, header, playthrough } = finished;
  const { id, mode, seed, daily, deal } = header;
  const { score, log } = playthrough;
  const view = playthrough.view();
  return {
    id,
    movesHash: hashOfMoves(log),
    game: game.name,
    mode,
    score,
    status: playthrough.status === 'won' ? 'won' : 'over',
    date: localDate(),
    seed,
    marks,
    gaveUp: log.at(-1)?.move === 'resign' || undefined,
    detail: game.detail?.(view) || undefined,
    tieBreak: game.tieBreak?.(view, { ...header, deal, log })?.slice(),
    daily:
      daily && game.daily
        ? { date: daily, share: game.daily.share(view, score, deal), stars: starsOf(finished)?.earned }
        : undefined,
  };
}
