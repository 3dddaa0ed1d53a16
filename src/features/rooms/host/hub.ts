/** Gives a Room its clock, and joins players to it. */
import type { Clock } from '../../../../class/clock';
import type { Contest } from '../../../../class/room/match';
import type { ToHost } from '../../../../class/room/messages';
import type { Room } from '../../../../class/room/room';
import type { Line } from '../../../../class/room/roster';
import { causeOf } from '../../../user-error';
import type { Link, LinkEnds } from '../link';

export class Hub {
  private cancelWake?: () => void;
  private wakeAt = Infinity;
  private isClosed = false;

  constructor(
    private readonly room: Room,
    private readonly clock: Clock,
    private readonly warn: (message: string) => void,
  ) {}

  receive(line: Line, message: ToHost): void {
    this.run((now) => this.room.receive(line, message, now));
  }

  drop(line: Line): void {
    this.run((now) => this.room.drop(line, now));
  }

  choose(contest: Contest): void {
    this.run((now) => this.room.choose(contest, now));
  }

  close(): void {
    this.run((now) => this.room.close('The host has closed the room.', now));
    this.isClosed = true;
    this.cancelWake?.();
  }

  /** For a player in this process. What they say waits its turn, so that the room is never entered twice. */
  link(ends: LinkEnds, origin: Pick<Line, 'isHost' | 'address'>): Link {
    const { clock } = this;
    const line: Line = { ...origin, send: (message) => ends.onMessage(message) };
    clock.soon(() => ends.onOpen());
    return {
      send: (message) => clock.soon(() => this.receive(line, message)),
      close: () => clock.soon(() => this.drop(line)),
    };
  }

  private run(action: (now: number) => void): void {
    if (this.isClosed) return;
    const now = Math.floor(this.clock.now());
    try {
      action(now);
    } catch (error) {
      // An added game may throw. That costs its match, and not the room.
      this.warn(`A match went wrong, and was called off: ${causeOf(error)}`);
      this.room.callOff(now);
    }
    const { deadline } = this.room;
    if (deadline === this.wakeAt) return;
    this.cancelWake?.();
    this.wakeAt = deadline;
    if (deadline === Infinity) return;
    this.cancelWake = this.clock.schedule(deadline - now, () => {
      this.wakeAt = Infinity;
      this.run((later) => this.room.advance(later));
    });
  }
}
