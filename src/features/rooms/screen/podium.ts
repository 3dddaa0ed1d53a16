/** The end of a match. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { truncate } from '../../../../class/drawing/text';
import type { MatchCopy } from '../../../../class/room/match-copy';
import { formatNumber, ordinal } from '../../../text/format';
import { byRank, headlineOf } from '../sentences';
import type { Visit } from '../visit';
import { paintStandings } from './standings';

const STEP = { width: 16, tallest: 4 };
const METALS = ['title', 'steel-pale', 'bronze'] as const;
const TABLE_WIDTH = 36;
const WORD_WIDTH = 16;

/** Who got which word: each with how many did, and who did not where they are few. */
function paintAnswers(canvas: Canvas, visit: Visit, match: MatchCopy): boolean {
  const { game } = visit.loaded(match.shown.game);
  if (!game.rooms?.answers || match.info.kind !== 'rounds') return false;
  const sheets = match.seats.map((_, seat) => game.rooms?.answers?.(match.viewOf(seat)) ?? []);
  const longest = sheets.reduce((most, sheet) => (sheet.length > most.length ? sheet : most));
  longest.forEach(([word], y) => {
    const missed = match.seats.filter((_, seat) => !sheets[seat].at(y)?.[1]).map(({ name }) => name);
    const tally = `${sheets.length - missed.length}/${sheets.length} `;
    canvas.text(0, y, truncate(word, WORD_WIDTH - 1), 'strong');
    const x = canvas.text(WORD_WIDTH, y, tally, missed.length === 0 ? 'good' : 'accent');
    if (missed.length > 0) canvas.text(x, y, truncate(`not ${missed.join(', ')}`, canvas.width - x), 'muted');
  });
  return true;
}

export function paintPodium(canvas: Canvas, visit: Visit, match: MatchCopy): void {
  const top = byRank(match.standings()).slice(0, METALS.length);
  const order = [top[1], top[0], top[2]].filter(Boolean);
  const left = (canvas.width - order.length * STEP.width) >> 1;
  const floor = STEP.tallest + 5;
  canvas.centered(1, truncate(headlineOf(match), canvas.width), 'accent');
  order.forEach(({ name, score, rank }, index) => {
    const place = Math.max(1, Math.min(METALS.length, rank));
    const height = STEP.tallest + 1 - place;
    const column = canvas.region(left + index * STEP.width, floor - height - 2, STEP.width - 1, height + 2);
    column.centered(0, truncate(name, column.width), 'strong');
    column.centered(1, formatNumber(score));
    column.region(0, 2).fill(METALS[place - 1]);
    column.centered(2, ordinal(rank));
  });
  const below = canvas.region(0, floor + 1, canvas.width, canvas.height - floor - 2);
  const narrow = TABLE_WIDTH - 10;
  const hasAnswers = paintAnswers(below.region(narrow + 2, 0), visit, match);
  paintStandings(
    hasAnswers ? below.region(0, 0, narrow) : below.middle(TABLE_WIDTH, below.height),
    visit.client,
    match,
  );
}
