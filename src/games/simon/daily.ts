import type { SimonDeal, SimonView } from '../../../class/simon';
import { planInWeek, type DailyPart, type DayPlan } from '../../features/daily/part';
import { countOf } from '../../text/format';
import { modeStars, stars } from './stars';

const [classic, reverse, latest] = ['classic', 'reverse', 'latest'].map((mode): DayPlan => ({
  mode,
  label: `${mode} Simon`,
}));
const WEEK = [classic, reverse, classic, latest, classic, reverse, latest];

const COLOURS_PER_SQUARE = 3;
const MOST_SQUARES = 10;

/** A bar as long as the score. Its squares are all alike, since coloured ones would read as the sequence. */
function share(_view: SimonView, score: number): string {
  const squares = Math.min(MOST_SQUARES, Math.ceil(score / COLOURS_PER_SQUARE));
  return `${'🟪'.repeat(squares)}💥 ${countOf(score, 'colour')}`;
}

export const daily: DailyPart<SimonDeal, SimonView> = {
  on: (date) => planInWeek(WEEK, date) ?? classic,
  share,
  stars,
  modeStars,
};
