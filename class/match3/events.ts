/** What a game tells of itself, as JSON. Cells go by name, such as `b2`, and fruit by letter. */
import type { Board, BoardView } from './board/board';
import type { StepReport } from './rules/cascade';
import { cellName } from './board/cells';
import { letterOf, type Special } from './board/gems';
import type { QuestView } from './goals/quest';
import type { MechanicEnding, MechanicEvent, MechanicFields } from './mechanics';
import type { Position } from './rules/position';
import type { Run } from './board/runs';

export interface NamedRun {
  fruit: string;
  cells: string[];
}

/** One step of a move. Its `board` and `specials` are as they stand once the gems have fallen. */
export interface ClearEvent extends BoardView {
  type: 'clear';
  /** From 1; later steps are combos. */
  step: number;
  points: number;
  /** Every cell cleared, those where a special appears included. */
  cells: string[];
  runs: NamedRun[];
  /** The specials that went off, in order, each with the other cells that it hit. */
  blasts: { special: Special; cell: string; cells: string[] }[];
  /** The specials made, where they stood before falling. */
  made: { special: Special; cell: string }[];
}

export interface HintEvent {
  type: 'hint';
  /** Null in a puzzle that can no longer be won. */
  swap: [string, string] | null;
  /** Completes "That swap …", or says why there is none. */
  reason: string;
}

export type EndReason = 'no-swap' | 'swap-limit' | 'time' | 'cleared' | 'met' | 'resigned' | MechanicEnding;

export type BejeweledEvent =
  | { type: 'swap'; from: string; to: string }
  | ClearEvent
  | { type: 'level'; level: number }
  | { type: 'time'; addedMs: number }
  | { type: 'shuffle' }
  /** A quest is won, and the specials that are left are about to go off. */
  | { type: 'finale' }
  | HintEvent
  | MechanicEvent
  /** `points` is the change of score, so it is below zero. */
  | { type: 'undo' | 'restart'; points: number }
  /** A puzzle has gems left but no swap. */
  | { type: 'stuck' }
  | { type: 'end'; reason: EndReason };

/** A figure that the mode does not have is null. */
export interface BejeweledView extends BoardView, MechanicFields {
  score: number;
  swaps: number;
  swapsLeft: number | null;
  /** Null also where there is no end to them. */
  shufflesLeft: number | null;
  level: number | null;
  /** The gems cleared in this level, and how many it takes. */
  levelGems: number | null;
  levelGoal: number | null;
  timeLeftMs: number | null;
  /** The most steps, and the most points, from one move. */
  longestCombo: number;
  bestMove: number;
  puzzle: number | null;
  par: number | null;
  /** Only a quest has this. */
  quest?: QuestView;
  /** Why the game has ended, once it has. */
  ended: EndReason | null;
}

export function nameRun({ fruit, cells }: Run): NamedRun {
  return { fruit: letterOf(fruit), cells: cells.names() };
}

export function clearEvent(report: StepReport, board: Board, multiplier: number): ClearEvent {
  const event: ClearEvent = {
    type: 'clear',
    cells: report.cleared.names(),
    step: report.step,
    points: report.points * multiplier,
    runs: report.runs.map(nameRun),
    blasts: report.blasts.map(({ special, cell, hit }) => ({ special, cell: cellName(cell), cells: hit.names() })),
    made: report.made.map(({ special, cell }) => ({ special, cell: cellName(cell) })),
    board: board.letters(),
    specials: board.specialsByName(),
  };
  if (!board.butterflies.isEmpty) event.butterflies = board.butterflies.names();
  return event;
}

/** Adds what follows from the clears: how `position` differs from the tally `before`, and whether it has stopped. */
export function followUpEvents(
  position: Position,
  before: Position['tally'],
  events: BejeweledEvent[] = [],
): BejeweledEvent[] {
  const { tally, rules } = position;
  const made = tally.specialsMade - before.specialsMade;
  if (rules.clock && made > 0) events.push({ type: 'time', addedMs: made * rules.clock.bonusMs });
  for (let level = before.level + 1; level <= tally.level; level++) events.push({ type: 'level', level });
  if (tally.shuffles > before.shuffles) events.push({ type: 'shuffle' });
  const reason = endReason(position);
  if (reason) events.push({ type: 'end', reason });
  else if (position.legal.size === 0) events.push({ type: 'stuck' });
  return events;
}

export function endReason({ status, swapsLeft, mechanic, goal }: Position): EndReason | null {
  if (status === 'playing') return null;
  if (status === 'won' && goal.isMet) return 'met';
  if (mechanic?.ended) return mechanic.ended;
  return status === 'won' ? 'cleared' : swapsLeft === 0 ? 'swap-limit' : 'no-swap';
}
