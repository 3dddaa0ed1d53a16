import type { Clock } from '../../class/clock';

export interface AnimationRequest {
  /** An endless one is a still picture, and costs no frames. */
  readonly ms: number;
  /** The game's clock, and its end screen, wait for this. */
  readonly stopsClock?: boolean;
  /** Part of the game, not decoration: it takes its time with animation off, and the next move does not skip it. */
  readonly essential?: boolean;
  /** Things to do along the way, such as sounds. They keep their times with animation off, and are dropped by a skip. */
  readonly cues?: readonly (readonly [at: number, action: () => void])[];
}

export interface Animation {
  /** Milliseconds since it began. Once it has ended or been skipped, its whole length. */
  readonly time: number;
  readonly running: boolean;
  /** From 0 to 1 over a part of it. With animation off, it jumps to 1 as that part begins. */
  progress(from?: number, ms?: number): number;
  /** Goes straight to its end. */
  skip(): void;
}

const FRAME_MS = 16;
/** Shorter than any signal that a player must see. */
const LONGEST_SIGNAL_STEP_MS = 60;

interface Running extends AnimationRequest {
  endsAt: number;
}

/**
 * All of one screen's time: the game's clock, animations and timers, on one system timer. It ticks while something
 * moves and sleeps otherwise. Pictures are functions of the time, so a late frame is simply dropped.
 */
export class Timeline {
  private held = false;
  /** How much faster than life everything runs. */
  private rate = 1;
  private running = false;
  private lastReading = 0;
  /** Unpaused milliseconds so far. */
  private elapsed = 0;
  private animations: Running[] = [];
  private readonly timers = new Map<unknown, { dueAt: number; action: () => void; owner?: Running }>();
  private cancelWake?: () => void;

  constructor(
    private readonly clock: Clock,
    private gameMs: number,
    private readonly options: { motion: boolean; onWake(): void },
  ) {}

  /** Milliseconds in which the player could act. */
  get gameTime(): number {
    this.catchUp();
    return Math.floor(this.gameMs);
  }

  get speed(): number {
    return this.rate;
  }

  /** Whether an animation has stopped the game's clock. */
  get busy(): boolean {
    return this.clockStoppedUntil > this.elapsed;
  }

  get clockHeld(): boolean {
    return this.held;
  }

  /** Keeps the game's clock from running, as it is until the player is ready. */
  holdClock(held: boolean): void {
    this.change(() => (this.held = held));
  }

  setRunning(running: boolean): void {
    this.change(() => (this.running = running));
  }

  setSpeed(speed: number): void {
    this.change(() => (this.rate = speed));
  }

  animate(request: AnimationRequest): Animation {
    const { motion } = this.options;
    const { ms, essential, cues = [] } = request;
    this.catchUp();
    const beganAt = this.elapsed;
    const own: Running = { ...request, endsAt: beganAt + (motion || essential ? ms : 0) };
    this.animations.push(own);
    for (const cue of cues) this.timers.set({}, { dueAt: beganAt + cue[0], action: cue[1], owner: own });
    this.arm();
    const isRunning = (): boolean => this.elapsed < own.endsAt;
    const time = (): number => (isRunning() ? this.elapsed - beganAt : ms);
    return {
      get time() {
        return time();
      },
      get running() {
        return isRunning();
      },
      progress: (from = 0, length = ms - from) =>
        time() < from ? 0 : motion && length > 0 ? Math.min(1, (time() - from) / length) : 1,
      skip: () => this.skip((other) => other === own),
    };
  }

  /** Ends animations at once: by default, all that are only decoration. */
  skip(isChosen = ({ essential }: AnimationRequest): boolean => !essential): void {
    this.change(() => {
      for (const animation of this.animations)
        if (isChosen(animation)) animation.endsAt = Math.min(animation.endsAt, this.elapsed);
      for (const [name, { owner }] of this.timers) if (owner && isChosen(owner)) this.timers.delete(name);
    });
  }

  after(name: string, ms: number, action: () => void): void {
    this.change(() => this.timers.set(name, { dueAt: this.elapsed + ms, action }));
  }

  cancel(name: string): void {
    this.change(() => this.timers.delete(name));
  }

  private get clockStoppedUntil(): number {
    return this.animations.reduce(
      (latest, { stopsClock, endsAt }) => (stopsClock ? Math.max(latest, endsAt) : latest),
      0,
    );
  }

  private change(make: () => unknown): void {
    this.catchUp();
    make();
    this.arm();
  }

  private catchUp(): void {
    const reading = this.clock.now();
    const before = this.elapsed;
    // A stall may delay what the player has to watch, and must not hide any of it.
    const isWatched = this.animations.some(
      ({ essential, stopsClock, endsAt }) => essential && stopsClock && endsAt > before && endsAt < Infinity,
    );
    const step = Math.min(reading - this.lastReading, isWatched ? LONGEST_SIGNAL_STEP_MS : Infinity);
    this.elapsed += this.running ? step * this.rate : 0;
    this.lastReading = reading;
    if (!this.held) this.gameMs += Math.max(0, this.elapsed - Math.max(before, this.clockStoppedUntil));
  }

  private arm(): void {
    const { elapsed, rate } = this;
    const nextFrame = (Math.floor(elapsed / rate / FRAME_MS) + 1) * FRAME_MS * rate;
    let dueAt = Infinity;
    // One that has just ended still counts, for the frame that shows its end.
    for (const { endsAt } of this.animations) if (endsAt < Infinity) dueAt = Math.min(dueAt, endsAt, nextFrame);
    for (const timer of this.timers.values()) dueAt = Math.min(dueAt, timer.dueAt);
    this.cancelWake?.();
    if (this.running && dueAt < Infinity)
      this.cancelWake = this.clock.schedule(Math.max(0, dueAt - elapsed) / rate, () => this.wake());
  }

  private wake(): void {
    this.catchUp();
    this.animations = this.animations.filter(({ endsAt }) => endsAt > this.elapsed);
    for (const [name, timer] of [...this.timers]) {
      if (!this.running || timer.dueAt > this.elapsed || this.timers.get(name) !== timer) continue;
      this.timers.delete(name);
      timer.action();
    }
    this.options.onWake();
    this.arm();
  }
}
