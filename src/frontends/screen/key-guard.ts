import type { Timeline } from '../../animation/timeline';

const QUIET_MS = 500;
const LONGEST_MS = 3000;
/** A key that is held down comes again after the first of these, and from then on within the second. */
const REPEAT_MS = { first: 700, later: 150 };

/** Keeps the keys that were meant for a game's last moments from dismissing its end screen. */
export class KeyGuard {
  private raised = false;
  /** The last key of the game, for as long as it may still be held down. */
  private held?: string;

  constructor(private readonly timeline: Timeline) {}

  raise(): void {
    this.raised = true;
    this.lowerAfter('quiet', QUIET_MS);
    this.lowerAfter('longest', LONGEST_MS);
  }

  /** Notes a key that came before the end screen. */
  note(key: string): void {
    this.holdFor(key, key === this.held ? REPEAT_MS.later : REPEAT_MS.first);
  }

  /** Whether a key on the end screen is only the last key of the game, not yet let go. */
  isHeld(key: string): boolean {
    if (key === this.held) this.holdFor(key, REPEAT_MS.later);
    else this.held = undefined;
    return this.held !== undefined;
  }

  /** Says whether a key is stopped. One that is keeps the guard up, since the player has not looked up yet. */
  stops(): boolean {
    if (this.raised) this.lowerAfter('quiet', QUIET_MS);
    return this.raised;
  }

  private holdFor(key: string, ms: number): void {
    this.held = key;
    this.timeline.after('guard held', ms, () => (this.held = undefined));
  }

  private lowerAfter(name: string, ms: number): void {
    this.timeline.after(`guard ${name}`, ms, () => (this.raised = false));
  }
}
