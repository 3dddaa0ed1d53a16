/** The day's games, the same for everyone: each is dealt from its name and the date alone. */
import { atExit } from '../../class/terminal/shutdown';
import { cleanLine } from '../../class/drawing/text';
import type { Game } from '../contract/game';
import { localDate, streaks } from '../store/dates';
import type { Result } from '../store/results';
import { Summary } from '../store/summary';
import { makeSetup } from './setup';
import type { Series } from './series';
import { Session, type Storage } from './session';

/** Each game of the daily, with the attempt that counts for `date` if there is one. */
export function dailyProgress(
  games: readonly Game[],
  date: string,
  summary = new Summary(),
): { game: Game; result?: Result }[] {
  const results = summary.dailyResults(date);
  return games
    .filter((game) => game.daily)
    .map((game) => ({ game, result: results.find((result) => result.game === game.name) }));
}

export function shareText(games: readonly Game[], date: string): string | undefined {
  const summary = new Summary();
  const progress = dailyProgress(games, date, summary);
  const titleWidth = Math.max(...progress.map(({ game }) => game.title.length));
  const lines = progress.flatMap(({ game, result }) => {
    if (!result?.daily) return [];
    const helped = result.marks.includes('assisted') ? ', assisted' : '';
    return `${game.title.padEnd(titleWidth)} ${cleanLine(result.daily.share)}${helped}`;
  });
  if (lines.length === 0) return undefined;
  const { current } = streaks(
    summary.streakDates.filter((day) => day <= date),
    date,
  );
  return [`Terminal Arcade daily ${date}`, ...lines, ...(current > 1 ? [`🔥 ${current}-day streak`] : [])].join('\n');
}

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

  share(): string | undefined {
    return this.options.storage.stored ? shareText(this.games, this.date) : undefined;
  }

  /** Leaves the result in the terminal when the program ends. Only the last daily played is printed. */
  printAtExit(): this {
    forgetPrinting?.();
    forgetPrinting = atExit(() => {
      const text = this.share();
      if (text) process.stdout.write(`${text}\n`);
    });
    return this;
  }

  private open(game: Game, fresh = false): Session {
    const { storage, plain } = this.options;
    return Session.open(makeSetup({ game, daily: this.date, askedOn: this.askedOn, plain }), storage, fresh);
  }
}
