/** A game's moves in few digits: each by its place among the likely ones, with a time that may be rounded down. */
import { isRefusal } from '../../../class/engine';
import type { Playthrough } from '../../../class/playthrough';
import { fingerprint } from '../../../class/random';
import { rewound, type LoadedGame } from '../../session/loaded-game';
import type { DigitReader, DigitWriter } from './digits';

/** By how many tenths each gap between moves that can be written exceeds the last. 0 is for exact times. */
export const GRAINS = [0, 1, 3, 10, 40];
/** A grain that leaves the times out, for a game with no clock. */
export const NO_TIMES = -1;
const TRAIL_HASHES = 36 ** 4;
const GAP_MS = { shortest: 150, longest: 60_000 };
const MOST_MOVES = 5000;
const MOST_DEADLINES = 100_000;

function gapsOf(grain: number): number[] | undefined {
  if (grain === 0) return undefined;
  const gaps = [0];
  if (grain === NO_TIMES) return gaps;
  for (let gap = GAP_MS.shortest; gap <= GAP_MS.longest; gap += Math.floor((gap * grain) / 10)) gaps.push(gap);
  return gaps;
}

/** How an unlikely move may begin: as a likely one does, which saves spelling "guess", or with nothing. */
function beginningsOf(likely: readonly string[]): string[] {
  return [...new Set([...likely.map((move) => move.slice(0, move.indexOf(' ') + 1)).filter(Boolean), ''])];
}

function spell(out: DigitWriter, move: string, likely: readonly string[]): void {
  const beginnings = beginningsOf(likely);
  const index = beginnings.findIndex((beginning) => move.startsWith(beginning));
  out.choice(index, beginnings.length);
  out.text(move.slice(beginnings[index].length));
}

function readSpelt(digits: DigitReader, likely: readonly string[]): string {
  const beginnings = beginningsOf(likely);
  return beginnings[digits.choice(beginnings.length)] + digits.text();
}

/** A game that is being played from a code, or into one. */
class CodedGame {
  /** All that the deal showed of itself. Another deal would leave another trail. */
  private readonly trail: unknown[] = [];
  private readonly playthrough: Playthrough;
  private readonly gaps?: number[];

  constructor(
    private readonly fresh: LoadedGame,
    grain: number,
  ) {
    this.playthrough = fresh.playthrough;
    this.gaps = gapsOf(grain);
  }

  get hash(): number {
    return parseInt(fingerprint(JSON.stringify(this.trail)), 36) % TRAIL_HASHES;
  }

  /** Throws if rounding the times has made a move impossible. */
  write(out: DigitWriter, { log }: Playthrough): void {
    const { gaps, playthrough } = this;
    const moves = log.filter(({ move }) => move !== 'wait');
    if (moves.length > MOST_MOVES) throw new RangeError('it has too many moves');
    out.number(moves.length);
    for (const { at, move } of moves) {
      const gap = at - playthrough.now;
      const step = gaps?.findLastIndex((length) => length <= gap) ?? 0;
      if (gaps) out.choice(step, gaps.length);
      else out.number(gap);
      this.play(gaps?.[step] ?? gap, (likely) => {
        const index = likely.findIndex((other) => other.toLowerCase() === move.toLowerCase());
        out.choice(index + 1, likely.length + 1);
        if (index < 0) spell(out, move, likely);
        return likely[index] ?? move;
      });
    }
    this.runOutClock();
  }

  read(digits: DigitReader): void {
    const count = digits.number();
    if (count > MOST_MOVES) throw new RangeError('it has too many moves');
    for (let played = 0; played < count; played++) {
      const gap = this.gaps ? this.gaps[digits.choice(this.gaps.length)] : digits.number();
      this.play(gap, (likely) => likely[digits.choice(likely.length + 1) - 1] ?? readSpelt(digits, likely));
    }
    this.runOutClock();
  }

  private play(gap: number, choose: (likely: readonly string[]) => string): void {
    const { playthrough } = this;
    const { game, header } = this.fresh;
    const at = playthrough.now + gap;
    if (at >= (playthrough.deadline ?? Infinity)) playthrough.play('wait', at, false);
    const legal = playthrough.moves()?.toSorted() ?? [];
    const likely = game.racing?.likelyMoves?.(playthrough.view(), header.deal, legal) ?? legal;
    const outcome = playthrough.play(choose(likely), at, false);
    if (isRefusal(outcome)) throw new RangeError(outcome.refused);
    this.trail.push(likely, playthrough.score);
  }

  /** Waits are left out of a code: a game that is still on after its last move was ended by its clock. */
  private runOutClock(): void {
    const { playthrough } = this;
    for (let count = 0; playthrough.deadline !== undefined && count < MOST_DEADLINES; count++)
      playthrough.play('wait', playthrough.deadline, false);
    if (playthrough.status === 'playing') throw new RangeError('its game does not end');
    this.trail.push(playthrough.score);
  }
}

/** Writes a game as moves on `fresh`, its deal. Says whether it ends the same with times of this grain, one of `grains`. */
export function writeMoves(
  out: DigitWriter,
  played: Playthrough,
  fresh: LoadedGame,
  grain: number,
  grains = GRAINS,
): boolean {
  const again = rewound(fresh);
  const coded = new CodedGame(again, grain);
  out.choice(grains.indexOf(grain), grains.length);
  try {
    coded.write(out, played);
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
  out.choice(coded.hash, TRAIL_HASHES);
  return again.playthrough.score === played.score && again.playthrough.status === played.status;
}

/** Plays them on `fresh` again. Throws a RangeError if they were made on another deal. */
export function readMoves(digits: DigitReader, fresh: LoadedGame, grains = GRAINS): LoadedGame {
  const again = rewound(fresh);
  const coded = new CodedGame(again, grains[digits.choice(grains.length)]);
  coded.read(digits);
  if (digits.choice(TRAIL_HASHES) !== coded.hash) throw new RangeError('it is of another deal');
  return again;
}

/** Times are rounded no more than it takes to come within `wanted` characters. Failing that, it gives the shortest. */
export function finestWithin(
  wanted: number,
  encode: (grain: number) => string | undefined,
  grains = GRAINS,
): string | undefined {
  let shortest: string | undefined;
  for (const grain of grains) {
    const text = encode(grain);
    if (text && text.length < (shortest?.length ?? Infinity)) shortest = text;
    if (shortest && shortest.length <= wanted) break;
  }
  return shortest;
}
