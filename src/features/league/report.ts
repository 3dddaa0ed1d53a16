/** What `arcade league` and its commands do. */
import { existsSync } from 'node:fs';
import { runSession } from '../../commands/play';
import type { Report } from '../../commands/report';
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import { readTextFile } from '../../session/setup';
import { MEGABYTE, TooLargeError } from '../../store/read-file';
import { decodeText } from '../../text/decode';
import { UserError } from '../../user-error';
import { holdsCode } from '../races/envelope';
import { openRace } from '../races/rivals';
import { playBack } from '../replay/play-back';
import { personNamed, removeFriend, restoreFriend } from './friends';
import { League, YOU } from './league';
import { leagueLines } from './lines';
import { pastWinnerSentences, tableSentences } from './sentences';
import { starsIn, type Table } from './table';
import { hasGoodCode, intakeSentences, takeIn } from './take-in';

const MOST_MEGABYTES = 5;

function jsonOf({ settings }: Player, league: League, { days, rows }: Table): object {
  return {
    week: days[0],
    players: rows.map((row) => ({
      name: (row.id === YOU && settings.get('name')) || row.name,
      you: row.id === YOU,
      rank: row.rank,
      stars: row.stars,
      daysWon: row.daysWon.length,
      days: Object.fromEntries([...row.days].map(([date, plays]) => [date, starsIn(plays)]).sort()),
    })),
    rivals: league.rivals().map(({ name, wins, losses, draws }) => ({ name, wins, losses, draws })),
  };
}

export function tableReport(arcade: Arcade, date?: string): Report {
  const league = new League(arcade);
  const table = league.table(date);
  return {
    json: () => jsonOf(arcade.player, league, table),
    sentences: () => tableSentences(league, table),
    table: (width) => leagueLines(league, table, width),
  };
}

const inSentences = (sentences: () => string[], json: () => unknown): Report => ({ json, sentences, table: sentences });

export function winnersReport(arcade: Arcade, until?: string): Report {
  const league = new League(arcade);
  return inSentences(
    () => pastWinnerSentences(league, until),
    () =>
      league
        .winners(until)
        .map(({ week, winners }) => ({ week, names: winners.map(({ name }) => name), stars: winners[0].stars })),
  );
}

export function removalReport(arcade: Arcade, name: string, isRemoved: boolean): Report {
  const sentence = (isRemoved ? removeFriend : restoreFriend)(arcade.player, new League(arcade), name);
  return inSentences(
    () => [sentence],
    () => ({ name, removed: isRemoved }),
  );
}

export async function openGame(
  arcade: Arcade,
  verb: 'watch' | 'race',
  game: Game,
  name: string,
  date = arcade.player.store.today,
): Promise<void> {
  const league = new League(arcade);
  const friend = personNamed(league.table(date).rows, name);
  const rival = league.gameOf(friend, date, game);
  if (verb === 'race') await runSession(openRace(arcade, { name: friend.name, rival }));
  else await playBack(arcade.player, rival);
}

async function readInput({ terminal }: Player): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of terminal.input) {
    chunks.push(Buffer.from(chunk));
    if ((size += chunk.length) > MOST_MEGABYTES * MEGABYTE) throw new TooLargeError('The input', MOST_MEGABYTES);
  }
  return decodeText(Buffer.concat(chunks), 'The input');
}

async function textIn(player: Player, words: readonly string[]): Promise<string> {
  const text = words.join(' ');
  if (text === '-') return readInput(player);
  if (words.every((word) => existsSync(word))) return words.map((path) => readTextFile(path, true).text).join('\n');
  if (holdsCode(text, 'day') || holdsCode(text)) return text;
  throw new UserError(`"${text.slice(0, 40)}" is not a file, and has no code in it.`);
}

/** `words` are text, the names of files, or a hyphen for standard input. */
export async function addReport(arcade: Arcade, words: readonly string[]): Promise<Report> {
  const { player } = arcade;
  const text = await textIn(player, words);
  const intake = takeIn(arcade, text, (done, count) => player.print.progress(`Code ${done + 1} of ${count}`));
  player.print.progress();
  const { added, known, faults } = intake;
  const lastFault = hasGoodCode(intake) ? undefined : (faults.pop() ?? 'There is no code in that.');
  for (const fault of faults) player.notices.warn(fault);
  if (lastFault) throw new UserError(lastFault);
  const [sentences, table] = [intakeSentences(intake), tableReport(arcade)];
  return {
    json: () => ({
      added: added.map(({ name, date }) => ({ name, date })),
      known,
      faults,
      ...(table.json() as object),
    }),
    sentences: () => [...sentences, ...table.sentences()],
    table: (width) => [...sentences, '', ...table.table(width)],
  };
}
