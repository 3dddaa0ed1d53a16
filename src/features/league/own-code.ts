/** The player's own day codes, made from the records of the attempts that count. */
import type { Arcade } from '../../session/arcade';
import { loadResult } from '../../session/loaded-game';
import { Summary } from '../../store/summary';
import { UserError } from '../../user-error';
import { ownId } from '../races/identity';
import { leagueGames, makeDayCode } from './day-code';
import { daysOfWeek, mondayOf } from './paths';

/** A game whose record has gone is left out. Gives nothing if that leaves none. */
export function ownDayCode(arcade: Arcade, date: string): string | undefined {
  const { player } = arcade;
  const results = new Summary(player.store).dailyResults(date);
  const played = leagueGames(arcade).flatMap((game) => {
    const result = results.find((counted) => counted.game === game.name);
    try {
      return result ? [loadResult(player.store, [game], result)] : [];
    } catch (error) {
      if (error instanceof UserError) return [];
      throw error;
    }
  });
  if (played.length === 0) return undefined;
  return makeDayCode(player, { id: ownId(player), name: player.settings.get('name'), date }, played);
}

/** One for each day of this week that the player has played. */
export function weekCodes(arcade: Arcade): string[] {
  return daysOfWeek(mondayOf(arcade.player.store.today)).flatMap((date) => ownDayCode(arcade, date) ?? []);
}
