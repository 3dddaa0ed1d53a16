/** What plain and JSON mode share: a visit that is driven by lines of input. */
import type { Outcome } from '../../../class/engine';
import type { Attendant, Visit } from './visit';

/** A pause after each line keeps the quickest bot within the host's limit. */
const LINE_MS = 5;

export interface LineAttendant extends Attendant {
  onLine(line: string): void;
  /** Takes what a move of the player's has caused. */
  onPlayed(outcome: Outcome): void;
  /** How far a racer's own clock is behind the match's. It is Infinity while that clock is stopped. */
  readonly lagMs?: number;
}

export async function attendByLines(visit: Visit, attendant: LineAttendant): Promise<void> {
  const { player, client } = visit;
  const { clock } = player;
  let cancelWait: (() => void) | undefined;
  let stopReading: ((line: undefined) => void) | undefined;
  /** A racer's own clock runs here. */
  const followClock = (): void => {
    const { match } = client;
    const deadline = match?.isPlaying && match.info.kind === 'race' ? match.own?.deadline : undefined;
    cancelWait?.();
    const { lagMs = 0 } = attendant;
    if (!match || deadline === undefined || lagMs === Infinity) return;
    cancelWait = clock.schedule(deadline + lagMs - match.elapsed(clock.now()) + 1, () => {
      attendant.onPlayed(visit.play('wait', match.elapsed(clock.now()) - lagMs));
      followClock();
    });
  };
  await new Promise<void>((admitted) =>
    visit.begin({
      onChange(moved) {
        attendant.onChange(moved);
        followClock();
        admitted();
      },
      onRefused: (reason) => attendant.onRefused(reason),
      onNews: (sentence) => attendant.onNews?.(sentence),
      onEnd(reason, status) {
        cancelWait?.();
        attendant.onEnd(reason, status);
        stopReading?.(undefined);
        admitted();
      },
    }),
  );
  while (!visit.isOver) {
    const line = await player.readLine(new Promise((resolve) => (stopReading = resolve)));
    if (line === undefined) break;
    attendant.onLine(line);
    followClock();
    await new Promise<void>((resolve) => clock.schedule(LINE_MS, resolve));
  }
  visit.end('The input has ended.', 0);
}
