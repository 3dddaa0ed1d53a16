/** The words that the full screen and plain mode share. */
import type { Line } from '../../../class/drawing/text';
import type { BejeweledView, EndReason, HintEvent } from '../../../class/match3/events';
import { countOf } from '../../text/format';
import { askMechanics, mechanicsOf } from './mechanics';
import { progressOf } from './quests/words';

const END_HEADLINES: Partial<Record<EndReason, string>> = {
  'no-swap': 'No swaps left',
  'swap-limit': 'That was the last swap',
  time: 'Time is up',
  cleared: 'Board cleared',
  met: 'The quest is won',
  resigned: 'You gave up',
};

export function endHeadline(view: BejeweledView): string {
  const reason = view.ended ?? 'resigned';
  return askMechanics(view, ({ endings }) => endings?.[reason]) ?? END_HEADLINES[reason] ?? 'Game over';
}

/** What its mechanics have to tell of a finished game. */
export function factsOf(view: BejeweledView): [label: string, value: string][] {
  const facts = mechanicsOf(view).flatMap((mechanic) => mechanic.facts(view));
  if (!view.quest) return facts;
  return [['Result', view.quest.stars > 0 ? countOf(view.quest.stars, 'star') : progressOf(view)], ...facts];
}

export function hintSentence({ swap, reason }: HintEvent): string {
  return swap ? `Swap ${swap.join(' ')}: it ${reason}.` : `This can no longer be won: ${reason}.`;
}

/** How a solved puzzle compares with its par. */
export function parVerdict({ swaps, par }: BejeweledView): string {
  const taken = countOf(swaps, 'swap');
  if (par === null) return taken;
  return swaps <= par ? `${taken}, at par` : `${taken}, ${swaps - par} over par`;
}

export const STUCK: Line = [['No swap is left. Press u to undo, or r to restart.', 'bad']];
