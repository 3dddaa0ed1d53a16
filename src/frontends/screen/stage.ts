import { isRefusal, refuse, type GameEvent, type Outcome, type Status } from '../../../class/engine';
import type { Flags } from '../../contract/flags';
import type { GameRecord } from '../../contract/game';
import type { GameMemory } from '../../contract/memory';
import type { Heading, Scene, Stage } from '../../contract/scene';
import type { Player } from '../../player/player';
import { recordOf, type LoadedGame } from '../../session/loaded-game';
import { Memory } from '../../store/memory';
import { formatNumber } from '../../text/format';
import type { TitleRow } from '../../ui/page';
import { ScreenHost } from './host';

/** Where a scene's moves go. A game that is only watched has none. */
export interface Mover {
  readonly memory: GameMemory;
  readonly files?: Stage['files'];
  /** Whether help may come unasked. */
  readonly nudges: boolean;
  play(move: string, at: number): Outcome;
  switchTo(flags: Flags): void;
}

/** A game's scene, with the Stage that it was given. `onChange` is called after every move, frame and timer. */
export class SceneStage extends ScreenHost implements Stage {
  readonly memory: GameMemory;
  readonly record: GameRecord;
  readonly scene: Scene;

  constructor(
    player: Player,
    private readonly current: LoadedGame,
    private readonly onChange: () => void,
    private readonly mover?: Mover,
    /** The game's time, where a room keeps it. */
    private readonly sharedTime?: () => number,
  ) {
    const { game, playthrough } = current;
    super(player, game, playthrough.now, onChange);
    this.record = recordOf(current);
    this.memory = mover?.memory ?? new Memory(player.store, game.name, false);
    this.scene = this.player.display.withScreen(this.screen, () => game.scene(this));
  }

  get status(): Status {
    return this.current.playthrough.status;
  }

  get score(): number {
    return this.current.playthrough.score;
  }

  get localTime(): string {
    return this.player.store.now;
  }

  get flags(): Flags {
    return this.current.header.flags;
  }

  get files(): Stage['files'] {
    return this.mover?.files ?? {};
  }

  get canPlay(): boolean {
    return this.mover !== undefined && this.status === 'playing';
  }

  get nudges(): boolean {
    return this.canPlay && this.mover?.nudges === true;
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
    const subtitle = [this.player.usesSampleData ? 'sample data' : daily, !daily && header.mode, own.subtitle];
    return { title: game.title, subtitle: subtitle.filter(Boolean).join(' · '), figures: own.figures ?? '' };
  }

  override setActive(active: boolean): void {
    super.setActive(active);
    if (!active) this.player.display.withScreen(this.screen, () => this.scene.onPause?.());
  }

  view(): unknown {
    const { playthrough } = this.current;
    return playthrough.view(this.sharedTime?.() ?? (this.canPlay ? this.timeline.gameTime : playthrough.now));
  }

  play(move: string): Outcome {
    if (!this.mover) return refuse('This is a replay.');
    this.timeline.skip();
    const outcome = this.mover.play(move, this.timeline.gameTime);
    const events = isRefusal(outcome) ? outcome.events : outcome;
    if (events) this.show(events);
    // Once the scene has finished with the key in hand. Even a refused move has skipped what the end screen waited for.
    this.player.display.afterThis(this.onChange);
    this.player.display.paintSoon();
    return outcome;
  }

  /** Shows the events of a move that has been played. */
  show(events: readonly GameEvent[]): void {
    // A scene that plays a move while it is being made is not there yet.
    this.player.display.withScreen(this.screen, () => this.scene?.show?.(events));
  }

  switchTo(flags: Flags): void {
    this.mover?.switchTo(flags);
  }
}
