/** Plays a record back, through the game's own scene or narrator. */
import type { Canvas } from '../../../class/drawing/canvas';
import { display } from '../../../class/display/display';
import type { Layer } from '../../../class/display/layer';
import { isRefusal, refuse, type GameEvent } from '../../../class/engine';
import { Playthrough, type TimedMove } from '../../../class/playthrough';
import Screen from '../../../class/screen';
import { Memory } from '../../store/memory';
import type { Settings } from '../../store/settings';

import { openHelp } from '../../ui/help';
import { paintPage } from '../../ui/page';

import type { Restored } from '../../session/restore';
import { SceneStage } from './stage';
import { eventsOf, movesWorthShowing } from '../../session/restore';

const HELP = 'The game plays itself, move by move. Home and End jump to its ends.';
const ROOMY_WIDTH = 80;
const SPEEDS = [0.5, 1, 2, 4, 8, 16];
/** Thinking time is kept within these, so that a replay is neither a blur nor a wait. */
const GAP_MS = { least: 250, most: 1200 };

class ReplayLayer implements Layer {
  private readonly moves: TimedMove[];
  private current!: Restored;
  private stage?: SceneStage;
  private position = 0;
  private speed = SPEEDS.indexOf(1);
  private playing = true;
  private moveDue = false;

  constructor(
    private readonly recorded: Restored,
    private readonly settings: Settings,
  ) {
    this.moves = movesWorthShowing(recorded);
    display.open(this);
    this.seek(0);
  }

  paint(window: Canvas): void {
    const { stage } = this;
    if (!stage) return;
    const state = this.position === this.moves.length ? 'the end' : this.playing ? `${SPEEDS[this.speed]}×` : 'paused';
    const { position, moves } = this;
    const subtitle =
      window.width < ROOMY_WIDTH
        ? `replay ${position}/${moves.length} ${state}`
        : `replay · move ${position} of ${moves.length} · ${state}`;
    paintPage(window, { ...stage.heading, subtitle }, (body) => {
      stage.scene.paint(body);
      body.onClick(() => this.setPlaying(!this.playing));
      body.onDrag(() => undefined);
      this.bindKeys();
    });
  }

  onPause(): void {
    this.stage?.timeline.setRunning(false);
  }

  onResume(): void {
    this.stage?.timeline.setRunning(true);
  }

  /** Called often, because a scene binds its own keys whenever it likes, and none of them apply here. */
  private bindKeys(): void {
    if (display.front !== this) return;
    Screen.commands = {};
    Screen.addCommand('space', this.playing ? 'pause' : 'play', () => this.setPlaying(!this.playing));
    Screen.addCommand('left', 'back', () => this.stepTo(this.position - 1));
    Screen.addCommand('right', 'step', () => this.stepTo(this.position + 1));
    Screen.addCommand('+', 'faster', () => this.changeSpeed(1));
    Screen.addCommand('-', 'slower', () => this.changeSpeed(-1));
    for (const key of ['up', '=']) Screen.addCommand(key, '', () => this.changeSpeed(1));
    Screen.addCommand('down', '', () => this.changeSpeed(-1));
    Screen.addCommand('home', '', () => this.stepTo(0));
    Screen.addCommand('end', '', () => this.stepTo(this.moves.length));
    Screen.addCommand('?', 'help', () => openHelp('Replay', [HELP]));
    Screen.addCommand('escape', '', () => display.close(this));
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    if (playing && this.stage && this.position === this.moves.length) this.seek(0);
    this.follow();
  }

  private changeSpeed(step: number): void {
    this.speed = Math.min(SPEEDS.length - 1, Math.max(0, this.speed + step));
    this.stage?.timeline.setSpeed(SPEEDS[this.speed]);
  }

  private stepTo(position: number): void {
    this.setPlaying(false);
    if (position < 0 || position > this.moves.length) return;
    if (position === this.position + 1 && !this.stage?.animating) this.advance();
    else this.seek(position);
  }

  /** Engines only go forward, so any other position is reached from the deal. */
  private seek(position: number): void {
    const { game, header } = this.recorded;
    this.stage?.close();
    this.position = position;
    this.moveDue = false;
    this.current = { game, header, playthrough: new Playthrough(game.engine(header.deal)) };
    for (const { move, at } of this.moves.slice(0, position)) this.current.playthrough.play(move, at, false);
    this.stage = new SceneStage(this.current, this.settings, {
      origin: 'replay',
      memory: new Memory(this.current.game.name, false),
      best: undefined,
      play: () => refuse('This is a replay.'),
      switchTo: () => undefined,
      onChange: () => this.follow(),
    });
    this.bindKeys();
    this.stage.timeline.setSpeed(SPEEDS[this.speed]);
    this.stage.timeline.setRunning(true);
    this.follow();
  }

  private advance(): void {
    this.stage?.show(eventsOf(this.current, this.moves[this.position++]));
    this.bindKeys();
  }

  private follow(): void {
    const { stage } = this;
    const next = this.moves[this.position];
    if (stage && next === undefined && this.playing) return this.setPlaying(false);
    if (!stage || !this.playing || stage.animating || this.moveDue) return;
    this.moveDue = true;
    const gap = Math.min(GAP_MS.most, Math.max(GAP_MS.least, next.at - this.current.playthrough.now));
    stage.timeline.after('next move', gap, () => {
      this.moveDue = false;
      if (this.playing && !stage.animating) this.advance();
    });
  }
}

export function showReplay(recorded: Restored, settings: Settings): void {
  new ReplayLayer(recorded, settings);
}
