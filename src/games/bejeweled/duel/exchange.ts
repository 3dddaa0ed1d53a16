/** The swaps of one move, the player's and any replies, laid end to end in time. */
import type { DuelEvent, DuelView, PlayedEvent } from '../../../../class/match3/duel/duel';
import type { BejeweledEvent } from '../../../../class/match3/events';
import { MoveAnimation } from '../move-animation';
import { POINTING_MS } from './card';

export interface Shot {
  /** When it is first pointed at, and when its gems move. */
  readonly from: number;
  readonly at: number;
  readonly motion: MoveAnimation;
  readonly before: DuelView;
  readonly after: DuelView;
  readonly played: PlayedEvent;
}

export function shotsOf(start: DuelView, events: readonly DuelEvent[]): Shot[] {
  const { you, level } = start.duel;
  const shots: Shot[] = [];
  let steps: BejeweledEvent[] = [];
  for (const event of events) {
    if (event.type !== 'played') {
      steps.push(event);
      continue;
    }
    const last = shots.at(-1);
    const before = last?.after ?? start;
    const { board, specials, scores, turn, turnsLeft, seat } = event;
    const after = { ...before, board, specials, scores, turn, turnsLeft };
    const motion = new MoveAnimation(
      { ...before, score: before.scores[seat] },
      { ...after, score: scores[seat] },
      steps,
    );
    const from = last ? last.at + last.motion.ms : 0;
    const pointing = you === null || seat === you ? 0 : POINTING_MS[level ? 'computer' : 'person'];
    shots.push({ from, at: from + pointing, motion, before, after, played: event });
    steps = [];
  }
  return shots;
}
