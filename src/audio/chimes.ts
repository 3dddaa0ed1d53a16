/** Tunes that any game may use. They keep to one pentatonic scale, so that whatever sounds together agrees. */
import type { Cue, Note } from './synth';

const PENTATONIC = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

/** `step` counts up the scale from middle C, five to the octave. */
export function pitchOf(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return Math.round(MIDDLE_C * 2 ** (octave + PENTATONIC[step - octave * PENTATONIC.length] / 12));
}

/** Bells on these steps, one every `gapMs`, each left to ring. */
export function chime(steps: readonly number[], gapMs: number, volume = 0.35): Note[] {
  return steps.map((step, index) => ({ hz: pitchOf(step), at: index * gapMs, ms: 420, voice: 'bell', volume }));
}

export const HINT: Cue = { notes: chime([10, 13], 90, 0.2) };
export const TICK: Cue = { notes: [{ hz: 1320, ms: 70, voice: 'knock', volume: 0.45 }] };
export const REFUSED: Cue = { notes: [196, 165].map((hz) => ({ hz, ms: 110, voice: 'knock', volume: 0.6 })) };
export const FANFARE: Cue = { notes: chime([5, 7, 8, 10, 12, 13, 15], 70) };
export const FAREWELL: Cue = { notes: chime([8, 7, 5, 3], 150) };
