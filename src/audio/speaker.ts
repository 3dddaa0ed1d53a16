import { atExit } from '../../class/terminal/shutdown';
import { info } from '../log';
import type { Output } from './outputs';
import type { Player } from './players';
import { synthesize, type Note } from './synth';

/** Plays notes through the first player that works, moving on to the next whenever one fails. */
export class Speaker {
  /** The players that have not failed yet. */
  private readonly candidates: Player[];
  private output?: Output;
  private forgetExit?: () => void;

  /** `onSilenced` is called once, when the last player has failed. */
  constructor(
    players: readonly Player[],
    private readonly onSilenced: () => void,
  ) {
    this.candidates = [...players];
  }

  /** Starts a player. Call it well before the first note, which would otherwise wait for it. */
  open(): void {
    const [player] = this.candidates;
    if (this.output || !player) return;
    this.forgetExit = atExit(() => this.close());
    this.output = player.open(() => this.tryNext());
    info(`sound: starting ${player.command}`);
  }

  /**
   * Plays in place of whatever is sounding, if the speaker is open. `whole` promises that nothing else will be
   * played before these notes end, which keeps them unbroken on a busy machine.
   */
  play(notes: readonly Note[], whole = false): void {
    this.output?.play(synthesize(notes), whole);
  }

  close(): void {
    this.forgetExit?.();
    this.output?.close();
    this.output = undefined;
  }

  private tryNext(): void {
    this.close();
    this.candidates.shift();
    if (this.candidates.length > 0) this.open();
    else this.onSilenced();
  }
}
