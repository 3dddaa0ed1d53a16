import type { Terminal } from '../../class/terminal/terminal';
import type { Output } from './outputs';
import type { SoundPlayer } from './players';
import { synthesize, type Cue } from './synth';

/** Plays notes through the first player that works, moving on to the next whenever one fails. */
export class Speaker {
  /** The players that have not failed yet. */
  private readonly candidates: SoundPlayer[];
  private output?: Output;
  private forgetExit?: () => void;

  /** Called once, when the last player has failed. */
  onSilenced?: () => void;

  constructor(
    players: readonly SoundPlayer[],
    private readonly terminal: Terminal,
    private readonly log: { info(message: string): void },
  ) {
    this.candidates = [...players];
  }

  /** Whether every player has failed. */
  get silenced(): boolean {
    return this.candidates.length === 0;
  }

  /** Starts a player. Call it well before the first note, which would otherwise wait for it. */
  open(): void {
    const [player] = this.candidates;
    if (this.output || !player) return;
    this.forgetExit = this.terminal.atExit(() => this.close());
    this.output = player.open(() => this.tryNext());
    this.log.info(`sound: starting ${player.command}`);
  }

  /** Plays if the speaker is open. */
  play({ notes, manner = 'mixed' }: Cue): void {
    this.output?.play(synthesize(notes), manner);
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
    else this.onSilenced?.();
  }
}
