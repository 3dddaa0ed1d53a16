/** A review in sentences. */
import type { Deal } from '../../../../class/match3/deal';
import type { Review, ReviewedSwap } from '../../../../class/match3/solver/review';
import { countOf, formatNumber, listOf } from '../../../text/format';
import { MODE_VIEWS } from '../modes';
import { cardName } from '../mechanics/poker';
import { describeBoard } from '../narrator';

const MOST_MILESTONES = 10;

export function verdictOn({ played, best, reason, accuracy }: ReviewedSwap): string {
  if (reason !== null) return `Better: ${best.join(' ')}, which ${reason}.`;
  return accuracy === null ? 'There was no better swap to find.' : `${played.join(' ')} was as good as any.`;
}

export function costOf({ loss }: ReviewedSwap, deal: Deal): string | undefined {
  return !MODE_VIEWS[deal.mode].isNotForPoints && loss > 0 ? formatNumber(Math.round(loss / 10) * 10) : undefined;
}

/** Stands in for the graph: the score at a few swaps, evenly spread. */
function milestones(swaps: readonly ReviewedSwap[]): string {
  const stride = Math.ceil(swaps.length / MOST_MILESTONES);
  const chosen = swaps.filter(({ number }) => number % stride === 0 || number === swaps.length);
  return `Your score was ${chosen.map(({ number, score }) => `${formatNumber(score)} after swap ${number}`).join(', ')}.`;
}

export function reviewSentences({ accuracy, swaps, costliest }: Review, mode: string, deal: Deal): string[] {
  const opening = `A review of Bejeweled, ${mode} mode: ${countOf(swaps.length, 'swap')}.`;
  if (swaps.length === 0) return [opening, 'There is nothing to rate.'];
  const mistakes = costliest.flatMap((number) => {
    const swap = swaps[number - 1];
    const cost = costOf(swap, deal);
    const played = `Swap ${number}: you played ${swap.played.join(' ')}${cost ? `, which gave up about ${cost} points` : ''}.`;
    const held = swap.cards?.length ? ` You held ${listOf(swap.cards.map(cardName))}.` : '';
    return ['', `${played} ${verdictOn(swap)}${held} The board was:`, ...describeBoard(swap)];
  });
  return [
    opening,
    accuracy === null ? 'You never had a choice, so there is no accuracy to give.' : `Your accuracy was ${accuracy}%.`,
    milestones(swaps),
    mistakes.length === 0 ? 'No swap could have been bettered.' : 'These swaps cost most.',
    ...mistakes,
  ];
}
