/** The one way out. Quitting, signals, a closed pipe and crashes all end in the process's `exit` event. */
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21 };
const STANDARD_STREAMS = [0, 1, 2];

const tasks: (() => void)[] = [];
let exiting = false;
let guarding = false;
let guardingSignals = false;

/** A second exit from inside the first would skip the tasks that remain. */
export function exit(status: number): void {
  if (!exiting) process.exit(status);
}

/** A handler runs only when the event loop turns, so until this is called a signal can end even a read that blocks. */
function guardSignals(): void {
  if (guardingSignals) return;
  guardingSignals = true;
  for (const signal of Object.keys(SIGNAL_NUMBERS) as (keyof typeof SIGNAL_NUMBERS)[]) {
    // A game that listens for a signal itself decides what it means.
    process.on(signal, () => process.listenerCount(signal) === 1 && exit(128 + SIGNAL_NUMBERS[signal]));
  }
}

/** Makes closed pipes and signals end the process quietly, through its exit tasks. */
export function guardExit(withSignals = true): void {
  if (withSignals) guardSignals();
  if (guarding) return;
  guarding = true;
  const terminals = STANDARD_STREAMS.filter(isatty);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    if (error.code === 'EIO') return exit(128 + SIGNAL_NUMBERS.SIGHUP);
    throw error;
  });
  process.on('exit', () => {
    exiting = true;
    for (const task of tasks.splice(0).reverse()) {
      try {
        task();
      } catch {
        // The terminal may be gone. The tasks that remain must still run.
      }
    }
    // Node aborts if it cannot reset a terminal that has hung up, but skips one that is closed.
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

/** Runs `task` when the process ends, for whatever reason; the last added runs first. Returns a way to withdraw it. */
export function atExit(task: () => void): () => void {
  guardExit();
  tasks.push(task);
  return () => {
    if (tasks.includes(task)) tasks.splice(tasks.indexOf(task), 1);
  };
}
