/** A game on the full screen: its clock, help, pause and end. */
import Command from '../../../class/command';
import type { Canvas } from '../../../class/drawing/canvas';
import { display } from '../../../class/display/display';
import type { Layer } from '../../../class/display/layer';
import { atExit } from '../../../class/terminal/shutdown';
import Screen from '../../../class/screen';
import type { Flags } from '../../contract/game';
import type { Settings } from '../../store/settings';
import { openChoices } from '../../ui/choices';
import { openHelp } from '../../ui/help';
import { notify } from '../../notices';
import { paintPage } from '../../ui/page';
import { UserError } from '../../user-error';
import { EndScreen } from './end-screen';
import { KeyGuard } from './key-guard';
import type { Series } from '../../session/series';
import { copyResult, showResult } from './sharing';
import type { Session } from '../../session/session';
import { SceneStage } from './stage';

const CLOCK_TICK_MS = 1000;

export interface Venue {
  readonly settings: Settings;
  readonly series?: Series;
  /** Runs when the player leaves the game, unless the menu is already behind it. */
  readonly showMenu?: () => void;
}

class GameLayer implements Layer {
  private readonly stage: SceneStage;
  private readonly guard: KeyGuard;
  private readonly forgetExit = atExit(() => this.keepTime());
  private end?: EndScreen;
  private inFront = false;
  private closed = false;

  constructor(
    private readonly session: Session,
    private readonly venue: Venue,
    again = false,
  ) {
    display.open(this);
    this.stage = new SceneStage(session, venue.settings, {
      origin: session.resumed ? 'resumed' : 'new',
      again,
      memory: session.memory,
      best: session.best(),
      play: (move, at) => session.play(move, at),
      switchTo: (flags) => this.switchTo(flags),
      onChange: () => this.followGame(),
    });
    this.guard = new KeyGuard(this.stage.timeline);
    Screen.addCommand('?', 'help', () => this.help());
    Screen.addCommand('escape', 'pause', () => this.pause());
    this.stage.timeline.setRunning(this.inFront);
    this.followGame();
    if (session.resumed && this.isTimed && !this.stage.animating) this.pause();
  }

  get onText(): Layer['onText'] {
    // Display asks as the layer opens, before there is a stage.
    const scene = this.stage?.scene;
    const typing = scene?.onText && !this.end;
    return typing ? (text) => this.stage.status === 'playing' && scene.onText?.(text) : undefined;
  }

  paint(window: Canvas): void {
    const { end, stage } = this;
    paintPage(window, stage.heading, (body) => {
      if (end) end.paint(body, stage.scene);
      else stage.scene.paint(body);
      if (end?.ending.banner) body.onClick(() => this.onKey('return'));
    });
  }

  onKey(name: string): void {
    if (!this.end) this.stage.scene.onKey?.(name);
    else if (!this.guard.stops() && this.end.ending.banner) display.commands.return.execute();
  }

  onWheel(step: number): void {
    this.end?.scroller.scroll(step);
  }

  onPause(): void {
    this.inFront = false;
    if (this.closed) return;
    this.stage.timeline.setRunning(false);
    this.keepTime();
    this.stage.scene.onPause?.();
  }

  onResume(): void {
    this.inFront = true;
    if (!this.stage) return;
    this.stage.timeline.setRunning(true);
    this.stage.scene.onResume?.();
    this.followGame();
  }

  private get isTimed(): boolean {
    return this.session.playthrough.deadline !== undefined;
  }

  /** Logs the time that has passed, so that leaving a timed game never gives any back. */
  private keepTime(): void {
    const { playthrough } = this.session;
    const { gameTime } = this.stage.timeline;
    if (playthrough.deadline !== undefined && gameTime > playthrough.now)
      this.session.play('wait', Math.min(gameTime, playthrough.deadline - 1));
  }

  private followGame(): void {
    const { timeline } = this.stage;
    const { deadline, status } = this.session.playthrough;
    if (this.closed || !this.inFront) return;
    if (deadline === undefined || timeline.animating) timeline.cancel('clock');
    else {
      // Wakes as each second of the time left runs out, which is when the clock on screen changes.
      const left = deadline - timeline.gameTime;
      timeline.after('clock', left <= 0 ? 0 : left % CLOCK_TICK_MS || CLOCK_TICK_MS, () => {
        if (timeline.gameTime >= (this.session.playthrough.deadline ?? Infinity)) this.stage.play('wait');
        else this.keepTime();
      });
    }
    if (status !== 'playing' && !timeline.animating && !this.end) this.showEnd();
  }

  private help(): void {
    const { game, header } = this.session;
    openHelp(`How to play ${game.title}`, game.instructions(header.deal, false), this.isTimed);
  }

  private pause(): void {
    const { daily } = this.session.header;
    const resign = (): void => {
      this.stage.cancelAnimation();
      this.stage.play('resign');
    };
    const restart = (): void => {
      this.session.play('resign');
      this.playAgain();
    };
    const saved = this.session.storage.stored ? 'Save and ' : '';
    const choices = [
      { label: 'Resume', choose: () => undefined },
      ...(daily ? [] : [{ label: 'New game', choose: restart }]),
      { label: 'Give up', choose: resign },
      { label: saved ? `${saved}go to the menu` : 'Go to the menu', choose: () => this.leave(this.venue.showMenu) },
      { label: saved ? `${saved}quit` : 'Quit', choose: () => process.exit(0) },
    ];
    openChoices('Paused', choices, { escape: 'resume', hidesBody: this.isTimed });
  }

  private showEnd(): void {
    const { session, stage, venue, guard } = this;
    const again = guard.around(() => this.playAgain());
    const toMenu = (): void => this.leave(venue.showMenu);
    const following = venue.series?.after(session);
    const share = venue.series?.share();
    const bind = (key: string, description: string, action: () => void): void =>
      Screen.addCommand(key, description, guard.around(action));

    Screen.commands = {};
    if (following) bind('return', `next: ${following.title}`, () => this.playNext(following.open));
    else if (share) bind('return', 'result', () => showResult(share, toMenu));
    else Screen.addCommand('return', 'play again', again);
    if (share) bind('c', 'copy', () => copyResult(share));
    // A moment ago, it was a letter.
    if (stage.scene.onText)
      Screen.commands.q = new Command(
        'q',
        '',
        guard.around(() => process.exit(0)),
      );

    const ending = stage.scene.ending?.() ?? { headline: stage.status === 'won' ? 'You won!' : 'Game over' };
    this.end = new EndScreen(ending, session);
    if (following || share) Screen.addCommand('p', 'practise', again);
    else for (const key of ['space', 'r']) Screen.commands[key] ??= new Command(key, '', again);
    if (!ending.banner) this.end.scroller.bindKeys();
    Screen.addCommand('?', '', () => this.help());
    Screen.addCommand('escape', 'menu', toMenu);
    const outOfTime = session.playthrough.log.at(-1)?.move === 'wait';
    if (ending.banner || outOfTime) guard.raise();
    display.paintSoon();
  }

  private switchTo(flags: Flags): void {
    this.playNext(() => this.session.withFlags(flags));
  }

  private playAgain(): void {
    this.playNext(() => this.session.next(), true);
  }

  private playNext(open: () => Session, again = false): void {
    try {
      const next = open();
      this.leave(() => new GameLayer(next, this.venue, again));
    } catch (error) {
      // A file that the last game was dealt from may have gone.
      if (!(error instanceof UserError)) throw error;
      notify(error.message);
    }
  }

  private leave(next?: () => void): void {
    this.keepTime();
    this.closed = true;
    this.forgetExit();
    this.stage.close();
    this.session.leave();
    display.close(this, next);
  }
}

export function playInteractive(session: Session, venue: Venue): void {
  new GameLayer(session, venue);
}
