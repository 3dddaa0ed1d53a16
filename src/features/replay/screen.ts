/** Plays a record back, through the game's own scene. */
import type Command from '../../../class/command';
import type { Layer } from '../../../class/display/layer';
import type { Canvas } from '../../../class/drawing/canvas';
import type { TimedMove } from '../../../class/playthrough';
import { SceneStage } from '../../frontends/screen/stage';
import type { Player } from '../../player/player';
import { eventsOf, movesWorthShowing, rewound, type LoadedGame } from '../../session/loaded-game';
import { openHelp } from '../../ui/help';
import { bind } from '../../ui/key-bar';
import { paintPage, type PageLayer, type TitleRow } from '../../ui/page';

const HELP = 'The game plays itself, move by move. Home and End jump to its ends.';
const ROOMY_WIDTH = 80;
const SPEEDS = [0.5, 1, 2, 4, 8, 16];
/** Thinking time is kept within these, so that a replay is neither a blur nor a wait. */
const GAP_MS = { least: 250, most: 1200 };

class ReplayLayer implements PageLayer {
  private readonly moves: TimedMove[];
  private shown: { current: LoadedGame; stage: SceneStage };
  private position = 0;
  private speed = SPEEDS.indexOf(1);
  private playing = true;
  private moveDue = false;

  constructor(
    private readonly player: Player,
    private readonly recorded: LoadedGame,
  ) {
    this.moves = movesWorthShowing(recorded);
    this.shown = this.stageAt(0);
  }

  get screen(): Layer['screen'] {
    return this.shown.stage.screen;
  }

  /** The scene has bound keys of its own, in its own table, and none of them apply here. */
  commands(): Command[] {
    return [
      ...bind('space', this.playing ? 'pause' : 'play', () => this.setPlaying(!this.playing)),
      ...bind('left', 'back', () => this.stepTo(this.position - 1)),
      ...bind('right', 'step', () => this.stepTo(this.position + 1)),
      ...bind('+', 'faster', () => this.changeSpeed(1)),
      ...bind('-', 'slower', () => this.changeSpeed(-1)),
      ...bind(['up', '='], '', () => this.changeSpeed(1)),
      ...bind('down', '', () => this.changeSpeed(-1)),
      ...bind('home', '', () => this.stepTo(0)),
      ...bind('end', '', () => this.stepTo(this.moves.length)),
      ...this.shown.stage.muteCommands('m'),
      ...bind('?', 'help', () => openHelp(this.player, 'Replay', [HELP])),
      ...bind('escape', 'close', () => this.player.display.close(this)),
    ];
  }

  titleRow(width: number): TitleRow {
    const { position, moves } = this;
    const { stage } = this.shown;
    const state = position === moves.length ? 'the end' : this.playing ? `${SPEEDS[this.speed]}×` : 'paused';
    const subtitle =
      width < ROOMY_WIDTH
        ? `replay ${position}/${moves.length} ${state}`
        : `replay · move ${position} of ${moves.length} · ${state}`;
    return { ...stage.titleRow, subtitle };
  }

  paint(window: Canvas): void {
    const { stage } = this.shown;
    paintPage(this.player, window, this.titleRow(window.width), {
      fullHeightWidth: (...room) => stage.scene.fullHeightWidth?.(...room),
      paint: (body, sidebar) => {
        stage.scene.paint(body, sidebar);
        body.blockMouse(() => this.setPlaying(!this.playing));
      },
    });
  }

  onPause(): void {
    this.shown.stage.setActive(false);
  }

  onResume(): void {
    this.shown.stage.setActive(true);
    this.follow();
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    if (playing && this.position === this.moves.length) this.seek(0);
    this.follow();
  }

  private changeSpeed(step: number): void {
    this.speed = Math.min(SPEEDS.length - 1, Math.max(0, this.speed + step));
    this.shown.stage.timeline.setSpeed(SPEEDS[this.speed]);
  }

  private stepTo(position: number): void {
    this.setPlaying(false);
    if (position < 0 || position > this.moves.length) return;
    if (position === this.position + 1) this.advance();
    else this.seek(position);
  }

  /** Engines only go forward, so any position is reached from the deal. */
  private stageAt(position: number): ReplayLayer['shown'] {
    const current = rewound(this.recorded);
    for (const { move, at } of this.moves.slice(0, position)) current.playthrough.play(move, at, false);
    const stage = new SceneStage(this.player, current, () => this.follow());
    stage.timeline.setSpeed(SPEEDS[this.speed]);
    stage.show(position === 0 ? current.playthrough.opening : []);
    return { current, stage };
  }

  private seek(position: number): void {
    this.onPause();
    this.shown = this.stageAt((this.position = position));
    this.moveDue = false;
    this.onResume();
  }

  private advance(): void {
    const { current, stage } = this.shown;
    stage.timeline.skip();
    stage.show(eventsOf(current, this.moves[this.position++]));
  }

  private follow(): void {
    const { current, stage } = this.shown;
    const next = this.moves.at(this.position);
    if (!next) this.playing = false;
    if (!next || !this.playing || stage.timeline.busy || this.moveDue) return;
    this.moveDue = true;
    // Under a clock the pace is part of the game.
    const least = current.playthrough.deadline === undefined ? GAP_MS.least : 0;
    const gap = Math.min(GAP_MS.most, Math.max(least, next.at - current.playthrough.now));
    stage.timeline.after('next move', gap, () => {
      this.moveDue = false;
      if (this.playing && !stage.timeline.busy) this.advance();
    });
  }
}

export function showReplay(player: Player, recorded: LoadedGame): void {
  player.display.open(new ReplayLayer(player, recorded));
}
