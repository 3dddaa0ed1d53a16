import { Random } from '../../random';
import { boardFor } from '../deal';
import { POLICIES, type Policy, type PolicyName } from './policies';
import { Position } from '../rules/position';
import { MODES, type ModeName } from '../modes';
import { Refill } from '../board/refill';
import type { Rules } from '../rules/rules';

/** A program takes no time to move, so against a clock it is charged a brisk player's. */
const MS_PER_SWAP = 2000;
const BUCKETS = 1024;

export interface SimulationSetup {
  readonly mode: ModeName;
  readonly policy: PolicyName;
  readonly fruits: number;
  readonly seed: string;
  readonly maxMoves: number;
  /** Without this, the quests are played in turn. */
  readonly quest?: number;
}

/** Counts scores in a fixed number of buckets, which double in width whenever a score falls beyond them. */
export class Histogram {
  width = 50;
  readonly counts = new Float64Array(BUCKETS);

  add(score: number): void {
    const { counts } = this;
    for (; score >= this.width * BUCKETS; this.width *= 2) {
      for (let index = 0; index < BUCKETS / 2; index++) counts[index] = counts[2 * index] + counts[2 * index + 1];
      counts.fill(0, BUCKETS / 2);
    }
    counts[Math.floor(score / this.width)]++;
  }
}

/** Plays game after game by a policy, and keeps only totals. */
export class Simulation {
  games = 0;
  wins = 0;
  moves = 0;
  score = 0;
  steps = 0;
  gems = 0;
  readonly histogram = new Histogram();
  /** How many games lasted each number of swaps. */
  private readonly lengths = new Map<number, number>();
  private readonly rules: Rules;
  private readonly policy: Policy;
  private readonly refill: Refill;
  private readonly choices: Random;
  private position: Position;

  constructor(private readonly setup: SimulationSetup) {
    this.rules = { ...MODES[setup.mode].rules, fruits: setup.fruits };
    this.policy = POLICIES[setup.policy];
    this.refill = new Refill(new Random(`gems ${setup.seed}`), setup.fruits);
    this.choices = new Random(`choices ${setup.seed}`);
    this.position = this.deal();
  }

  get medianMoves(): number {
    let seen = 0;
    const middle = [...this.lengths].sort(([a], [b]) => a - b).find(([, games]) => (seen += games) >= this.games / 2);
    return middle?.[0] ?? 0;
  }

  /** Plays until `games` are finished in all, or it has made `moves` more. A game left unfinished goes on next time. */
  run(games: number, moves: number): void {
    for (const last = this.moves + moves; this.moves < last && this.games < games;) this.playMove();
  }

  private playMove(): void {
    const { position } = this;
    position.play(this.policy(position, this.choices));
    this.moves++;
    this.steps += position.cascade.steps;
    this.gems += position.cascade.gems;
    if (this.isFinished(position)) this.nextGame();
  }

  /** It also lets the time until the next swap pass. */
  private isFinished(position: Position): boolean {
    const { swaps } = position.tally;
    const next = (swaps + 1) * MS_PER_SWAP;
    if (position.legal.size === 0 || swaps === this.setup.maxMoves) return true;
    if (!position.mechanic) return swaps === this.rules.swapLimit || next >= (position.deadline ?? Infinity);
    while (position.status === 'playing' && next >= (position.deadline ?? Infinity)) position.expire();
    return position.status !== 'playing';
  }

  private nextGame(): void {
    const { score, swaps } = this.position.tally;
    this.lengths.set(swaps, (this.lengths.get(swaps) ?? 0) + 1);
    this.games++;
    if (this.position.status === 'won') this.wins++;
    this.score += score;
    this.histogram.add(score);
    this.position = this.deal();
  }

  private deal(): Position {
    const { goal, quests } = MODES[this.setup.mode];
    const rules = quests?.rulesAt(this.setup.quest ?? (this.games % quests.count) + 1) ?? this.rules;
    const refill = quests ? new Refill(this.refill.random, rules.fruits) : this.refill;
    const { boards } = goal;
    const board = boards?.at((this.games % boards.count) + 1) ?? boardFor(rules, refill.random);
    return Position.opening({ rules, goal }, board, refill);
  }
}
