/** The two kinds of player in an arena, behind one interface. */
import type { Engine, GameEvent } from '../../../class/engine';
import type { Playthrough } from '../../../class/playthrough';
import { Random } from '../../../class/random';
import type { Terminal } from '../../../class/terminal/terminal';
import { isObject, parseJson } from '../../store/disk';
import { BotProcess, type Fault } from './bot';
import type { Policy } from './part';

/** A game at the moment when an entrant must move. */
export interface Turn {
  readonly game: string;
  readonly mode: string;
  readonly seed: string;
  readonly engine: Engine;
  readonly playthrough: Playthrough;
  /** How many moves have been asked for before this one. */
  readonly number: number;
  readonly events: readonly GameEvent[];
  readonly refused?: string;
}

export interface Entrant {
  readonly name: string;
  move(turn: Turn): string | Promise<string | Fault>;
  finish?(): Promise<void>;
}

const QUOTED_LENGTH = 60;
/** A bot that has never sent a move is broken, and waiting for it in every game would tell nothing more. */
const MOST_FALSE_STARTS = 3;

export function quoted(text: string): string {
  return `"${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}...` : text}"`;
}

export function policyEntrant(name: string, choose: Policy): Entrant {
  let random: Random;
  return {
    name,
    move({ engine, seed, number }) {
      if (number === 0) random = new Random(`policy ${seed}`);
      return choose(engine, random);
    },
  };
}

/** The seed would give away every gem and word to come, so it is left out. */
function stateLine({ game, mode, playthrough, number, events, refused }: Turn): string {
  const { status, score } = playthrough;
  const [view, moves] = [playthrough.view(), playthrough.moves()];
  return JSON.stringify({ game, mode, turn: number, status, score, view, moves, events, refused });
}

function moveIn(line: string): string | Fault {
  const answer = parseJson(line);
  if (isObject(answer) && typeof answer.move === 'string') return answer.move;
  return { cause: 'nonsense', detail: `wrote ${quoted(line)}, where a line like {"move": "wait"} was due` };
}

/** Started once, and again only after a fault that leaves it out of step. */
export class BotEntrant implements Entrant {
  private running?: BotProcess;
  private hasMoved = false;
  private readonly falseStarts: Fault[] = [];

  constructor(
    private readonly terminal: Terminal,
    readonly name: string,
    private readonly command: string,
    private readonly timeoutMs: number,
  ) {}

  async move(turn: Turn): Promise<string | Fault> {
    if (this.falseStarts.length === MOST_FALSE_STARTS) return this.falseStarts[MOST_FALSE_STARTS - 1];
    this.running ??= new BotProcess(this.terminal, this.command, this.timeoutMs);
    const answer = await this.running.ask(stateLine(turn));
    const move = typeof answer === 'string' ? moveIn(answer) : answer;
    if (typeof move === 'string') this.hasMoved = true;
    else {
      this.running.discard();
      this.running = undefined;
      if (!this.hasMoved) this.falseStarts.push(move);
    }
    return move;
  }

  async finish(): Promise<void> {
    await this.running?.finish();
  }
}
