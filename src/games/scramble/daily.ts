import type { Deal } from '../../../class/anagram/deal';
import type { ScrambleView, WordResult } from '../../../class/anagram/view';
import { planInWeek, type DailyPart, type DayPlan } from '../../features/daily/part';
import { FIRST_DAILY, modeStars, stars } from './stars';

const jumble: DayPlan = { mode: 'jumble' };
const hardWords: DayPlan = { mode: 'classic', flags: { count: 7, difficulty: 'hard' }, label: 'hard words' };
const WEEK = [jumble, jumble, jumble, jumble, jumble, hardWords, hardWords];

function shareMark(result: WordResult | undefined): string {
  if (!result) return '⬛';
  if (result.outcome === 'solved') return result.hints + result.strikes > 0 ? '🟨' : '🟩';
  return result.outcome === 'passed' ? '⬜' : '🟥';
}

function share({ played, wordCount }: ScrambleView, score: number, deal: Deal): string {
  const marks = Array.from({ length: wordCount }, (_, index) => shareMark(played[index]));
  if (deal.kind !== 'jumble') return `${marks.join('')} ${score}/${wordCount}`;
  return `${marks.slice(0, -1).join('')} ${marks.at(-1)} ${score}/${deal.rings.length + deal.finalePoints}`;
}

export const daily: DailyPart<Deal, ScrambleView> = {
  on: (date) => planInWeek(WEEK, date) ?? (date < FIRST_DAILY ? { mode: 'classic', flags: { count: 7 } } : jumble),
  share,
  stars,
  modeStars,
};
