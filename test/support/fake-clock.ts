/** A clock that moves only when a spec says. */
export class FakeClock {
  readonly timers = new Set();
  private ms = 0;

  /** Each timer fires `lateMs` after it is due. */
  constructor(
    private readonly start = new Date(),
    private readonly lateMs = 0,
  ) {}

  now() {
    return this.ms;
  }

  date() {
    return new Date(this.start.getTime() + this.ms);
  }

  schedule(ms, action, idle = false) {
    const timer = { at: this.ms + Math.max(1, ms) + this.lateMs, action, idle };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  soon(action) {
    setImmediate(action);
  }

  /** Moves on to the first timer that is due by `end`, and fires it. Says whether there was one. */
  fireNext(end) {
    const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
    if (!timer) return false;
    this.timers.delete(timer);
    this.ms = timer.at;
    timer.action();
    return true;
  }

  pass(ms) {
    const end = this.ms + ms;
    while (this.fireNext(end));
    this.ms = end;
  }
}
