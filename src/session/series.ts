import type { Session } from './session';

/** Several games in a row, such as the daily's. */
export interface Series {
  /** The game that follows `finished`, if any. */
  after(finished: Session): { title: string; open(): Session } | undefined;
  /** Text to paste into a chat, once there is any. */
  share(): string | undefined;
}
