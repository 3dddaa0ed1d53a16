/** A game on the full screen: its start, its clock, the host's keys and its end. */
import type Command from '../../../class/command';
import { display } from '../../../class/display/display';
import type { Layer } from '../../../class/display/layer';
import type { Canvas } from '../../../class/drawing/canvas';
import { widthOf, type Span } from '../../../class/drawing/text';
import type { Input } from '../../../class/terminal/input';
import { atExit } from '../../../class/terminal/shutdown';
import type { Series } from '../../session/series';
import type { Session } from '../../session/session';
import { starsOf } from '../../session/stars';
import type { Settings } from '../../store/settings';
import { formatNumber } from '../../text/format';
import { attempt } from '../../ui/full-page';
import { openHelp } from '../../ui/help';
import { bind } from '../../ui/key-bar';
import { paintPage, type TitleRow } from '../../ui/page';
import { KeyGuard } from './key-guard';
import { openPause } from './pause';
import { SceneStage } from './stage';
import { nextStarSpans, rivalSpans } from './standing';
import type { EndKeys } from './end-keys';
import type { EndScreen } from './end-screen';

const endScreen = (): typeof import('./end-screen') => require('./end-screen');
const endKeys = (): typeof import('./end-keys') => require('./end-keys');

const SECOND_MS = 1000;
const STORE_DEAL_MS = 200;
/** The pause between bouts of work on the daily's stars, in which keys are heard. */
const STARS_PAUSE_MS = 20;

export interface PlayOptions {
  readonly settings: Settings;
  readonly series?: Series;
  /** Runs when the player leaves the game, unless the menu is already behind it. */
  readonly showMenu?: () => unknown;
}

class GameLayer implements Layer {
  private readonly stage: SceneStage;
  private readonly guard: KeyGuard;
  private readonly best: number | undefined;
  private readonly forgetExit = atExit(() => this.keepTime());
  /** False while a scene that starts on a key has not had one. */
  private opened = false;
  private end?: { screen: EndScreen } & EndKeys;
  private knowsStars = false;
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
    if (session.header.daily && session.game.daily?.stars) this.workOnStars();
    if (again || !stage.scene.startsOnKey) this.open();
    this.followGame();
    if (this.isTimed && this.opened && underWay) this.pause();
  }

  commands(): Command[] {
    const [onward, others] = [this.end?.onward ?? [], this.end?.others() ?? []];
    return [...onward, ...Object.values(this.stage.screen.commands), ...others, ...this.hostCommands()];
  }

  paint(window: Canvas): void {
    const { end, stage } = this;
    const showsScene = !end || (end.screen.showsScene && !end.screen.ending.banner);
    paintPage(window, this.titleRow(window.width), {
      fullHeightWidth: (...room) => (showsScene ? stage.scene.fullHeightWidth?.(...room) : undefined),
      paint: (body, sidebar) => {
        if (end) end.screen.paint(body, stage.scene, sidebar);
        else stage.scene.paint(body, sidebar);
        if (end?.screen.ending.banner && end.screen.showsScene) body.onClick(() => this.guard.stops() || this.onKey());
        if (!this.opened) body.blockMouse(() => this.open());
      },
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

  private titleRow(width: number): TitleRow {
    const { stage, best, session } = this;
    const { title, subtitle, figures } = stage.titleRow;
    const stars = this.knowsStars && !this.end ? starsOf(session) : undefined;
    const hasBest = best !== undefined && stage.scene.heading;
    const bestSpans: Span[] = hasBest
      ? [
          ['best ', 'muted'],
          [formatNumber(best), 'strong'],
        ]
      : [];
    const aim =
      rivalSpans(session, stage.timeline.gameTime, width - widthOf(figures)) ??
      (stars && nextStarSpans(stars)) ??
      bestSpans;
    const waits = stage.timeline.clockHeld && this.opened ? 'the clock waits for you' : '';
    return {
      title,
      subtitle: [subtitle, session.race && 'race', session.playthrough.assisted && 'assisted', waits]
        .filter(Boolean)
        .join(' · '),
      figures,
      aim,
    };
  }

  private hostCommands(): Command[] {
    const { end, stage, session } = this;
    const help = (): void =>
      openHelp(`How to play ${session.game.title}`, session.game.instructions(session.header.deal, false));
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

  private workOnStars(): void {
    this.stage.timeline.after('stars', STARS_PAUSE_MS, () => {
      this.knowsStars = starsOf(this.session, false) !== undefined;
      if (!this.knowsStars) this.workOnStars();
    });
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
    const screen = new (endScreen().EndScreen)(ending, session, stage);
    const playNext = (open: () => Session, again?: boolean): void => this.playNext(open, again);
    const toMenu = (): void => this.leave(options.showMenu);
    this.end = { screen, ...endKeys().endKeys(session, screen, { ...options, playNext, toMenu }) };
    if (ending.banner || session.playthrough.log.at(-1)?.move === 'wait') this.guard.raise();
    display.paintSoon();
  }

  private playNext(open: () => Session, again = false): void {
    // A file that the last game was dealt from may have gone.
    attempt(() => {
      const next = open();
      this.leave(() => playOnScreen(next, this.options, again));
    });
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
