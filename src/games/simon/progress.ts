/** The longest sequence ever repeated in each mode, which the toy's Longest button plays. */
import { PADS, type Pad, type SimonDeal, type SimonEvent, type SimonView } from '../../../class/simon';
import type { GameMemory, MemoryNote, PlayedGame } from '../../contract/memory';

/** Beyond any memory: a longer sequence on disk is damage. */
const MOST_KEPT = 1000;

const keyFor = ({ mode }: SimonDeal): string => `longest ${mode}`;

function asSequence(kept: unknown): Pad[] {
  return Array.isArray(kept) && kept.length <= MOST_KEPT && kept.every((pad) => PADS.includes(pad)) ? kept : [];
}

const longer = (a: Pad[], b: Pad[]): Pad[] => (b.length > a.length ? b : a);

export function longestSequence(memory: GameMemory, deal: SimonDeal): Pad[] {
  return memory
    .recall(keyFor(deal))
    .map(({ value }) => asSequence(value))
    .reduce(longer, []);
}

export function progress({ deal, status, events }: PlayedGame<SimonDeal, SimonView, SimonEvent>): MemoryNote[] {
  if (status === 'playing') return [];
  const longest = [...events].map((event) => (event.type === 'repeated' ? event.colors : [])).reduce(longer, []);
  return longest.length > 0 ? [[keyFor(deal), longest]] : [];
}
