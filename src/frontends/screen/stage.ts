import { display } from '../../../class/display/display';
import { isRefusal, refuse, type GameEvent, type Outcome, type Status } from '../../../class/engine';
import type { Flags, GameMemory, GameRecord } from '../../contract/game';
import type { Heading, Scene, Stage } from '../../contract/scene';
import type { LoadedGame } from '../../session/loaded-game';
import { usesSampleData } from '../../session/setup';
import { Memory } from '../../store/memory';
import type { Settings } from '../../store/settings';
import { formatNumber } from '../../text/format';
import type { TitleRow } from '../../ui/page';
import { ScreenHost } from './host';

/** Where a scene's moves go. A game that is only watched has none. */
export interface Player {
  readonly memory: GameMemory;
  play(move: string, at: number): Outcome;
  switchTo(flags: Flags): void;
}

/** A game's scene, with the Stage that it was given. `onChange` is called after every move, frame and timer. */
export class SceneStage extends ScreenHost implements Stage {
  readonly memory: GameMemory;
  readonly record: GameRecord;
  readonly scene: Scene;

  constructor(
    private readonly current: LoadedGame,
    settings: Settings,
    private readonly onChange: () => void,
    private readonly player?: Player,
  ) {
    const { game, header, playthrough } = current;
    super(game, settings, playthrough.now, onChange);
    this.record = { ...header, deal: header.deal, log: playthrough.log };
    this.memory = player?.memory ?? new Memory(game.name, false);
    this.scene = display.withScreen(this.screen, () => game.scene(this));
  }

  get status(): Status {
    return this.current.playthrough.status;
  }

  get score(): number {
    return this.current.playthrough.score;
  }

  get canPlay(): boolean {
    return this.player !== undefined && this.status === 'playing';
  }

  get nudges(): boolean {
    return this.canPlay && this.settings.values.nudge.value === 'on';
  }

  get titleRow(): TitleRow & Required<Heading> {
    const { game, header } = this.current;
    const daily = header.daily && `${header.marks.includes('daily') ? 'daily' : 'practice'} ${header.daily}`;
    const own = this.scene.heading?.() ?? {
      figures: [
        ['score ', 'muted'],
        [formatNumber(this.score), 'strong'],
      ],
    };
    const subtitle = [usesSampleData() ? 'sample data' : daily, !daily && header.mode, own.subtitle];
    return { title: game.title, subtitle: subtitle.filter(Boolean).join(' · '), figures: own.figures ?? '' };
  }

  override setActive(active: boolean): void {
    super.setActive(active);
    if (!active) display.withScreen(this.screen, () => this.scene.onPause?.());
  }

  view(): unknown {
    const { playthrough } = this.current;
    return playthrough.view(this.canPlay ? this.timeline.gameTime : playthrough.now);
  }

  play(move: string): Outcome {
    if (!this.player) return refuse('This is a replay.');
    this.timeline.skip();
    const outcome = this.player.play(move, this.timeline.gameTime);
    const events = isRefusal(outcome) ? outcome.events : outcome;
    if (events) this.show(events);
    // Once the scene has finished with the key in hand. Even a refused move has skipped what the end screen waited for.
    queueMicrotask(this.onChange);
    display.paintSoon();
    return outcome;
  }

  /** Shows the events of a move that has been played. */
  show(events: readonly GameEvent[]): void {
    // A scene that plays a move while it is being made is not there yet.
    display.withScreen(this.screen, () => this.scene?.show?.(events));
  }

  switchTo(flags: Flags): void {
    this.player?.switchTo(flags);
  }
}
