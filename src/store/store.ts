import { join } from 'node:path';
import type { Clock } from '../../class/clock';
import { nextSeed } from '../../class/random';
import { causeOf, errorCode } from '../user-error';
import { localDate, localTime } from './dates';
import { rename } from './disk';

export interface Folders {
  readonly data: string;
  readonly config: string;
}

/** One player's folders, and what they are told when something there goes wrong. */
export class Store {
  /** Lines that the disk has not taken yet, by file. They go with the next write to it. */
  readonly unwritten = new Map<string, unknown[]>();
  private saidCannotSave = false;

  constructor(
    readonly folders: Folders,
    private readonly clock: Clock,
    private readonly random: () => number,
    readonly warn: (message: string) => void,
  ) {}

  /** The player's own date. */
  get today(): string {
    return localDate(this.clock.date());
  }

  get now(): string {
    return localTime(this.clock.date());
  }

  /** A path in the data folder. */
  path(...parts: string[]): string {
    return join(this.folders.data, ...parts);
  }

  /** It begins with the time, so that ids sort as they were made. */
  newId(): string {
    return this.clock.date().getTime().toString(36) + this.random().toString(36).slice(2, 8).padEnd(6, '0');
  }

  newSeed(): string {
    return nextSeed(this.newId());
  }

  /** Runs a write. If it fails, play goes on, and the player is told the first time. */
  trySaving(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      if (!errorCode(error)) throw error;
      const path = (error as NodeJS.ErrnoException).path ?? this.folders.data;
      if (!this.saidCannotSave) this.warn(`Cannot save: ${causeOf(error)} (${path}). You can still play.`);
      this.saidCannotSave = true;
      return false;
    }
  }

  /** Moves an unreadable file out of the way, under a name of its own, and says so. */
  setAside(path: string, problem: string): boolean {
    const aside = `${path}.unreadable-${this.newId()}`;
    const moved = this.trySaving(() => rename(path, aside));
    this.warn(moved ? `${problem} It is set aside as ${aside}` : problem);
    return moved;
  }
}
