/** One step of an animation: `show` changes what the scene will paint, and that stands for `ms`. */
export interface Frame {
  readonly ms: number;
  show(): void;
  /** Part of the game rather than decoration: it is never skipped, with animation off or by the next move. */
  readonly essential?: boolean;
}

export interface Clock {
  now(): number;
  /** Returns a way to cancel. */
  schedule(ms: number, action: () => void): () => void;
}

const SYSTEM_CLOCK: Clock = {
  now: () => process.uptime() * 1000,
  schedule(ms, action) {
    const timer = setTimeout(action, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};

/**
 * All of one game's time: its clock, its frames and its timers, on a single system timer that is set afresh after
 * each change. Pausing stops all three, and nothing can fire once the timeline is left paused.
 */
export class Timeline {
  /** How much faster than life everything runs. */
  private speed = 1;
  private running = false;
  private lastReading = 0;
  /** Unpaused milliseconds so far. */
  private elapsed = 0;
  private frames: Frame[] = [];
  private current?: { frame: Frame; endsAt: number };
  private readonly timers = new Map<string, { dueAt: number; action: () => void }>();
  private cancelWake?: () => void;

  constructor(
    private gameMs: number,
    private readonly options: { animation: boolean; onWake(): void; clock?: Clock },
  ) {}

  /** Milliseconds in which the player could act. */
  get gameTime(): number {
    this.catchUp();
    return Math.floor(this.gameMs);
  }

  get animating(): boolean {
    return this.current !== undefined;
  }

  setRunning(running: boolean): void {
    this.catchUp();
    this.running = running;
    this.arm();
  }

  setSpeed(speed: number): void {
    this.catchUp();
    this.speed = speed;
    this.arm();
  }

  animate(frames: readonly Frame[]): void {
    this.catchUp();
    this.frames.push(...frames);
    if (!this.current) this.showNext();
    this.arm();
  }

  /** Runs to the end of the queue at once, or as far as the first essential frame. */
  skip(): void {
    this.catchUp();
    while (this.current && !this.current.frame.essential) this.showNext();
    this.arm();
  }

  cancelFrames(): void {
    this.catchUp();
    this.frames = [];
    this.current = undefined;
    this.arm();
  }

  after(name: string, ms: number, action: () => void): void {
    this.catchUp();
    this.timers.set(name, { dueAt: this.elapsed + ms, action });
    this.arm();
  }

  cancel(name: string): void {
    this.timers.delete(name);
    this.arm();
  }

  private get clock(): Clock {
    return this.options.clock ?? SYSTEM_CLOCK;
  }

  private catchUp(): void {
    const reading = this.clock.now();
    const passed = this.running ? (reading - this.lastReading) * this.speed : 0;
    this.lastReading = reading;
    this.elapsed += passed;
    if (!this.current) this.gameMs += passed;
  }

  private showNext(): void {
    for (let frame; (frame = this.frames.shift());) {
      const shown = (this.current = { frame, endsAt: this.elapsed + frame.ms });
      frame.show();
      // `show` may itself have cancelled or skipped frames.
      if (this.current !== shown || (frame.ms > 0 && (frame.essential || this.options.animation))) return;
    }
    this.current = undefined;
  }

  private arm(): void {
    this.cancelWake?.();
    const dueAt = Math.min(
      this.current?.endsAt ?? Infinity,
      ...Array.from(this.timers.values(), (timer) => timer.dueAt),
    );
    if (!this.running || dueAt === Infinity) return;
    this.cancelWake = this.clock.schedule(Math.max(0, dueAt - this.elapsed) / this.speed, () => this.wake());
  }

  private wake(): void {
    this.catchUp();
    if (this.current && this.current.endsAt <= this.elapsed) this.showNext();
    for (const [name, timer] of [...this.timers]) {
      if (!this.running || timer.dueAt > this.elapsed || this.timers.get(name) !== timer) continue;
      this.timers.delete(name);
      timer.action();
    }
    this.options.onWake();
    this.arm();
  }
}
