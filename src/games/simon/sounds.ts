/** The toy's tones and timings. */
import type { Pad } from '../../../class/simon';
import type { Note } from '../../audio/synth';

/** As Simon Inns measured them. */
const PITCHES: Record<Pad, number> = { green: 415, red: 310, yellow: 252, blue: 209 };

export const WRONG: Note = { hz: 42, ms: 1500 };
/** The toy's 50 ms is too short for a terminal to show one colour twice as two. */
export const GAP_MS = 130;
/** From a round's last press to the next playback. */
export const BETWEEN_ROUNDS_MS = 800;
export const PRESS_MS = 220;

export function signalMs(length: number): number {
  return length <= 5 ? 420 : length <= 13 ? 320 : 220;
}

export function tone(pad: Pad, ms: number): Note {
  return { hz: PITCHES[pad], ms };
}

export function victoryTune(pad: Pad): Note[] {
  return Array.from({ length: 6 }, () => [tone(pad, 70), { hz: 0, ms: 30 }]).flat();
}
