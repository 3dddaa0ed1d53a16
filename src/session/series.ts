import type { DaySummary } from './daily-verdict';
import type { Session } from './session';

/** Several games in a row, such as the daily's. */
export interface Series {
  /** The game that follows `finished`, if any. */
  after(finished: Session): { title: string; open(): Session } | undefined;
  /** How they have gone, once one has counted. */
  verdict(): DaySummary | undefined;
}
