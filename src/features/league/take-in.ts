/** Takes in every code in a text: friends' days, and replies to the player's challenges. */
import type { Arcade } from '../../session/arcade';
import { daysBetween } from '../../text/days';
import { countOf, listOf } from '../../text/format';
import { UserError } from '../../user-error';
import { starsOf } from '../daily/stars';
import { openCode } from '../races/code';
import { codesIn, type FoundCode } from '../races/envelope';
import { ownIds } from '../races/identity';
import { boutIn, keepReply, replyHeadline } from '../races/reply';
import { checkDayCode, faultIn, gamesIn, leagueGames, type Sender } from './day-code';
import { readRemovals, readWeek, storeEntry, type Friend } from './files';
import { mondayOf } from './paths';

/** Time zones span 26 hours. */
const MOST_DAYS_AHEAD = 2;
const MOST_NAMED = 6;

export interface Intake {
  /** The days that had a game not known before. */
  readonly added: Sender[];
  /** How many day codes were the player's own, or had nothing new. */
  known: number;
  /** A sentence for each reply and challenge, and for a friend who is removed. */
  readonly notes: string[];
  /** A sentence for each code that cannot be used. */
  readonly faults: string[];
}

class Reader {
  readonly intake: Intake = { added: [], known: 0, notes: [], faults: [] };
  private readonly weeks = new Map<string, Map<string, Friend>>();
  private readonly own: string[];
  private readonly removed: ReturnType<typeof readRemovals>;

  constructor(private readonly arcade: Arcade) {
    this.own = ownIds(arcade.player.store);
    this.removed = readRemovals(arcade.player.store);
  }

  takeDay(code: FoundCode): void {
    const { player } = this.arcade;
    const sender = checkDayCode(code);
    const { id, name, date } = sender;
    if (this.own.includes(id)) return void this.intake.known++;
    if (daysBetween(player.store.today, date) > MOST_DAYS_AHEAD) throw faultIn(code, 'is of a day that has not come.');
    const friend = this.friendIn(date, id);
    const known = friend.days.get(date) ?? [];
    const wanted = leagueGames(this.arcade).filter((game) => !known.some((play) => play.game === game.name));
    const plays = gamesIn(player, code, wanted).map((played) => ({
      game: played.game.name,
      score: played.playthrough.score,
      stars: starsOf(played)?.earned ?? 0,
      assisted: played.playthrough.assisted || undefined,
    }));
    // A day that is sent again with a name in it gives a nameless friend that name.
    const isNamed = known.length > 0 && name !== '' && friend.name === '';
    if (plays.length === 0 && !isNamed) return void this.intake.known++;
    if (!storeEntry(player.store, { id, at: player.clock.date().getTime(), name, date, plays, code: code.text }))
      throw faultIn(code, 'could not be saved.');
    friend.days.set(date, [...known, ...plays]);
    friend.name = name || friend.name;
    if (this.removed.has(id)) this.note(`${name || 'A friend'} is removed from your league, and stays hidden.`);
    else this.intake.added.push(sender);
  }

  takeChallenge(code: FoundCode): void {
    const { player } = this.arcade;
    const challenge = openCode(this.arcade, code);
    const bout = boutIn(player, challenge);
    if (bout) keepReply(player, bout);
    const { name, rival } = challenge;
    const what = `${rival.game.title} ${rival.header.mode}`;
    this.note(
      bout
        ? `${replyHeadline(bout)}, in ${what}.`
        : `To race ${name || 'a friend'} at ${what}, paste that challenge by itself.`,
    );
  }

  private note(sentence: string): void {
    if (!this.intake.notes.includes(sentence)) this.intake.notes.push(sentence);
  }

  private friendIn(date: string, id: string): Friend {
    const monday = mondayOf(date);
    const week = this.weeks.get(monday) ?? readWeek(this.arcade.player.store, monday);
    const friend = week.get(id) ?? { id, name: '', days: new Map() };
    this.weeks.set(monday, week.set(id, friend));
    return friend;
  }
}

/** The text may be anything. A code that cannot be used is named, and the others are kept. */
export function takeIn(arcade: Arcade, text: string, onProgress?: (done: number, count: number) => void): Intake {
  if (arcade.player.usesSampleData) throw new UserError('With SAMPLE_DATA nothing is stored, so there is no league.');
  const reader = new Reader(arcade);
  // People quote each other.
  const codes = new Map([...codesIn(text)].map((code) => [code.text, code]));
  [...codes.values()].forEach((code, index) => {
    onProgress?.(index, codes.size);
    try {
      if (code.kind === 'day') reader.takeDay(code);
      else reader.takeChallenge(code);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      reader.intake.faults.push(error.message.replace(/^That code/, () => `The code ${code.text.slice(0, 16)}...`));
    }
  });
  return reader.intake;
}

export function hasGoodCode({ added, known, notes }: Intake): boolean {
  return added.length + known + notes.length > 0;
}

/** What went well. The faults are sentences already. */
export function intakeSentences({ added, known, notes }: Intake): string[] {
  const names = [...new Map(added.map(({ id, name }) => [id, name || 'a friend with no name'])).values()];
  const from = names.length > MOST_NAMED ? countOf(names.length, 'friend') : listOf(names);
  const days = new Set(added.map(({ id, date }) => id + date)).size;
  const news =
    days > 0 ? [`Took in ${countOf(days, 'day')}, from ${from}.`] : known > 0 ? ['No day in that is new.'] : [];
  return [...news, ...notes];
}
