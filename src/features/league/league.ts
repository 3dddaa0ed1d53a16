/** The league as it is stored at one moment: the player's own days beside their friends'. */
import type { Game } from '../../contract/game';
import type { Arcade } from '../../session/arcade';
import type { LoadedGame } from '../../session/loaded-game';
import { countedDate, readResults, type Result } from '../../store/results';
import { addDays } from '../../text/days';
import { UserError } from '../../user-error';
import { checkNoSpoiler } from '../daily/attempt';
import { starsOfResult } from '../daily/stars';
import { codesIn } from '../races/envelope';
import { ownIds, withDistinctNames } from '../races/identity';
import { rivalries, type Rivalry } from '../races/rivalry';
import { gamesIn, leagueGames } from './day-code';
import { readRemovals, readWeek, storedWeeks, type Friend, type Play, type Removal } from './files';
import { daysOfWeek, mondayOf } from './paths';
import { leadersOf, makeTable, type Row, type Table } from './table';

/** In the place of an id. No friend's is like it. */
export const YOU = 'you';

/** Each week is a file to read. */
const WEEKS_OF_WINNERS = 13;

export class League {
  readonly games: readonly Game[];
  readonly today: string;
  readonly removed: ReadonlyMap<string, Removal>;
  private readonly results: Result[];
  private readonly ownIds: readonly string[];
  private readonly ownDays = new Map<string, Result[]>();

  constructor(private readonly arcade: Arcade) {
    const { store } = arcade.player;
    this.games = leagueGames(arcade);
    this.today = store.today;
    this.removed = readRemovals(store);
    this.results = readResults(store);
    this.ownIds = ownIds(store);
    for (const result of this.results) {
      const date = countedDate(result);
      if (date && !this.ownDays.get(date)?.push(result)) this.ownDays.set(date, [result]);
    }
  }

  /** This week's table also lists last week's friends, as still to play. */
  table(dateInWeek = this.today): Table {
    const monday = mondayOf(dateInWeek);
    const days = daysOfWeek(monday);
    const { store } = this.arcade.player;
    const earlier = monday === mondayOf(this.today) ? [...readWeek(store, addDays(monday, -7)).values()] : [];
    const friends = new Map(earlier.map((friend): [string, Friend] => [friend.id, { ...friend, days: new Map() }]));
    for (const [id, friend] of readWeek(store, monday))
      friends.set(id, { ...friend, name: friend.name || (friends.get(id)?.name ?? '') });
    // A week that had ended before someone was removed keeps them, and so keeps its winner.
    const isShown = ({ id }: Friend): boolean =>
      !this.ownIds.includes(id) && (this.removed.get(id)?.date ?? '9') > days[6];
    const own = days.map((date) => [date, this.ownPlays(date)] as const).filter(([, plays]) => plays.length > 0);
    const you = { id: YOU, name: 'You', days: new Map(own) };
    return makeTable(withDistinctNames([you, ...[...friends.values()].filter(isShown)]), days);
  }

  /** Who won the weeks that have ended, going back from the week of `until`. */
  winners(until = this.today, weeks = WEEKS_OF_WINNERS): { week: string; winners: Row[] }[] {
    return storedWeeks(this.arcade.player.store)
      .filter((week) => week <= until && week < mondayOf(this.today))
      .slice(0, weeks)
      .map((week) => ({ week, winners: leadersOf(this.table(week)) }))
      .filter(({ winners }) => winners.length > 0);
  }

  rivals(): Rivalry[] {
    return rivalries(this.arcade.player.store, this.results).filter(({ id }) => !this.removed.has(id));
  }

  /** A friend's moves open only once the player has played that game of that day, or given it up. */
  gameOf({ name, days }: Friend, date: string, game: Game): LoadedGame {
    const { player } = this.arcade;
    const [code] = codesIn(days.get(date)?.find((play) => play.game === game.name)?.code ?? '');
    if (code) checkNoSpoiler(player, game, date);
    if (code && !this.results.some((result) => result.game === game.name && result.daily?.date === date))
      throw new UserError(`Play that ${game.title} yourself first: arcade daily ${game.name} --date ${date}`);
    const [played] = code ? gamesIn(player, code, [game]) : [];
    if (!played) throw new UserError(`${name} has sent no ${game.title} for ${date}.`);
    return played;
  }

  private ownPlays(date: string): Play[] {
    return this.games.flatMap((game) => {
      const result = this.ownDays.get(date)?.find((counted) => counted.game === game.name);
      if (!result) return [];
      const stars = starsOfResult(this.arcade.player, game, result);
      return [{ game: game.name, score: result.score, stars, assisted: result.marks.includes('assisted') }];
    });
  }
}
