/** Bejeweled's voices. */
import type { Special } from '../../../class/match3/board/gems';
import { chime, pitchOf } from '../../audio/chimes';
import type { Cue, Note } from '../../audio/synth';

const HIGHEST_STEP = 17;

export const SWISH: Cue = { notes: [{ hz: 900, toHz: 3000, ms: 110, voice: 'noise', volume: 0.1 }] };
export const LANDING: Cue = { notes: [{ hz: 230, toHz: 170, ms: 80, voice: 'knock', volume: 0.35 }] };
export const SPECIAL_MADE: Cue = { notes: chime([12, 15, 17], 45, 0.2) };
export const SHUFFLE: Cue = {
  notes: [3, 6, 4, 7, 5, 8, 6, 9].map((step) => ({ hz: pitchOf(step), ms: 60, voice: 'knock', volume: 0.35 })),
};

/** Each step of a cascade rings higher than the last. */
export function matchSound(step: number): Cue {
  const root = Math.min(HIGHEST_STEP, 4 + step);
  return { notes: [{ hz: 500, toHz: 1100, ms: 50, voice: 'knock', volume: 0.25 }, ...chime([root], 0, 0.5)] };
}

const BOOM: Note[] = [
  { hz: 1400, toHz: 120, at: 0, ms: 450, voice: 'noise', volume: 0.6 },
  { hz: 130, toHz: 45, at: 0, ms: 380, voice: 'bell', volume: 0.8 },
];
const RAY: Note = { hz: 2400, toHz: 380, at: 0, ms: 420, voice: 'bell', volume: 0.35 };

export const BLAST_SOUNDS: Record<Special, Cue> = {
  flame: { notes: BOOM },
  star: { notes: [RAY, { hz: 5000, toHz: 1500, at: 0, ms: 300, voice: 'noise', volume: 0.12 }] },
  cube: { notes: chime([10, 15, 12, 17, 13, 18, 15, 20], 38, 0.22) },
  supernova: { notes: [...BOOM, RAY, { ...RAY, hz: 1600, toHz: 160, at: 90, ms: 600 }] },
};
