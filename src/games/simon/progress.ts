/** The longest sequence ever repeated in each mode, which the toy's Longest button plays. */
import { PADS, type Pad, type SimonDeal, type SimonEvent, type SimonView } from '../../../class/simon';
import type { FinishedGame, GameMemory, Remembered } from '../../contract/game';

/** Beyond any memory: a longer sequence on disk is damage. */
const MOST_KEPT = 1000;

const keyFor = ({ mode }: SimonDeal): string => `longest ${mode}`;

function asSequence(kept: unknown): Pad[] {
  return Array.isArray(kept) && kept.length <= MOST_KEPT && kept.every((pad) => PADS.includes(pad)) ? kept : [];
}

export function longestSequence(memory: GameMemory, deal: SimonDeal): Pad[] {
  return asSequence(memory.recall(keyFor(deal)));
}

export function progress(
  remembered: Remembered,
  { deal, events }: FinishedGame<SimonDeal, SimonView, SimonEvent>,
): Remembered {
  let longest = asSequence(remembered[keyFor(deal)]);
  for (const event of events)
    if (event.type === 'repeated' && event.colors.length > longest.length) longest = event.colors;
  return { [keyFor(deal)]: longest };
}

export function mergeMemory(_key: string, ours: unknown, theirs: unknown): unknown {
  return asSequence(theirs).length > asSequence(ours).length ? theirs : ours;
}
