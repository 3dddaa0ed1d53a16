/** Plays every entrant on the same deals. */
import { isRefusal, type GameEvent } from '../../class/engine';
import { Playthrough } from '../../class/playthrough';
import { nextSeed, Random } from '../../class/random';
import type { Setup } from '../session/setup';
import type { Fault } from './bot';
import { quoted, type Entrant } from './entrants';

/** Under a time limit every move takes this long, so that a result does not depend on the machine. */
export const MS_PER_MOVE = 2000;
/** Between slices, signals are heard and progress is shown. */
const SLICE_SECONDS = 0.1;

export interface Terms {
  readonly setup: Setup;
  readonly firstSeed: string;
  readonly games: number;
  readonly maxMoves: number;
}

/** What one entrant made of the deals. */
export interface Tally {
  readonly name: string;
  readonly scores: number[];
  readonly faults: (Fault & { readonly seed: string })[];
  /** Games that reached the limit on moves, and count as they stood. */
  stopped: number;
}

export class Contest {
  readonly seeds: string[] = [];
  readonly tallies: Tally[];
  private sliceBegan = process.uptime();

  constructor(
    readonly terms: Terms,
    private readonly entrants: readonly Entrant[],
    private readonly onProgress: (played: number) => void,
  ) {
    this.tallies = entrants.map(({ name }) => ({ name, scores: [], faults: [], stopped: 0 }));
  }

  async run(): Promise<void> {
    const { setup, firstSeed, games } = this.terms;
    for (let seed = firstSeed; this.seeds.length < games; seed = nextSeed(seed)) {
      const deal = setup.dealer(seed, new Random(`deal ${seed}`));
      for (const [index, entrant] of this.entrants.entries()) {
        const tally = this.tallies[index];
        const result = await this.play(entrant, seed, structuredClone(deal));
        const isFault = 'cause' in result;
        tally.scores.push(isFault ? 0 : result.score);
        if (isFault) tally.faults.push({ ...result, seed });
        else if (result.status === 'playing') tally.stopped++;
      }
      this.seeds.push(seed);
    }
    await Promise.all(this.entrants.map(async (entrant) => entrant.finish?.()));
  }

  private async play(entrant: Entrant, seed: string, deal: unknown): Promise<Playthrough | Fault> {
    const { setup, maxMoves } = this.terms;
    const engine = setup.game.engine(deal);
    const playthrough = new Playthrough(engine);
    const table = { game: setup.game.name, mode: setup.mode, seed, engine, playthrough };
    let last: { events: readonly GameEvent[]; refused?: string } = { events: playthrough.opening };
    for (let number = 0; number < maxMoves && playthrough.status === 'playing'; number++) {
      if (process.uptime() - this.sliceBegan > SLICE_SECONDS) await this.endSlice();
      const move = await entrant.move({ ...table, number, ...last });
      if (typeof move !== 'string') return move;
      const outcome = playthrough.play(move, playthrough.now + (playthrough.deadline === undefined ? 0 : MS_PER_MOVE));
      if (playthrough.assisted) return { cause: 'helped', detail: `played ${quoted(move)}, which counts as help` };
      if (!isRefusal(outcome)) last = { events: outcome };
      // Where the moves cannot be listed, trying one is the only way to learn whether it is legal.
      else if (playthrough.moves() === null) last = { events: outcome.events ?? [], refused: outcome.refused };
      else return { cause: 'illegal', detail: `played ${quoted(move)}: ${outcome.refused.replace(/\.$/, '')}` };
    }
    return playthrough;
  }

  private async endSlice(): Promise<void> {
    this.onProgress(this.seeds.length);
    await new Promise(setImmediate);
    this.sliceBegan = process.uptime();
  }
}
