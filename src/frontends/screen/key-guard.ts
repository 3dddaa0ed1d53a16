import type { Timeline } from '../../animation/timeline';

const QUIET_MS = 500;
const LONGEST_MS = 3000;

/** Keeps the keys that were meant for a game's last moments from dismissing its end screen. */
export class KeyGuard {
  private raised = false;

  constructor(private readonly timeline: Timeline) {}

  raise(): void {
    this.raised = true;
    this.lowerAfter('quiet', QUIET_MS);
    this.lowerAfter('longest', LONGEST_MS);
  }

  /** Says whether a key is stopped. One that is keeps the guard up, since the player has not looked up yet. */
  stops(): boolean {
    if (this.raised) this.lowerAfter('quiet', QUIET_MS);
    return this.raised;
  }

  around(action: () => void): () => void {
    return () => void (this.stops() || action());
  }

  private lowerAfter(name: string, ms: number): void {
    this.timeline.after(`guard ${name}`, ms, () => (this.raised = false));
  }
}
