/** Has one entrant play one deal. */
import { breathe } from '../../../class/clock';
import { isRefusal, type GameEvent } from '../../../class/engine';
import { Playthrough } from '../../../class/playthrough';
import type { Player } from '../../player/player';
import type { LoadedGame } from '../../session/loaded-game';
import { headerOf, type Setup } from '../../session/setup';
import type { Fault } from './bot';
import { quoted, type Entrant } from './entrants';

/** Under a time limit every move takes this long, so that a result does not depend on the machine. */
export const MS_PER_MOVE = 2000;
/** Between slices, signals are heard and progress is shown. */
const SLICE_MS = 100;

export class Table {
  private sliceBegan: number;

  constructor(
    private readonly player: Player,
    private readonly setup: Setup,
    private readonly onSlice?: () => void,
  ) {
    this.sliceBegan = player.clock.now();
  }

  /** The game is as it stood at its end, at the limit on moves, or at the entrant's fault. */
  async play(
    entrant: Entrant,
    seed: string,
    deal: unknown,
    maxMoves: number,
  ): Promise<{ played: LoadedGame; fault?: Fault }> {
    const { game, mode } = this.setup;
    const engine = game.engine(structuredClone(deal));
    const playthrough = new Playthrough(engine);
    const header = headerOf(this.setup, this.player.store.newId(), seed, deal);
    const played = { game, header, playthrough };
    let last: { events: readonly GameEvent[]; refused?: string } = { events: playthrough.opening };
    for (let number = 0; number < maxMoves && playthrough.status === 'playing'; number++) {
      if (this.player.clock.now() - this.sliceBegan > SLICE_MS) await this.endSlice();
      const move = await entrant.move({ game: game.name, mode, seed, engine, playthrough, number, ...last });
      if (typeof move !== 'string') return { played, fault: move };
      const outcome = playthrough.play(move, playthrough.now + (playthrough.deadline === undefined ? 0 : MS_PER_MOVE));
      if (playthrough.assisted)
        return { played, fault: { cause: 'helped', detail: `played ${quoted(move)}, which counts as help` } };
      if (!isRefusal(outcome)) last = { events: outcome };
      // Where the moves cannot be listed, trying one is the only way to learn whether it is legal.
      else if (playthrough.moves() === null) last = { events: outcome.events ?? [], refused: outcome.refused };
      else
        return {
          played,
          fault: { cause: 'illegal', detail: `played ${quoted(move)}: ${outcome.refused.replace(/\.$/, '')}` },
        };
    }
    return { played };
  }

  private async endSlice(): Promise<void> {
    this.onSlice?.();
    await breathe(this.player.clock);
    this.sliceBegan = this.player.clock.now();
  }
}
