/**
 * Judges how fast bytes reach the terminal. ssh takes megabytes without blocking, so a write says little. Instead a large
 * frame is followed by a question that every terminal answers, and the answer is a receipt for all before it.
 */
import type { Clock } from '../clock';

export const ASK_RECEIPT = '\x1b[c';
export const RECEIPT = /\[\?[\d;]*c/g;

/** A frame may take this long to arrive, which is how long a key might wait behind it. */
const FRAME_MS = 80;
const SMALL_FRAME_BYTES = 1500;
const LEAST_BUDGET = 4000;
/** Until it has been measured. */
const FIRST_RATE = { remote: 300, local: 4000 };
const FASTEST_RATE = 200_000;
/** A receipt is given up for lost after this, and the time that its bytes would take at the slowest rate. */
const LOST = { ms: 1000, rate: 30 };

export class OutputThrottle {
  /** In bytes a millisecond. */
  private rate: number;
  private roundTrip = Infinity;
  private lastReceiptAt = 0;
  private receiptsWork = false;
  private busyUntil = 0;
  private readonly unanswered: { at: number; bytes: number }[] = [];

  constructor(
    private readonly write: (bytes: string) => void,
    private readonly clock: Clock,
    isRemote: boolean,
  ) {
    this.rate = isRemote ? FIRST_RATE.remote : FIRST_RATE.local;
  }

  /** How many receipts may still come. */
  get owed(): number {
    const [oldest] = this.unanswered;
    if (oldest && this.clock.now() > oldest.at + LOST.ms + this.inFlight / LOST.rate) {
      this.unanswered.length = 0;
      this.receiptsWork = false;
    }
    return this.unanswered.length;
  }

  /** Whether earlier frames are still on their way, so that one which only shows motion should be dropped. */
  get busy(): boolean {
    if (!this.receiptsWork) return this.clock.now() < this.busyUntil;
    return this.owed > 0 && this.inFlight > this.rate * (this.roundTrip + FRAME_MS / 4);
  }

  /** About how many bytes of pictures the next frame may have. */
  get budget(): number {
    return Math.max(LEAST_BUDGET, this.rate * FRAME_MS - (this.busy ? this.inFlight : 0));
  }

  ask(questions: string): void {
    this.unanswered.push({ at: this.clock.now(), bytes: 0 });
    this.write(questions + ASK_RECEIPT);
  }

  send(frame: string): void {
    const bytes = Buffer.byteLength(frame);
    const at = this.clock.now();
    if (bytes < SMALL_FRAME_BYTES) return this.write(frame);
    if (this.receiptsWork) {
      this.unanswered.push({ at, bytes });
      return this.write(frame + ASK_RECEIPT);
    }
    // Without receipts, the time for which the write blocks is all that there is to go by.
    this.write(frame);
    this.measure(bytes, this.clock.now() - at);
    this.busyUntil = this.clock.now() + (this.clock.now() - at);
  }

  takeReceipt(): void {
    const sent = this.unanswered.shift();
    const at = this.clock.now();
    this.receiptsWork = true;
    if (!sent) return;
    this.roundTrip = Math.min(this.roundTrip, at - sent.at);
    if (sent.bytes > 0) this.measure(sent.bytes, at - Math.max(sent.at + this.roundTrip, this.lastReceiptAt));
    this.lastReceiptAt = at;
  }

  /** Forgets the receipts that have been read elsewhere. */
  settle(): void {
    this.unanswered.length = 0;
  }

  private get inFlight(): number {
    return this.unanswered.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** A frame that came quickly shows only that a few times as much would be safe. One that took long shows the rate. */
  private measure(bytes: number, ms: number): void {
    const safe = Math.min(FASTEST_RATE, bytes / Math.max(ms, FRAME_MS / 8));
    this.rate = ms < FRAME_MS / 2 ? Math.max(this.rate, safe) : safe;
  }
}
