import type { Sitting } from './sitting';

/** Several games in a row, such as the daily's. */
export interface Series {
  /** The game that follows `finished`, if any. */
  after(finished: Sitting): { title: string; open(): Sitting } | undefined;
  /** Text to paste into a chat, once there is any. */
  share(): string | undefined;
}
