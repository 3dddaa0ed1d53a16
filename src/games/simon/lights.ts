import type { Pad } from '../../../class/simon';
import { speaker, type Note } from '../../audio';
import type { Frame } from '../../animation/timeline';
import type { Stage } from '../../contract/scene';
import { GAP_MS, PRESS_MS, signalMs, tone } from './sounds';

/** A pad that is pressed again while lit goes dark for this long, so that each press is seen. */
const BLINK_MS = 30;

export function essential(ms: number, show: () => void): Frame {
  return { ms, show, essential: true };
}

/** Which pad is lit, and the sound that goes with it. */
export class Lights {
  lit?: Pad;

  constructor(private readonly stage: Pick<Stage, 'after' | 'origin'>) {}

  /** Lights a pad until further notice. */
  hold(pad: Pad | undefined, notes?: readonly Note[]): void {
    this.lit = pad;
    // Takes the place of a timer that would put an earlier light out.
    this.stage.after('light', Infinity, () => undefined);
    // A replay may run faster than its tones, so there each must give way to the next.
    if (notes) speaker().play(notes, this.stage.origin !== 'replay');
  }

  /** Answers a press. It uses timers, since frames would stop the clock and hold up the next press. */
  flash(pad: Pad): void {
    const again = this.lit === pad;
    const shine = (): void => {
      this.lit = pad;
      this.stage.after('light', PRESS_MS, () => (this.lit = undefined));
    };
    this.lit = undefined;
    speaker().play([tone(pad, PRESS_MS)]);
    if (again) this.stage.after('light', BLINK_MS, shine);
    else shine();
  }

  /** The frames that play `colors` at the pace of a sequence `length` long. The last light is left on. */
  playback(colors: readonly Pad[], length: number, onSignal: (count: number) => void): Frame[] {
    const ms = signalMs(length);
    return colors.flatMap((pad, index) => [
      ...(index > 0 ? [essential(GAP_MS, () => this.hold(undefined))] : []),
      essential(ms, () => {
        this.hold(pad, [tone(pad, ms)]);
        onSignal(index + 1);
      }),
    ]);
  }
}
