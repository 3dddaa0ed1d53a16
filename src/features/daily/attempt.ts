/** Which game is a day's, and which attempt at it counts. */
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import type { Request, Setup } from '../../session/setup';
import { peekRecord } from '../../store/record';
import type { Result } from '../../store/results';
import { savePaths } from '../../store/saves';
import type { Store } from '../../store/store';
import { Summary } from '../../store/summary';
import { addDays } from '../../text/days';
import { UserError } from '../../user-error';

export function dailyRequest(game: Game, date: string): Request {
  const { mode, flags } = game.daily?.on(date) ?? {};
  return { game, mode, flags, daily: date };
}

/** What a day brings, in a word or two for each game. */
export function modesOn(games: readonly Game[], date: string): string[] {
  return games.flatMap(({ daily }) => daily?.on(date) ?? []).map(({ mode, label }) => label ?? mode);
}

export function countedAttempt(store: Store, game: Game, date: string): Result | undefined {
  return new Summary(store).dailyResults(date).find((result) => result.game === game.name);
}

export function dailyMarks({ player }: Arcade, { game, daily, askedOn }: Setup): string[] {
  if (daily === undefined) return [];
  return [player.keepsGames && daily === askedOn && !countedAttempt(player.store, game, daily) ? 'daily' : 'practice'];
}

/** Refuses to show a daily's deal to a player whose own attempt is still to come. */
export function checkNoSpoiler({ store, keepsGames }: Player, game: Game, date: string): void {
  if (!keepsGames || countedAttempt(store, game, date)) return;
  const isUnfinished = savePaths(store)
    .map((path) => peekRecord(path)?.header)
    .some((header) => header?.game === game.name && header.daily === date && header.marks.includes('daily'));
  if (date === addDays(store.today, 1))
    throw new UserError(`That is tomorrow's daily here. Play your own ${game.title} then, and race it afterwards.`);
  if (date === store.today || isUnfinished)
    throw new UserError(
      `That is the deal of your own daily. Finish its ${game.title} first, with d in the menu or with arcade daily ${game.name}.`,
    );
}
