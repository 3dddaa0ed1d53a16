/** A game on the full screen: its start, its clock, the host's keys and its end. */
import type Command from '../../../class/command';
import { display } from '../../../class/display/display';
import type { Layer } from '../../../class/display/layer';
import type { Canvas } from '../../../class/drawing/canvas';
import { spansOf, type Span } from '../../../class/drawing/text';
import type { Input } from '../../../class/terminal/input';
import { atExit } from '../../../class/terminal/shutdown';
import { notify } from '../../notices';
import type { Series } from '../../session/series';
import type { Session } from '../../session/session';
import type { Settings } from '../../store/settings';
import { formatNumber } from '../../text/format';
import { openHelp } from '../../ui/help';
import { bind } from '../../ui/key-bar';
import { paintPage, type TitleRow } from '../../ui/page';
import { UserError } from '../../user-error';
import { copy } from './clipboard';
import { EndScreen } from './end-screen';
import { KeyGuard } from './key-guard';
import { openPause } from './pause';
import { shareLines, showResult } from './sharing';
import { SceneStage } from './stage';

const SECOND_MS = 1000;
const STORE_DEAL_MS = 200;

export interface PlayOptions {
  readonly settings: Settings;
  readonly series?: Series;
  /** Runs when the player leaves the game, unless the menu is already behind it. */
  readonly showMenu?: () => void;
}

class GameLayer implements Layer {
  private readonly stage: SceneStage;
  private readonly guard: KeyGuard;
  private readonly best: number | undefined;
  private readonly forgetExit = atExit(() => this.keepTime());
  /** False while a scene that starts on a key has not had one. */
  private opened = false;
  /** In the key bar, the scene's keys for its end come between the way onward and the others. */
  private end?: { screen: EndScreen; onward: Command[]; others: Command[] };
  private active = false;
  /** The seconds of the time limit that were left when last looked at. */
  private second?: number;

  constructor(
    private readonly session: Session,
    private readonly options: PlayOptions,
  ) {
    this.best = session.best();
    this.stage = new SceneStage(session, options.settings, () => this.followGame(), {
      memory: session.memory,
      play: (move, at) => session.play(move, at),
      switchTo: (flags) => this.playNext(() => session.withFlags(flags)),
    });
    this.guard = new KeyGuard(this.stage.timeline);
  }

  get screen(): Layer['screen'] {
    return this.stage.screen;
  }

  get onText(): Layer['onText'] {
    const { stage } = this;
    return stage.scene.onText && !this.end ? (text) => stage.canPlay && stage.scene.onText?.(text) : undefined;
  }

  /** Call once it is in front. `again` says that the player has just asked for this game, and so is ready. */
  start(again: boolean): void {
    const { stage, session } = this;
    const underWay = session.resumed && session.playthrough.log.length > 0;
    stage.timeline.holdClock(this.isTimed && (!underWay || stage.scene.startsOnKey === true));
    stage.timeline.after('store', STORE_DEAL_MS, () => session.store());
    if (again || !stage.scene.startsOnKey) this.open();
    this.followGame();
    if (this.isTimed && this.opened && underWay) this.pause();
  }

  commands(): Command[] {
    const { onward = [], others = [] } = this.end ?? {};
    return [...onward, ...Object.values(this.stage.screen.commands), ...others, ...this.hostCommands()];
  }

  paint(window: Canvas): void {
    const { end, stage } = this;
    paintPage(window, this.titleRow(), (body) => {
      if (end) end.screen.paint(body, stage.scene);
      else stage.scene.paint(body);
      if (end?.screen.ending.banner) body.onClick(() => this.guard.stops() || this.onKey());
      if (!this.opened) body.blockMouse(() => this.open());
    });
  }

  intercept(input: Input): boolean {
    const { end, guard, stage } = this;
    if (input.kind === 'focus' && !input.gained && this.isTimed && !stage.timeline.clockHeld) this.pause();
    if (input.kind === 'focus' || input.kind === 'drag' || input.kind === 'wheel') return false;
    const key = input.kind === 'key' ? input.name : undefined;
    if (this.hostCommands().some((command) => command.key === key) || (key === 'q' && !stage.scene.onText))
      return false;
    if (end)
      return key !== undefined && !Object.hasOwn(stage.screen.commands, key) && (guard.isHeld(key) || guard.stops());
    if (key) guard.note(key);
    const isStartKey = !this.opened && key !== undefined;
    if (this.opened) this.startClock();
    if (isStartKey) this.open();
    return isStartKey;
  }

  /** Under a banner, any key does what Enter does. */
  onKey(): void {
    if (this.end?.screen.ending.banner) this.end.onward[0].execute();
  }

  onWheel(step: number): void {
    this.end?.screen.scroller.scroll(step);
  }

  onPause(): void {
    this.active = false;
    this.stage.setActive(false);
    this.keepTime();
  }

  onResume(): void {
    this.active = true;
    this.stage.setActive(true);

    this.followGame();
  }

  private get isTimed(): boolean {
    return this.session.playthrough.deadline !== undefined;
  }

  private titleRow(): TitleRow {
    const { stage, best } = this;
    const { title, subtitle, figures } = stage.titleRow;
    const hasBest = best !== undefined && stage.scene.heading;
    const record: Span[] = hasBest
      ? [
          [`${figures && '   '}best `, 'muted'],
          [formatNumber(best), 'strong'],
        ]
      : [];
    const waits = stage.timeline.clockHeld && this.opened ? 'the clock waits for you' : '';
    return {
      title,
      subtitle: [subtitle, waits].filter(Boolean).join(' · '),
      figures: [...spansOf(figures), ...record],
    };
  }

  private hostCommands(): Command[] {
    const { end, stage, session } = this;
    const help = (): void =>
      openHelp(
        `How to play ${session.game.title}`,
        session.game.instructions(session.header.deal, false),
        this.isTimed,
      );
    return [
      // Where letters are typed, the mute key cannot be one.
      ...stage.muteCommands(stage.scene.onText ? '*' : 'm'),
      ...bind('?', end ? '' : 'help', help),
      ...(end
        ? bind('escape', 'menu', () => this.leave(this.options.showMenu))
        : bind('escape', 'pause', () => this.pause())),
    ];
  }

  private open(): void {
    const { stage, session } = this;
    const { game, resumed, playthrough } = session;
    this.opened = true;
    if (stage.scene.startsOnKey) this.startClock();
    if (!resumed) stage.show(playthrough.opening);
    else if (game.recap) stage.play(game.recap);
  }

  private startClock(): void {
    if (!this.stage.timeline.clockHeld) return;
    this.stage.timeline.holdClock(false);
    this.followGame();
  }

  /** Logs the time that has passed, so that leaving a timed game never gives any back. */
  private keepTime(): void {
    const { playthrough } = this.session;
    const { gameTime } = this.stage.timeline;
    if (playthrough.deadline !== undefined && gameTime > playthrough.now)
      this.session.play('wait', Math.min(gameTime, playthrough.deadline - 1));
  }

  private followGame(): void {
    if (!this.active) return;
    const { stage, session } = this;
    const { timeline } = stage;
    const { deadline, status } = session.playthrough;
    if (deadline === undefined || timeline.busy || timeline.clockHeld) timeline.cancel('clock');
    else {
      // Wakes as each second of the time left runs out, which is when the clock on screen changes.
      const left = deadline - timeline.gameTime;
      const second = Math.ceil(left / SECOND_MS);
      if (left <= 0) return void stage.play('wait');
      timeline.after('clock', left % SECOND_MS || SECOND_MS, () => undefined);
      if (second < (this.second ?? 0)) {
        this.keepTime();
        stage.scene.onSecond?.();
      }
      this.second = second;
    }
    if (status !== 'playing' && !timeline.busy && !this.end) this.showEnd();
  }

  private pause(): void {
    const { session, stage } = this;
    this.keepTime();
    openPause(session, {
      giveUp: () => {
        this.opened = true;
        stage.timeline.skip(() => true);
        stage.play('resign');
      },
      newGame: () => {
        session.play('resign');
        this.playNext(() => session.next(), true);
      },
      toMenu: () => this.leave(this.options.showMenu),
    });
  }

  private showEnd(): void {
    const { session, stage, options } = this;
    stage.screen.commands = {};
    const ending = stage.scene.ending?.() ?? { headline: stage.status === 'won' ? 'You won!' : 'Game over' };
    const screen = new EndScreen(ending, session);
    const again = (): void => this.playNext(() => session.next(), true);
    const following = options.series?.after(session);
    const share = options.series?.share();
    const next = following
      ? { label: `next: ${following.title}`, open: () => this.playNext(following.open) }
      : share
        ? { label: 'result', open: () => showResult(share, () => this.leave(options.showMenu)) }
        : ending.next;
    const copyShare = (): void => {
      screen.copied = shareLines(share ?? '');
      copy(share ?? '');
    };
    const onward = [
      ...bind('return', next?.label ?? 'play again', next?.open ?? again),
      ...(share ? bind('c', 'copy', copyShare) : []),
    ];
    const others = [
      ...(following || share
        ? bind('p', 'practise', again)
        : [...bind('r', next ? 'play again' : '', again), ...bind('space', '', again)]),
      ...(ending.banner ? [] : screen.scroller.commands),
    ];
    this.end = { screen, onward, others };
    if (ending.banner || session.playthrough.log.at(-1)?.move === 'wait') this.guard.raise();
    display.paintSoon();
  }

  private playNext(open: () => Session, again = false): void {
    try {
      const next = open();
      this.leave(() => playOnScreen(next, this.options, again));
    } catch (error) {
      // A file that the last game was dealt from may have gone.
      if (!(error instanceof UserError)) throw error;
      notify(error.message);
    }
  }

  private leave(next?: () => void): void {
    this.keepTime();
    this.stage.timeline.holdClock(true);
    this.forgetExit();
    this.session.leave();
    display.close(this, next);
  }
}

export function playOnScreen(session: Session, options: PlayOptions, again = false): void {
  const layer = new GameLayer(session, options);
  display.open(layer);
  layer.start(again);
}
