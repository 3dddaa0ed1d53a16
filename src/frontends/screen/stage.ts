import { display } from '../../../class/display/display';
import { isRefusal, type GameEvent, type Outcome, type Status } from '../../../class/engine';
import type { Flags, GameMemory, GameRecord } from '../../contract/game';
import type { Scene, Stage } from '../../contract/scene';
import type { Settings } from '../../store/settings';
import type { Heading } from '../../ui/page';
import { Timeline, type Frame } from '../../animation/timeline';
import { formatNumber } from '../../text/format';
import { usesSampleData } from '../../session/setup';
import type { Restored } from '../../session/restore';

/** What differs between playing a game and watching one. */
export interface Director {
  readonly origin: Stage['origin'];
  readonly again?: boolean;
  readonly memory: GameMemory;
  readonly best: number | undefined;
  play(move: string, at: number): Outcome;
  switchTo(flags: Flags): void;
  /** Called after every move, frame and timer. */
  onChange(): void;
}

/** The Stage that a scene is given: its game, its time and its settings. */
export class SceneStage implements Stage {
  readonly timeline: Timeline;
  readonly memory: GameMemory;
  readonly record: GameRecord;
  readonly scene: Scene;

  constructor(
    private readonly current: Restored,
    readonly settings: Settings,
    private readonly director: Director,
  ) {
    const { game, header, playthrough } = current;
    this.record = { mode: header.mode, seed: header.seed, deal: header.deal, log: playthrough.log };
    this.memory = director.memory;
    this.timeline = new Timeline(playthrough.now, { animation: settings.animation, onWake: () => this.changed() });
    this.scene = game.scene(this);
    if (director.origin !== 'resumed' && playthrough.log.length === 0) this.scene.show?.(playthrough.opening);
  }

  get status(): Status {
    return this.current.playthrough.status;
  }

  get score(): number {
    return this.current.playthrough.score;
  }

  get origin(): Stage['origin'] {
    return this.director.origin;
  }

  get again(): boolean {
    return this.director.again ?? false;
  }

  get daily(): boolean {
    return this.current.header.daily !== undefined;
  }

  get best(): number | undefined {
    return this.director.best;
  }

  get animating(): boolean {
    return this.timeline.animating;
  }

  get heading(): Heading {
    const { game, header } = this.current;
    const kind = usesSampleData()
      ? 'sample data'
      : header.daily && `${header.marks.includes('daily') ? 'daily' : 'practice'} ${header.daily}`;
    const subtitle = [kind, !header.daily && header.mode, this.scene.subtitle?.()];
    return {
      title: game.title,
      subtitle: subtitle.filter(Boolean).join(' · '),
      figures: this.scene.figures?.() ?? [
        ['score ', 'muted'],
        [formatNumber(this.score), 'strong'],
      ],
    };
  }

  view(): unknown {
    const { playthrough } = this.current;
    return playthrough.view(
      this.status === 'playing' && this.origin !== 'replay' ? this.timeline.gameTime : playthrough.now,
    );
  }

  play(move: string): Outcome {
    this.timeline.skip();
    const outcome = this.director.play(move, this.timeline.gameTime);
    // Even a refused move has skipped the frames, and the clock or the end screen may have been waiting for those.
    if (isRefusal(outcome)) this.changed();
    else this.show(outcome);
    return outcome;
  }

  /** Shows the events of a move that has been played. */
  show(events: readonly GameEvent[]): void {
    this.scene.show?.(events);
    this.changed();
  }

  animate(frames: readonly Frame[]): void {
    this.timeline.animate(frames);
  }

  cancelAnimation(): void {
    this.timeline.cancelFrames();
    this.changed();
  }

  after(name: string, ms: number, action: () => void): void {
    this.timeline.after(`scene ${name}`, ms, action);
  }

  setSound(on: boolean): void {
    this.settings.change('sound', on ? 'on' : 'off');
  }

  switchTo(flags: Flags): void {
    this.director.switchTo(flags);
  }

  close(): void {
    this.timeline.setRunning(false);
    this.scene.dispose?.();
  }

  /** The director hears of it once the scene has finished with the key or frame in hand. */
  private changed(): void {
    queueMicrotask(() => this.director.onChange());
    display.paintSoon();
  }
}
