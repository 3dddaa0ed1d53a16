import type { Deal } from '../../../class/match3/deal';
import type { BejeweledView } from '../../../class/match3/events';
import { planInWeek, type DailyPart, type DayPlan } from '../../features/daily/part';
import { countOf } from '../../text/format';
import { modeStars, stars } from './stars';

const [sprint, poker, mine, butterflies] = ['sprint', 'poker', 'mine', 'butterflies'].map((mode): DayPlan => ({
  mode,
}));
const WEEK = [sprint, poker, mine, butterflies, sprint, poker, mine];
const SWAPS = { limit: 30, addedInMine: 5 };

/** A good player could keep all but the sprint going for a quarter of an hour. */
export function shortenedForDaily(deal: Deal): Deal {
  const { rules } = deal;
  const shorterMine = rules.mine && { mine: { ...rules.mine, addedSwaps: SWAPS.addedInMine } };
  return { ...deal, rules: { ...rules, swapLimit: SWAPS.limit, ...shorterMine } };
}

export const daily: DailyPart<Deal, BejeweledView> = {
  on: (date) => planInWeek(WEEK, date) ?? sprint,
  share: (_view, score) => countOf(score, 'point'),
  stars,
  modeStars,
};
