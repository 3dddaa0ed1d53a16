/** How a guest on plain ssh, who stores nothing, gets their own seat back and nobody else's. */
import { randomInt, randomUUID } from 'node:crypto';
import type { Room } from '../../../../class/room/room';
import { tidyName, type Member } from '../../../../class/room/roster';
import { UserError } from '../../../user-error';

export interface GuestSeat {
  readonly name: string;
  readonly visit: string;
  readonly seatNumber: number;
}

const MOST_WRONG_NUMBERS = 5;
const MOST_REMEMBERED = 200;
const WITH_NUMBER = / (\d{4})$/;
/** A tunnel's callers all come from the host's own machine. */
const LOOPBACK = /^(?:127\.|::1$|::ffff:127\.)/;

export class GuestSeats {
  /** By the visit. */
  private readonly numbers = new Map<string, { seatNumber: number; wrongTries: number }>();

  constructor(private readonly room: Pick<Room, 'members'>) {}

  /** `answer` is a name, perhaps with a seat's number after it. Throws a UserError if the guest must answer again. */
  claim(answer: string, address: string): GuestSeat {
    const given = WITH_NUMBER.exec(answer);
    const numbered = given && this.guestNamed(answer.slice(0, given.index));
    if (numbered) return this.open(numbered, Number(given[1]));
    const guest = this.guestNamed(answer);
    if (guest && this.isOwnAddress(guest, address)) return this.open(guest);
    if (guest && !guest.line)
      throw new UserError(
        `A seat is waiting for ${guest.name}. If it is yours, type that name, a space and the seat number that your screen showed. If not, choose another name.`,
      );
    return this.create(tidyName(answer));
  }

  private guestNamed(text: string): Member | undefined {
    const wanted = tidyName(text).toLowerCase();
    // The name that they were given may be longer than one that can be asked for.
    return this.room.members.find(
      ({ name, visit }) => this.numbers.has(visit) && [wanted, text.toLowerCase()].includes(name.toLowerCase()),
    );
  }

  private isOwnAddress(guest: Member, address: string): boolean {
    const from = this.room.members.filter((member) => member.address === address);
    return !LOOPBACK.test(address) && from.length === 1 && from[0] === guest;
  }

  private open({ name, visit }: Member, given?: number): GuestSeat {
    const kept = this.numbers.get(visit) as { seatNumber: number; wrongTries: number };
    if (given !== undefined && kept.wrongTries >= MOST_WRONG_NUMBERS)
      throw new UserError('Too many wrong numbers have been tried for that seat. Choose another name.');
    if (given === undefined || given === kept.seatNumber) return { name, visit, seatNumber: kept.seatNumber };
    kept.wrongTries++;
    throw new UserError(`That is not the number of ${name}'s seat. Try again, or choose another name.`);
  }

  private create(name: string): GuestSeat {
    const { numbers, room } = this;
    const stale = [...numbers.keys()].find((old) => !room.members.some(({ visit }) => visit === old));
    if (stale && numbers.size >= MOST_REMEMBERED) numbers.delete(stale);
    const [visit, seatNumber] = [randomUUID(), randomInt(1000, 10_000)];
    numbers.set(visit, { seatNumber, wrongTries: 0 });
    return { name, visit, seatNumber };
  }
}
