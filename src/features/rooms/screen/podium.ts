/** The end of a match. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { pad, truncate, widthOf, type Line } from '../../../../class/drawing/text';
import type { MatchCopy } from '../../../../class/room/match-copy';
import { formatNumber, listOf, ordinal } from '../../../text/format';
import { paintMarquee } from '../../../ui/big-text';
import { openText } from '../../../ui/dialog';
import { whoGotWhat } from '../answers';
import { byRank, headlineOf } from '../sentences';
import type { Visit } from '../visit';
import { paintStandings } from './standings';

const METALS = ['title', 'steel-pale', 'bronze'] as const;
const CONFETTI = ['title', 'held', 'right', 'blue-on'] as const;
const SIZES = { usual: { marquee: 3, stepWidth: 16, rise: 1 }, large: { marquee: 6, stepWidth: 22, rise: 2 } };
const LARGE_FROM_ROWS = 34;
/** The name and the score, above a step. */
const LABEL_ROWS = 2;
const WIDTHS = { table: 40, besideWords: 28, word: 18 };

/** Each word, how many got it, and who. */
function answerLines(visit: Visit, match: MatchCopy, widest = Infinity): [Line, string][] {
  const rows = whoGotWhat(visit.loaded(match.shown.game).game, match);
  const { length } = match.seats;
  const width = Math.min(WIDTHS.word, Math.max(0, ...rows.map(({ word }) => widthOf(word))));
  return rows.map(({ word, got, who }) => [
    [
      [`${pad(truncate(word, widest), width)} `, 'strong'],
      [`${`${got}`.padStart(`${length}`.length)}/${length}  `, got === length ? 'good' : got === 0 ? 'bad' : 'accent'],
    ],
    who,
  ]);
}

/** All that the podium has no room for. */
export function openResults(visit: Visit, match: MatchCopy): void {
  const width = Math.max(...match.seats.map(({ name }) => widthOf(name)));
  const words = answerLines(visit, match).map(([word, who]): Line => [...word, who]);
  const places = byRank(match.standings()).map(
    ({ name, score, rank }) => `${ordinal(rank).padStart(4)} ${pad(name, width)} ${formatNumber(score).padStart(9)}`,
  );
  openText(visit.player, 'Results', [...words, ...(words.length > 0 ? [''] : []), ...places]);
}

function paintAnswers(canvas: Canvas, lines: readonly [Line, string][]): void {
  const shown = lines.length > canvas.height ? lines.slice(0, canvas.height - 1) : lines;
  shown.forEach(([word, who], y) => {
    const x = canvas.text(0, y, word);
    canvas.text(x, y, truncate(who, canvas.width - x), 'muted');
  });
  if (shown !== lines) canvas.text(0, shown.length, `and ${lines.length - shown.length} more: press Tab`, 'accent');
}

function paintSteps(canvas: Canvas, match: MatchCopy, { stepWidth, rise }: typeof SIZES.usual): void {
  const top = byRank(match.standings()).slice(0, METALS.length);
  const order = [top[1], top[0], top[2]].filter(Boolean);
  const left = (canvas.width - order.length * stepWidth) >> 1;
  order.forEach(({ name, score, rank }, index) => {
    const place = Math.max(1, Math.min(METALS.length, rank));
    const column = canvas.region(left + index * stepWidth, (place - 1) * rise, stepWidth - 1);
    const step = column.region(0, LABEL_ROWS);
    column.centered(0, truncate(name, column.width), 'strong');
    column.centered(1, formatNumber(score));
    step.fill(METALS[place - 1]);
    step.centered((step.height - 1) >> 1, ordinal(rank));
  });
}

function whoIsKeen({ client }: Visit): string {
  const keen = client.state?.people.filter(({ ready }) => ready).map(({ name }) => name) ?? [];
  const who = keen.length > 2 ? `${keen.length} players` : listOf(keen);
  const others = keen.length > 0 ? `${who} ${keen.length === 1 ? 'is' : 'are'} ready. ` : '';
  return `${others}Press Enter ${client.me?.watching ? 'for the lobby' : 'to play again'}.`;
}

export function paintPodium(body: Canvas, visit: Visit, match: MatchCopy): void {
  const size = body.height >= LARGE_FROM_ROWS ? SIZES.large : SIZES.usual;
  const answers = answerLines(visit, match, WIDTHS.word);
  const standings = match.standings();
  const isWinner = standings[match.seat ?? -1]?.rank === 1 && standings.filter(({ rank }) => rank === 1).length === 1;
  const headRows = isWinner && (answers.length === 0 || size === SIZES.large) ? size.marquee : 1;
  const stepRows = LABEL_ROWS + 1 + METALS.length * size.rise;
  const tableTop = headRows + stepRows + 3;
  const wanted = tableTop + Math.max(standings.length, answers.length) + 3;
  const canvas = body.middle(Math.min(body.width, 100), Math.min(body.height, wanted));
  if (headRows > 1) paintMarquee(canvas.region(0, 1, canvas.width, headRows), 'YOU WIN', CONFETTI);
  else canvas.centered(1, truncate(headlineOf(match), canvas.width), 'accent');
  paintSteps(canvas.region(0, headRows + 2, canvas.width, stepRows), match, size);
  const below = canvas.region(0, tableTop, canvas.width, canvas.height - tableTop - (wanted > body.height ? 1 : 3));
  const table = answers.length > 0 ? below.region(0, 0, WIDTHS.besideWords) : below.middle(WIDTHS.table, below.height);
  paintStandings(table, visit.client, match);
  paintAnswers(below.region(WIDTHS.besideWords + 2, 0), answers);
  canvas.centered(tableTop + below.height + (wanted > body.height ? 0 : 1), whoIsKeen(visit), 'accent');
}
