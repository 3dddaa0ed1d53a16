/** What plain and JSON mode share: a visit that is driven by lines of input. */
import type { Outcome } from '../../../class/engine';
import type { Attendant, Visit } from './visit';

/** A pause after each line keeps the quickest bot within the host's limit. */
const LINE_MS = 5;

export interface LineAttendant extends Attendant {
  onLine(line: string): void;
  /** Takes what a move of the player's has caused. */
  onPlayed(outcome: Outcome): void;
}

export async function attendByLines(visit: Visit, attendant: LineAttendant): Promise<void> {
  const { player, client } = visit;
  const { clock } = player;
  let cancelWait: (() => void) | undefined;
  /** A racer's own clock runs here, and nothing pauses it. */
  const followClock = (): void => {
    const { match } = client;
    const deadline = match?.isPlaying && match.info.kind === 'race' ? match.own?.deadline : undefined;
    cancelWait?.();
    if (!match || deadline === undefined) return;
    cancelWait = clock.schedule(deadline - match.elapsed(clock.now()) + 1, () => {
      attendant.onPlayed(visit.play('wait'));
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
        player.terminal.exit(status);
        admitted();
      },
    }),
  );
  for (let line; !visit.isOver && (line = await player.readLine()) !== undefined;) {
    attendant.onLine(line);
    followClock();
    await new Promise<void>((resolve) => clock.schedule(LINE_MS, resolve));
  }
  visit.end('The input has ended.', 0);
}
