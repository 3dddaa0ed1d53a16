import type { Deal } from '../../../class/match3/deal';
import type { BejeweledView } from '../../../class/match3/events';
import { planInWeek, type DailyPart, type DayPlan } from '../../features/daily/part';
import { countOf } from '../../text/format';
import { modeStars, stars } from './stars';

const [sprint, poker, mine, butterflies] = ['sprint', 'poker', 'mine', 'butterflies'].map((mode): DayPlan => ({
  mode,
}));
const WEEK = [sprint, poker, mine, butterflies, sprint, poker, mine];
const SWAP_LIMIT = 30;

/** A good player could keep poker or butterflies going for a quarter of an hour. */
export function shortenedForDaily(deal: Deal): Deal {
  return { ...deal, rules: { ...deal.rules, swapLimit: deal.rules.swapLimit ?? SWAP_LIMIT } };
}

export const daily: DailyPart<Deal, BejeweledView> = {
  on: (date) => planInWeek(WEEK, date) ?? sprint,
  share: (_view, score) => countOf(score, 'point'),
  stars,
  modeStars,
};
