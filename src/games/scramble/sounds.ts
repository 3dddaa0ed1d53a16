/** Scramble's voices. */
import { chime, pitchOf } from '../../audio/chimes';
import type { Cue } from '../../audio/synth';

/** Each tile of a word lands a little higher than the last. */
export function tileSound(slot: number): Cue {
  return { notes: [{ hz: pitchOf(5 + Math.min(slot, 10)), ms: 70, voice: 'knock', volume: 0.45 }] };
}

export const TILE_BACK: Cue = { notes: [{ hz: 420, toHz: 300, ms: 60, voice: 'knock', volume: 0.35 }] };
export const RATTLE: Cue = {
  notes: [8, 5, 9, 6, 10, 7].map((step) => ({ hz: pitchOf(step), ms: 42, voice: 'knock', volume: 0.3 })),
};
export const RIGHT: Cue = { notes: chime([7, 8, 10, 12], 65) };
export const REVEAL: Cue = { notes: chime([7, 5], 130, 0.3) };
export const GATHER: Cue = { notes: chime([13, 15], 110, 0.22) };
export const FINALE: Cue = { notes: chime([0, 2, 3, 5, 7, 8, 10, 12, 13], 95, 0.28) };
export const FULL_GRID: Cue = { notes: chime([0, 3, 5, 7, 8, 10, 8, 10, 12, 13, 15, 13, 15, 17], 110) };
