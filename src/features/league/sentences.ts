/** The league in sentences. */
import { countOf, listOf, ordinal } from '../../text/format';
import { tallySentence } from '../races/rivalry';
import type { Play } from './files';
import { YOU, type League } from './league';
import { mondayOf } from './paths';
import { dayRanking, leadersOf, starsIn, type Row, type Table } from './table';

export const HOW_TO_BEGIN =
  'Play the daily and send its text to your friends. Paste theirs into the menu, or the whole chat, and their stars will be here.';
export const TIE_BREAK = "Equal stars go to the scores nearest each day's best.";
export const NO_RIVALS = 'No rivals yet. Send a challenge from the end of any game, and paste the reply into the menu.';
const MOST_NAMED = 5;

function namesOf(rows: readonly Row[]): string {
  const names = rows.map(({ id, name }, index) => (id === YOU && index > 0 ? 'you' : name));
  return listOf(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names,
  );
}

export function leadSentence(table: Table, today: string): string | undefined {
  const leaders = leadersOf(table);
  if (leaders.length === 0) return undefined;
  const verb = table.days[6] < today ? 'won' : leaders.length > 1 || leaders[0].id === YOU ? 'lead' : 'leads';
  return `${namesOf(leaders)} ${verb} the week, with ${countOf(leaders[0].stars, 'star')}.`;
}

/** Gives nothing for another week than this one. */
export function waitingSentence(league: League, { days, rows }: Table): string | undefined {
  if (!days.includes(league.today)) return undefined;
  const waiting = rows.filter((row) => (row.days.get(league.today)?.length ?? 0) < league.games.length);
  return waiting.length > 0 ? `Still to play today: ${namesOf(waiting)}.` : 'Everyone has played today.';
}

function winnerSentences(league: League, until?: string, weeks?: number): string[] {
  return league
    .winners(until, weeks)
    .map(({ week, winners }) => `Week of ${week}: ${namesOf(winners)} won, with ${countOf(winners[0].stars, 'star')}.`);
}

export function lastWinnerSentences(league: League, { days }: Table): string[] {
  return days.includes(league.today) ? winnerSentences(league, league.today, 1) : [];
}

export function pastWinnerSentences(league: League, until?: string): string[] {
  const sentences = winnerSentences(league, until);
  return sentences.length > 0 ? sentences : ['No week has a winner yet.'];
}

export function tableSentences(league: League, table: Table): string[] {
  const { today } = league;
  const rowSentence = ({ rank, name, stars, days, daysWon }: Row): string => {
    const plays = days.get(today);
    const won = daysWon.length > 0 ? `, ${countOf(daysWon.length, 'day')} won` : '';
    return `${ordinal(rank)}: ${name}, ${countOf(stars, 'star')}${plays ? `, ${starsIn(plays)} of them today` : ''}${won}.`;
  };
  const hasTie = table.rows.some(
    ({ stars, rank }, index) => stars === table.rows[index - 1]?.stars && rank > table.rows[index - 1].rank,
  );
  const standings = [
    leadSentence(table, today),
    ...table.rows.map(rowSentence),
    hasTie && TIE_BREAK,
    waitingSentence(league, table),
  ];
  return [
    `The league, in the week of ${table.days[0]}.`,
    ...(table.rows.length > 1 ? standings : [HOW_TO_BEGIN]),
    ...lastWinnerSentences(league, table),
    ...league.rivals().map(tallySentence),
  ].filter((sentence) => typeof sentence === 'string');
}

export function playSentence(league: League, { game, stars, score, assisted }: Play): string {
  const title = league.games.find(({ name }) => name === game)?.title ?? game;
  return `${title}: ${countOf(stars, 'star')}, for ${countOf(score, 'point')}${assisted ? ', assisted' : ''}.`;
}

/** Where the player stands among their friends, for the daily's verdict. */
export function standingSentences(league: League, date: string): string[] {
  const { rows } = league.table(date);
  const ranking = dayRanking(rows, date);
  const [inDay, inWeek] = [ranking.find(({ person }) => person.id === YOU), rows.find(({ id }) => id === YOU)];
  if (rows.length < 2 || !inDay || !inWeek) return [];
  const [{ person: leader, stars }] = ranking;
  const day = date === league.today ? 'today' : 'that day';
  const week = `${ordinal(inWeek.rank)} of ${rows.length} ${mondayOf(date) === mondayOf(league.today) ? 'this' : 'that'} week`;
  if (ranking.length === 1) return [`In your league: the first to play ${day}, and ${week}.`];
  return [
    `In your league: ${ordinal(inDay.rank)} of ${ranking.length} ${day}, and ${week}.`,
    ...(inDay.rank > 1 ? [`${leader.name} has the day's best, with ${countOf(stars, 'star')}.`] : []),
  ];
}
