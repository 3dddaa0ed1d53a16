/** A computer player shares the board, and answers each swap with its own. The first to the target wins. */
import * as v from 'valibot';
import type { Random } from '../../random';
import type { Board } from '../board/board';
import { swapNames, type Swap } from '../board/cells';
import { chooseSwap, COMPUTER_NAMES, SKILLS, skillSchema, type Skill } from '../duel/computer';
import { adviserForTwo, earnsAnother } from '../duel/replies';
import { clearEvent, type BejeweledEvent, type ClearEvent, type EndReason } from '../events';
import type { Position } from '../rules/position';
import type { Adviser } from '../solver/advice';
import { whole, type Mechanic, type MechanicState, type Step } from './mechanic';

export interface RivalsSwap {
  swap: [string, string];
  steps: ClearEvent[];
  points: number;
}

export interface Types {
  /** `headStart` is the points that the rival begins with. */
  numbers: Skill & { readonly target: number; readonly headStart: number };
  /** `scores` are the player's and the rival's. Between moves it is always the player's `turn`, which is 0. */
  fields: { rival: { name: string; level: number; target: number }; scores: number[]; turn: number };
  /** The rival's steps are inside its `reply`, since the points of a move's own events are the player's. */
  event: { type: 'again' } | { type: 'reply'; name: string; swaps: RivalsSwap[] };
  ending: 'outscored';
}

class Race implements MechanicState {
  readonly points = 0;
  private goesAgain = false;

  constructor(
    private readonly rules: Types['numbers'],
    public progress: number,
    private rivalsScore: number,
    public addedSwaps = 0,
  ) {}

  get ended(): EndReason | null {
    return this.rivalsScore >= this.rules.target ? 'outscored' : null;
  }

  get adviser(): Adviser {
    const { target } = this.rules;
    return adviserForTwo({ hasReply: true, needs: [target - this.progress, target - this.rivalsScore] }, this.name);
  }

  clone(): Race {
    return new Race(this.rules, this.progress, this.rivalsScore, this.addedSwaps);
  }

  onStep(step: Step, _board: Board, events?: BejeweledEvent[]): void {
    const isOn = this.progress < this.rules.target;
    this.progress += step.points;
    if (!isOn || !earnsAnother(step)) return;
    this.goesAgain = true;
    this.addedSwaps++;
    events?.push({ type: 'again' });
  }

  /** A rival with no swap misses its turn, and the board is then shuffled as usual. */
  afterSwap(position: Position, random: Random, events?: BejeweledEvent[]): void {
    const { board, legal } = position;
    const { target } = this.rules;
    const swaps: RivalsSwap[] = [];
    let isUp = !this.goesAgain && position.swapsLeft !== 0;
    this.goesAgain = false;
    while (isUp && !this.ended && board.findSwaps(legal).size > 0) {
      const needs = [target - this.rivalsScore, target - this.progress] as const;
      const played = this.play(
        position,
        chooseSwap(position, this.rules, random, { hasReply: true, needs }, swaps.length),
      );
      isUp = earnsAnother(played.steps[0]);
      swaps.push(played);
    }
    if (swaps.length > 0) events?.push({ type: 'reply', name: this.name, swaps });
  }

  view(): Types['fields'] {
    const { level, target } = this.rules;
    return { rival: { name: this.name, level, target }, scores: [this.progress, this.rivalsScore], turn: 0 };
  }

  /** Its adviser does the weighing, and gives the reasons. */
  worth(): number {
    return 0;
  }

  merits(): string[] {
    return [];
  }

  private get name(): string {
    return COMPUTER_NAMES[this.rules.level - 1];
  }

  private play(position: Position, swap: Swap): RivalsSwap {
    const steps: ClearEvent[] = [];
    const points = position.playForAnother(swap, (step) => steps.push(clearEvent(step, position.board, 1)));
    this.rivalsScore += points;
    return { swap: swapNames(swap), steps, points };
  }
}

export const duel: Mechanic<Types> = {
  numbers: { ...SKILLS[0], target: 3000, headStart: 0 },
  stakes: 1,
  schema: () => v.object({ ...skillSchema(), target: whole(1), headStart: whole(0) }),
  start: (rules, _board, _random, view) =>
    new Race(rules, view?.scores?.[0] ?? 0, view?.scores?.[1] ?? rules.headStart),
};
