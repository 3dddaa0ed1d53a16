/** Plays every entrant on the same deals. */
import { nextSeed } from '../../../class/random';
import type { Player } from '../../player/player';
import type { LoadedGame } from '../../session/loaded-game';
import type { Setup } from '../../session/setup';
import type { Fault } from './bot';
import type { Entrant } from './entrants';
import { Table } from './table';

export interface Terms {
  readonly setup: Setup;
  readonly firstSeed: string;
  readonly games: number;
  readonly maxMoves: number;
  /** Is given each game as it stands at its end, or at its entrant's fault. */
  onGame?(game: LoadedGame, entrant: number, deal: number): void;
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

  constructor(
    private readonly player: Player,
    readonly terms: Terms,
    private readonly entrants: readonly Entrant[],
    private readonly onProgress: (played: number) => void,
  ) {
    this.tallies = entrants.map(({ name }) => ({ name, scores: [], faults: [], stopped: 0 }));
  }

  async run(): Promise<void> {
    const { setup, firstSeed, games, maxMoves } = this.terms;
    const table = new Table(this.player, setup, () => this.onProgress(this.seeds.length));
    for (let seed = firstSeed; this.seeds.length < games; seed = nextSeed(seed)) {
      const deal = setup.deal(seed);
      for (const [index, entrant] of this.entrants.entries()) {
        const tally = this.tallies[index];
        const { played, fault } = await table.play(entrant, seed, deal, maxMoves);
        tally.scores.push(fault ? 0 : played.playthrough.score);
        if (fault) tally.faults.push({ ...fault, seed });
        else if (played.playthrough.status === 'playing') tally.stopped++;
        this.terms.onGame?.(played, index, this.seeds.length);
      }
      this.seeds.push(seed);
    }
    await Promise.all(this.entrants.map(async (entrant) => entrant.finish?.()));
  }
}
