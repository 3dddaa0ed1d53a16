import { fadeOut, lengthInMs, mix, SAMPLE_BYTES, samplesIn, synthesize, type Manner } from './synth';

/** The longest that a new sound waits behind the last one. With less, a player would run dry in the middle of a note. */
const AHEAD_MS = 20;
/** Effects sound during animations, and must outlast a slow frame. */
const MIXED_AHEAD_MS = 50;
const TOP_UP_MS = 3;
/** Players read in blocks, and would keep the end of a sound until something came to fill its block. */
const FILLER = [{ hz: 0, ms: 50 }];

/**
 * Hands samples to a player just before they are due. What has been handed over cannot be taken back, so this is
 * what lets a new sound join or replace the last instead of queueing behind it. Between sounds it does nothing at all.
 */
export class Feed {
  private waiting: Buffer = Buffer.alloc(0);
  /** When the player will have played all that it has been given. */
  private dryAt = 0;
  private timer?: NodeJS.Timeout;
  private aheadMs = AHEAD_MS;

  constructor(private readonly write: (samples: Buffer) => void) {}

  /** A `whole` sound is handed over at once: a busy moment cannot break it up, but neither can the next sound. */
  play(samples: Buffer, manner: Manner): void {
    const filled = Buffer.concat([samples, synthesize(FILLER)]);
    this.aheadMs = manner === 'mixed' ? MIXED_AHEAD_MS : AHEAD_MS;
    this.waiting =
      manner === 'mixed'
        ? mix([
            [this.waiting, 0],
            [filled, 0],
          ])
        : Buffer.concat([fadeOut(this.waiting), filled]);
    this.topUp(this.aheadMs + (manner === 'whole' ? lengthInMs(samples) : 0));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private topUp(aheadMs: number): void {
    this.stop();
    const now = process.uptime() * 1000;
    const heldMs = Math.max(0, this.dryAt - now);
    const due = this.waiting.subarray(0, Math.max(0, samplesIn(aheadMs - heldMs)) * SAMPLE_BYTES);
    this.waiting = this.waiting.subarray(due.length);
    this.dryAt = now + heldMs + lengthInMs(due);
    if (due.length > 0) this.write(due);
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.topUp(this.aheadMs), TOP_UP_MS);
  }
}
