import { refuse, splitMove, type Engine, type Outcome, type Status } from './engine';
import { Random } from './random';

/** In reading order: green and red above, yellow and blue below. */
export const PADS: readonly Pad[] = ['green', 'red', 'yellow', 'blue'];

export type Pad = 'green' | 'red' | 'yellow' | 'blue';
export type SimonMode = 'classic' | 'latest' | 'reverse' | 'toy' | 'add' | 'knockout';

export interface SimonDeal {
  readonly mode: SimonMode;
  readonly seed: string;
  /** The colours that Simon gives first, before any are drawn from the seed. */
  readonly opening: readonly Pad[];
  readonly players: number;
  /** The length that wins, if any does. */
  readonly goal: number | null;
  /** The time allowed for each press, if it is limited. */
  readonly pressMs: number | null;
}

export type SimonEvent =
  /** `colors` is what lights up, which in `latest` is less than the `level` asked for. */
  | { type: 'show'; colors: Pad[]; level: number }
  | { type: 'press'; color: Pad }
  | { type: 'repeated'; colors: Pad[] }
  | { type: 'add'; color: Pad; player: number }
  | { type: 'mistake'; pressed: Pad; due: Pad }
  | { type: 'timeout'; due: Pad }
  | { type: 'out'; color: Pad; player: number }
  | { type: 'win'; color: Pad };

export interface SimonView {
  mode: SimonMode;
  /** The length now asked for. */
  level: number;
  /** Right presses so far this round. */
  entered: number;
  goal: number | null;
  /** Milliseconds left for the next press. */
  timeLeft: number | null;
  players: number;
  /** The pads that are in play. */
  pads: Pad[];
  /** In `add`: whose turn it is, from 1, and whether the next press is the new colour. */
  player?: number;
  adding?: boolean;
  /** In `knockout`: the player of each pad that is in play, and at the end the one who is left. */
  owners?: Partial<Record<Pad, number>>;
  winner?: number;
  /** Only once the game has ended. */
  sequence?: Pad[];
}

/** The length that wins at each of the toy's skill levels. */
export const SKILL_GOALS = [8, 14, 20, 31];

const USUAL_RULES: Partial<Record<SimonMode, Partial<SimonDeal>>> = {
  toy: { goal: SKILL_GOALS[0], pressMs: 3000 },
  add: { goal: 31, players: 2 },
  knockout: { players: 2 },
};

/** Fills in what is left out with the mode's usual rules. */
export function completeDeal(given: Partial<SimonDeal>): SimonDeal {
  const { mode = 'classic', seed = '', opening = [] } = given;
  const usual = USUAL_RULES[mode] ?? {};
  const { players = usual.players ?? 1, goal = usual.goal ?? null, pressMs = usual.pressMs ?? null } = given;
  return { mode, seed, opening, players, goal, pressMs };
}

/** The rules of Simon in all its modes. */
export class Simon implements Engine<SimonView, SimonEvent> {
  private readonly deal: SimonDeal;
  private readonly random: Random;
  private readonly opening: Pad[];
  private pads: Pad[];
  private sequence: Pad[] = [];
  private entered = 0;
  private longest = 0;
  private state: Status = 'playing';
  private lookedTwice = false;
  private waitingSince = 0;

  constructor(deal: Partial<SimonDeal> = {}) {
    this.deal = completeDeal(deal);
    this.random = new Random(this.deal.seed);
    // Three players cannot share four pads fairly, so they play without the last.
    this.pads = PADS.slice(0, this.deal.mode === 'knockout' && this.deal.players === 3 ? 3 : PADS.length);
    this.opening = [...this.deal.opening];
  }

  get status(): Status {
    return this.state;
  }

  /** The longest sequence repeated. */
  get score(): number {
    return this.longest;
  }

  get assisted(): boolean {
    return this.lookedTwice;
  }

  get deadline(): number | undefined {
    const { pressMs } = this.deal;
    return pressMs === null || !this.underWay ? undefined : this.waitingSince + pressMs;
  }

  start(): Outcome<SimonEvent> {
    return this.sequence.length > 0 ? refuse('The game has already begun.') : this.nextSequence();
  }

  /** Makes the sequence one longer and shows it. `start` and the last press of each round do this by themselves. */
  nextSequence(): Outcome<SimonEvent> {
    return this.state === 'playing' ? [this.lengthen()] : this.refuseOutsideGame();
  }

  press(color: Pad, now = this.waitingSince): Outcome<SimonEvent> {
    if (!this.underWay) return this.refuseOutsideGame();
    if (!PADS.includes(color)) return refuse('Press one of green, red, yellow and blue.');
    if (!this.pads.includes(color)) return refuse(`The ${color} pad is out of the game.`);
    if (now >= (this.deadline ?? Infinity)) return this.expire();
    this.waitingSince = now;
    if (this.adding) return this.add(color);
    const { due } = this;
    if (color !== due) return [{ type: 'mistake', pressed: color, due }, ...this.miss()];
    this.entered++;
    return [{ type: 'press', color }, ...(this.entered === this.sequence.length ? this.finishRound(color) : [])];
  }

  /** Shows the whole sequence again and starts the round over. After the first round, that counts as help. */
  look(now = this.waitingSince): Outcome<SimonEvent> {
    if (!this.underWay) return this.refuseOutsideGame();
    this.lookedTwice ||= this.longest > 0;
    this.entered = 0;
    this.waitingSince = now;
    return [this.show(this.sequence)];
  }

  play(move: string, now = this.waitingSince): Outcome<SimonEvent> {
    const { verb, rest } = splitMove(move);
    if (verb === 'press') return this.press(rest.toLowerCase() as Pad, now);
    if (verb === 'look' && rest === '') return this.look(now);
    return refuse('That is not a move. Use press with green, red, yellow or blue, or look.');
  }

  expire(): SimonEvent[] {
    this.state = 'over';
    return [{ type: 'timeout', due: this.due }];
  }

  resign(): SimonEvent[] {
    this.state = 'over';
    return [];
  }

  view(now = this.waitingSince): SimonView {
    const { mode, goal, players } = this.deal;
    const { deadline, entered, pads, sequence } = this;
    const timeLeft = deadline === undefined ? null : Math.max(0, deadline - now);
    return {
      ...{ mode, level: sequence.length, entered, goal, timeLeft, players, pads: [...pads] },
      ...(mode === 'add' && { player: this.player, adding: this.adding }),
      ...(mode === 'knockout' && { owners: Object.fromEntries(pads.map((pad) => [pad, this.ownerOf(pad)])) }),
      ...(mode === 'knockout' && this.onePlayerLeft && { winner: this.ownerOf(pads[0]) }),
      ...(this.state !== 'playing' && { sequence: [...sequence] }),
    };
  }

  moves(): string[] {
    return this.underWay ? this.pads.map((pad) => `press ${pad}`) : [];
  }

  private get underWay(): boolean {
    return this.state === 'playing' && this.sequence.length > 0;
  }

  private get due(): Pad {
    const { sequence, entered } = this;
    return sequence[this.deal.mode === 'reverse' ? sequence.length - 1 - entered : entered];
  }

  /** Only `add` lets a round stand complete: its player still owes a colour. */
  private get adding(): boolean {
    return this.underWay && this.entered === this.sequence.length;
  }

  /** In `add` each turn makes the sequence one longer, so its length says whose turn it is. */
  private get player(): number {
    return (Math.max(0, this.sequence.length - 1) % this.deal.players) + 1;
  }

  private get onePlayerLeft(): boolean {
    return this.pads.every((pad) => this.ownerOf(pad) === this.ownerOf(this.pads[0]));
  }

  /** Two players get the left pads and the right pads. */
  private ownerOf(pad: Pad): number {
    return (PADS.indexOf(pad) % this.deal.players) + 1;
  }

  private refuseOutsideGame(): Outcome<SimonEvent> {
    return refuse(this.state === 'playing' ? 'The game has not begun. Start it first.' : 'The game has ended.');
  }

  private show(colors: readonly Pad[]): SimonEvent {
    return { type: 'show', colors: [...colors], level: this.sequence.length };
  }

  private lengthen(): SimonEvent {
    const given = this.opening.shift();
    const color = given && this.pads.includes(given) ? given : this.random.pick(this.pads);
    this.sequence.push(color);
    this.entered = 0;
    return this.show(this.deal.mode === 'latest' ? [color] : this.sequence);
  }

  private add(color: Pad): SimonEvent[] {
    const { player } = this;
    this.sequence.push(color);
    this.entered = 0;
    return [{ type: 'add', color, player }];
  }

  private finishRound(lastPress: Pad): SimonEvent[] {
    const { sequence, deal } = this;
    const repeated: SimonEvent = { type: 'repeated', colors: [...sequence] };
    this.longest = Math.max(this.longest, sequence.length);
    if (sequence.length >= (deal.goal ?? Infinity)) return [repeated, this.win(lastPress)];
    return deal.mode === 'add' ? [repeated] : [repeated, this.lengthen()];
  }

  private miss(): SimonEvent[] {
    if (this.deal.mode !== 'knockout') {
      this.state = 'over';
      return [];
    }
    const { due } = this;
    const out: SimonEvent = { type: 'out', color: due, player: this.ownerOf(due) };
    this.pads = this.pads.filter((pad) => pad !== due);
    if (this.onePlayerLeft) return [out, this.win(this.pads[0])];
    this.sequence = [];
    return [out, this.lengthen()];
  }

  private win(color: Pad): SimonEvent {
    this.state = 'won';
    return { type: 'win', color };
  }
}
