/** A game on the full screen: its start, its clock, the host's keys and its end. */
import type Command from '../../../class/command';
import type { Layer } from '../../../class/display/layer';
import type { Canvas } from '../../../class/drawing/canvas';
import { widthOf, type Span } from '../../../class/drawing/text';
import type { Input } from '../../../class/terminal/input';
import type { Player } from '../../player/player';
import type { Session } from '../../session/session';
import { formatNumber } from '../../text/format';
import { openHelp } from '../../ui/help';
import { bind } from '../../ui/key-bar';
import { paintPage, type PageLayer, type TitleRow } from '../../ui/page';
import { endKeys, type EndKeys } from './end-keys';
import { EndScreen } from './end-screen';
import { KeyGuard } from './key-guard';
import { openPause } from './pause';
import { SceneStage } from './stage';

const SECOND_MS = 1000;
const STORE_DEAL_MS = 200;
/** The pause between bouts of a feature's slow work, in which keys are heard. */
const WORK_PAUSE_MS = 20;

class GameLayer implements PageLayer {
  private readonly stage: SceneStage;
  private readonly guard: KeyGuard;
  private readonly best: number | undefined;
  private readonly forgetExit: () => void;
  private readonly player: Player;
  /** False while a scene that starts on a key has not had one. */
  private opened = false;
  private end?: { screen: EndScreen } & EndKeys;
  private active = false;
  /** The seconds of the time limit that were left when last looked at. */
  private second?: number;

  constructor(private readonly session: Session) {
    this.player = session.player;
    this.best = session.best();
    this.stage = new SceneStage(this.player, session, () => this.followGame(), {
      memory: session.memory,
      files: session.files,
      nudges: this.player.settings.get('nudge') === 'on',
      play: (move, at) => session.play(move, at),
      switchTo: (flags) => this.playNext(() => session.withFlags(flags)),
    });
    this.guard = new KeyGuard(this.stage.timeline);
    this.forgetExit = this.player.terminal.atExit(() => this.keepTime());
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
    if (session.hooks.some(({ prepare }) => prepare)) this.prepareFeatures();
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
    paintPage(this.player, window, this.titleRow(window.width), {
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

  onError(error: unknown): boolean {
    const explanation = this.session.ask((hooks) => hooks.explain?.(error));
    if (explanation === undefined) return false;
    this.forgetExit();
    this.player.notices.warn(explanation);
    this.player.display.close(this, () => this.showMenu());
    return true;
  }

  private get isTimed(): boolean {
    return this.session.playthrough.deadline !== undefined;
  }

  titleRow(width: number): TitleRow {
    const { stage, best, session } = this;
    const { title, subtitle, figures } = stage.titleRow;
    const hasBest = best !== undefined && stage.scene.heading;
    const bestSpans: Span[] = hasBest
      ? [
          ['best ', 'muted'],
          [formatNumber(best), 'strong'],
        ]
      : [];
    const aim = session.ask((hooks) => hooks.aim?.(stage.timeline.gameTime, width - widthOf(figures))) ?? bestSpans;
    const waits = stage.timeline.clockHeld && this.opened ? 'the clock waits for you' : '';
    return {
      title,
      subtitle: [subtitle, session.header.rival && 'race', session.playthrough.assisted && 'assisted', waits]
        .filter(Boolean)
        .join(' · '),
      figures,
      aim,
    };
  }

  private hostCommands(): Command[] {
    const { end, stage, session } = this;
    const help = (): void =>
      openHelp(this.player, `How to play ${session.game.title}`, session.game.instructions(session.header.deal, false));
    return [
      // Where letters are typed, the mute key cannot be one.
      ...stage.muteCommands(stage.scene.onText ? '*' : 'm'),
      ...bind('?', end ? '' : 'help', help),
      ...(end ? bind('escape', 'menu', () => this.leave()) : bind('escape', 'pause', () => this.pause())),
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

  private prepareFeatures(): void {
    this.stage.timeline.after('prepare', WORK_PAUSE_MS, () => {
      if (this.session.hooks.some((hooks) => hooks.prepare?.())) this.prepareFeatures();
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
      toMenu: () => this.leave(),
    });
  }

  private showEnd(): void {
    const { session, stage } = this;
    stage.screen.commands = {};
    const ending = stage.scene.ending?.() ?? { headline: stage.status === 'won' ? 'You won!' : 'Game over' };
    const screen = new EndScreen(ending, session, stage);
    const playNext = (open: () => Session, again?: boolean): void => this.playNext(open, again);
    const toMenu = (): void => this.leave();
    this.end = { screen, ...endKeys(session, screen, { playNext, toMenu }) };
    if (ending.banner || session.playthrough.log.at(-1)?.move === 'wait') this.guard.raise();
    this.player.display.paintSoon();
  }

  private playNext(open: () => Session, again = false): void {
    // A file that the last game was dealt from may have gone.
    this.player.attempt(() => {
      const next = open();
      this.leave(() => playOnScreen(next, again));
    });
  }

  /** The menu may already be behind the game. */
  private showMenu(): void {
    if (!this.player.display.front) void this.session.arcade.showMenu();
  }

  private leave(next = (): void => this.showMenu()): void {
    this.keepTime();
    this.stage.timeline.holdClock(true);
    this.forgetExit();
    this.session.leave();
    this.player.display.close(this, next);
  }
}

export function playOnScreen(session: Session, again = false): void {
  const layer = new GameLayer(session);
  session.player.display.open(layer);
  layer.start(again);
}
