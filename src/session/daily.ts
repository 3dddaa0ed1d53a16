/** The day's games, the same for everyone: each is dealt from its name and the date alone. */
import { atExit } from '../../class/terminal/shutdown';
import type { Game } from '../contract/game';
import { localDate } from '../store/dates';
import { dailyProgress, daySentences, daySummary, shareText, type DaySummary } from './daily-verdict';
import { makeSetup } from './setup';
import type { Series } from './series';
import { Session, type Storage } from './session';

let forgetPrinting: (() => void) | undefined;

export class Daily implements Series {
  /** Fixed now, so that a daily begun before midnight counts to its end. */
  private readonly askedOn = localDate();
  private readonly queue: Game[];

  /** Plays `chosen`, or else the games not yet played on `date`, or else all of them again as practice. */
  constructor(
    private readonly games: readonly Game[],
    private readonly date: string,
    private readonly options: { storage: Storage; plain?: boolean; fresh?: boolean; chosen?: readonly Game[] },
  ) {
    const progress = dailyProgress(games, date);
    const waiting = progress.filter(({ result }) => !result || !options.storage.stored);
    this.queue = [...(options.chosen ?? (waiting.length > 0 ? waiting : progress).map(({ game }) => game))];
  }

  first(): Session {
    return this.open(this.queue[0], this.options.fresh);
  }

  after(finished: Session): ReturnType<Series['after']> {
    const game = this.queue[this.queue.indexOf(finished.game) + 1];
    return game && { title: game.title, open: () => this.open(game) };
  }

  verdict(): DaySummary | undefined {
    return this.options.storage.stored ? daySummary(this.games, this.date) : undefined;
  }

  /** Leaves the result in the terminal when the program ends. Only the last daily played is printed. */
  printAtExit(): this {
    forgetPrinting?.();
    forgetPrinting = atExit(() => {
      const verdict = this.verdict();
      const text = verdict && (this.options.plain ? daySentences(verdict).join('\n') : shareText(verdict));
      if (text) process.stdout.write(`${text}\n`);
    });
    return this;
  }

  private open(game: Game, fresh = false): Session {
    const { storage, plain } = this.options;
    return Session.open(makeSetup({ game, daily: this.date, askedOn: this.askedOn, plain }), storage, fresh);
  }
}
