/** Time, as everything outside the engines is given it. Specs pass one that moves only when they say. */
export interface Clock {
  /** Milliseconds since some moment. It never goes back. */
  now(): number;
  date(): Date;
  /** Returns a way to cancel. An `idle` timer does not keep the program running. */
  schedule(ms: number, action: () => void, idle?: boolean): () => void;
  /** Runs `action` once the input that has arrived has been read. */
  soon(action: () => void): void;
}

/** Lets keys and signals be heard in the middle of long work. */
export function breathe(clock: Clock): Promise<void> {
  return new Promise((resolve) => clock.soon(resolve));
}
