/** What a game declares to have badges. */
import type { Flags } from '../../contract/flags';

/** A badge keeps the most that any one game made of it, so counting a game twice changes nothing. */
export interface Badge<Subject> {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** The amounts for bronze, silver and gold, or a single one for gold. */
  readonly goals: readonly number[];
  describe(goal: number): string;
  /** An amount, or the names of things collected: those add up over games, and each counts once. */
  measure(subject: Subject): number | readonly string[];
  /** What a collection amounts to, where that is not its size. */
  count?(things: ReadonlySet<string>): number;
  /** The modes that can earn it, where not all can. */
  readonly modes?: readonly string[];
  /** A game with a seed, a flag or help earns nothing, unless that mark or its first word is listed here. */
  readonly allows?: readonly string[];
}

/** A finished game, as its badges see it. */
export interface BadgeInput<Deal, View, Event> {
  readonly mode: string;
  readonly flags: Flags;
  readonly deal: Deal;
  readonly view: View;
  readonly score: number;
  readonly events: readonly Event[];
}

declare module '../../contract/game' {
  interface Game<Deal, View, Event> {
    badges?(): readonly Badge<BadgeInput<Deal, View, Event>>[];
  }
}
