import type { Clock } from '../../../../class/clock';

export interface Rate {
  readonly atOnce: number;
  readonly perSecond: number;
}

/** A token bucket. */
export class Allowance {
  private left: number;
  private readAt: number;

  constructor(
    private readonly clock: Pick<Clock, 'now'>,
    private readonly rate: Rate,
  ) {
    this.left = rate.atOnce;
    this.readAt = clock.now();
  }

  get isFull(): boolean {
    return this.has(this.rate.atOnce);
  }

  has(amount: number): boolean {
    const now = this.clock.now();
    this.left = Math.min(this.rate.atOnce, this.left + ((now - this.readAt) * this.rate.perSecond) / 1000);
    this.readAt = now;
    return this.left >= amount;
  }

  /** Says whether there was that much left. */
  spend(amount = 1): boolean {
    if (!this.has(amount)) return false;
    this.left -= amount;
    return true;
  }
}
