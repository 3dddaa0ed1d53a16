/** The day's games, the same for everyone: each is dealt from its name and the date alone. */
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import type { Series } from '../../session/feature';
import { Session, type OpenOptions } from '../../session/session';
import { Summary } from '../../store/summary';
import { dailyRequest } from './attempt';
import { dailyProgress, daySentences, daySummary, shareText, type DaySummary } from './day-summary';
import { copyResult, showResult } from './result-page';

/** Withdraws the result that is to be printed as a player leaves. */
const forgetPrinting = new WeakMap<Player, () => void>();

export class Daily implements Series {
  /** Fixed now, so that a daily begun before midnight counts to its end. */
  private readonly askedOn: string;
  private readonly queue: Game[];

  /** Plays `chosen`, or else the games not yet played on `date`, or else all of them again as practice. */
  constructor(
    private readonly arcade: Arcade,
    private readonly date: string,
    chosen?: Game,
  ) {
    const { store, keepsGames } = arcade.player;
    const progress = dailyProgress(arcade.games, date, new Summary(store));
    const waiting = progress.filter(({ result }) => !result || !keepsGames);
    this.askedOn = store.today;
    this.queue = chosen ? [chosen] : (waiting.length > 0 ? waiting : progress).map(({ game }) => game);
  }

  first(options?: OpenOptions): Session {
    return this.open(this.queue[0], options);
  }

  after(finished: Session): ReturnType<Series['after']> {
    const game = this.queue[this.queue.indexOf(finished.game) + 1];
    return game && { title: game.title, open: () => this.open(game, { recordFile: finished.recordFile }) };
  }

  result(): ReturnType<Series['result']> {
    const { player } = this.arcade;
    const day = this.summary();
    return day && { show: (toMenu) => showResult(player, day, toMenu), copy: () => copyResult(player, day) };
  }

  summary(): DaySummary | undefined {
    return this.arcade.player.keepsGames ? daySummary(this.arcade, this.date) : undefined;
  }

  /** Makes a game one of the series. The result of the last daily played is left in the terminal at the end. */
  adopt(session: Session): Session {
    const { player } = session;
    const print = (): void => {
      const day = this.summary();
      if (day) player.print.say(...(player.frontEnd === 'plain' ? daySentences(player, day) : [shareText(day)]));
    };
    forgetPrinting.get(player)?.();
    forgetPrinting.set(player, player.terminal.atExit(print));
    session.series = this;
    return session;
  }

  private open(game: Game, options?: OpenOptions): Session {
    return this.adopt(Session.open(this.arcade, { ...dailyRequest(game, this.date), askedOn: this.askedOn }, options));
  }
}
