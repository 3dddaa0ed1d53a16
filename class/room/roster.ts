/** Who is in a room, and who may come in. */
import { MOST } from './limits';
import type { Person, Request, ToPlayer } from './messages';

/** The way to one player. It must not call back into the room. */
export interface Line {
  send(message: ToPlayer): void;
  /** It is the player at the host's own keyboard. */
  readonly isHost?: boolean;
  /** Where it comes from. Through a tunnel, everyone has the same. */
  readonly address?: string;
}

export interface Member extends Omit<Person, 'connected'> {
  /** The name that they asked for, which someone else may have had. */
  readonly asked: string;
  readonly key?: string;
  visit: string;
  line?: Line;
  address?: string;
  droppedAt?: number;
  /** The last match that they had a seat in. */
  lastMatch: number;
  sharedDays: number;
}

/** One line of text that shows, with nothing in it that a terminal would obey. */
export function tidyName(name: string): string {
  const shown = name.replace(/[\p{C}\p{Z}]+/gu, ' ').trim();
  return [...shown.normalize()].slice(0, MOST.nameLetters).join('').trim() || 'Guest';
}

type Traits = Pick<Member, 'key' | 'asked' | 'watching'>;

/** A name alone proves nothing. */
function areOnePerson(a: Traits, b: Traits): boolean {
  return a.key !== undefined && a.key === b.key && a.asked === b.asked && a.watching === b.watching;
}

export class Roster {
  /** Whoever has been here longest is first. */
  readonly members: Member[] = [];
  /** Those who have been removed. */
  readonly barred: Pick<Member, 'key' | 'visit' | 'address'>[] = [];
  private lastId = 0;

  get players(): Member[] {
    return this.members.filter(({ line, watching }) => line && !watching);
  }

  get owner(): Member | undefined {
    return this.members.find(({ line }) => line?.isHost) ?? this.players[0];
  }

  on(line: Line): Member | undefined {
    return this.members.find((member) => member.line === line);
  }

  /** The member that a greeting is from, old or new, or else why they cannot come in. */
  admit({ name, key, visit, watch }: Request<'hello'>, address?: string): Member | string {
    const asked = tidyName(name);
    const known =
      this.members.find((member) => member.visit === visit) ??
      this.members.find((old) => !old.line && areOnePerson(old, { key, asked, watching: watch }));
    if (known) return Object.assign(known, { visit, address });
    if (this.barred.some((gone) => gone.visit === visit || (key && gone.key === key)))
      return 'You have been removed from this room.';
    // A guest on ssh is known by nothing else, and anyone can come as one.
    if (address && this.barred.some((gone) => gone.address === address))
      return "Someone who came from your address was removed, so it is closed to newcomers. The room's owner can open it again.";
    if (this.members.length >= MOST.people) return `The room is full: it holds ${MOST.people} people.`;
    if (!watch && this.members.filter(({ watching }) => !watching).length >= MOST.players)
      return `The room has its ${MOST.players} players. You can still join with --watch.`;
    const id = ++this.lastId;
    const member = {
      id,
      name: this.freeName(asked),
      asked,
      key,
      visit,
      address,
      watching: watch,
      ready: false,
      wins: 0,
      lastMatch: 0,
      sharedDays: 0,
    };
    this.members.push(member);
    return member;
  }

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    // An empty room has no owner to let anyone back in.
    if (this.members.length === 0) this.pardon();
  }

  bar({ key, visit, address }: Member): void {
    this.barred.push({ key, visit, address });
  }

  pardon(): void {
    this.barred.length = 0;
  }

  /** The same person, if they came back before their old line was seen to be dead, and so were taken for another. */
  doubleOf(member: Member): Member | undefined {
    return this.members.find(
      (other) => other.id > member.id && other.line && other.lastMatch === 0 && areOnePerson(other, member),
    );
  }

  people(): Person[] {
    return this.members.map(({ id, name, line, ready, watching, wins }) => ({
      id,
      name,
      connected: line !== undefined,
      ready,
      watching,
      wins,
    }));
  }

  private freeName(asked: string): string {
    const taken = new Set(this.members.map(({ name }) => name.toLowerCase()));
    let name = asked;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${asked} ${number}`;
    return name;
  }
}
