/** A position from a finished game, on which a swap can be played out without changing it. */
import type { Bejeweled } from '../../../../class/bejeweled';
import { isRefusal } from '../../../../class/engine';
import { swapNamed, type Cell } from '../../../../class/match3/board/cells';
import { clearEvent, type BejeweledEvent } from '../../../../class/match3/events';
import { Cascade } from '../../../../class/match3/rules/cascade';
import type { Deal } from '../../../../class/match3/deal';
import { beforeEachSwap } from '../../../../class/match3/solver/review';
import type { Animation } from '../../../animation/timeline';
import type { GameRecord } from '../../../contract/game';
import type { Host } from '../../../contract/scene';
import type { Highlight, Pointer } from '../draw/board';
import { putOnGrid } from '../draw/grid';
import type { BoardLayout } from '../draw/layout';
import { paintBoard, paintFigures } from '../draw/play';
import { MoveAnimation } from '../move-animation';

/** Between the swaps of a plan. */
const PAUSE_MS = 900;

function gameBefore({ deal, log }: GameRecord<Deal>, number: number): { game: Bejeweled; at: number } {
  let swaps = 0;
  for (const before of beforeEachSwap(deal, log)) if (++swaps === number) return before;
  throw new RangeError(`There is no swap ${number}.`);
}

export class Playback {
  readonly game: Bejeweled;
  /** Whether the board shows what came of a swap, and no longer the position itself. */
  hasPlayed = false;
  /** The game's time at that swap. */
  private readonly at: number;
  private motion: MoveAnimation;
  private animation?: Animation;

  /** `number` is that of the swap that was played from here. */
  constructor(
    private readonly record: GameRecord<Deal>,
    number: number,
    private readonly host: Host,
  ) {
    ({ game: this.game, at: this.at } = gameBefore(record, number));
    this.motion = new MoveAnimation(this.game.view(this.at));
    putOnGrid(this.motion.after);
  }

  /** The swap must be legal. The gems that fall are those that the game had in store. Gives its points. */
  play([from, to]: readonly string[]): number {
    const after = this.game.clone();
    const events = after.swap(from, to);
    this.roll(new MoveAnimation(this.game.view(this.at), after.view(this.at), isRefusal(events) ? [] : events));
    this.hasPlayed = true;
    return after.score - this.game.score;
  }

  /** Plays the swaps one after another, with no new gems. `onSwap` is told of each as it begins. */
  playPlan(plan: readonly string[][], onSwap: (index: number) => void): void {
    const { board, rules, multiplier } = this.game.position.clone();
    const cascade = new Cascade(rules);
    const playNext = (index: number): void => {
      const [from, to] = plan[index];
      const before = this.motion.after;
      const events: BejeweledEvent[] = [{ type: 'swap', from, to }];
      cascade.play(board, swapNamed(plan[index]), undefined, (step) =>
        events.push(clearEvent(step, board, multiplier)),
      );
      const after = { ...before, ...board.layout(), score: before.score + cascade.points * multiplier };
      this.roll(
        new MoveAnimation(before, after, events),
        index + 1 < plan.length ? () => playNext(index + 1) : undefined,
      );
      onSwap(index);
    };
    this.hasPlayed = true;
    playNext(0);
  }

  refuse(from: Cell, to: Cell): void {
    this.roll(MoveAnimation.refusing(this.game.view(this.at), from, to));
  }

  stop(): void {
    this.animation?.skip();
  }

  paintBoard(layout: BoardLayout, pointers: readonly Pointer[], cursor?: Highlight): void {
    const [motion, time] = [this.motion, this.animation?.time ?? 0];
    const marks = this.hasPlayed ? { pointers: [] } : { pointers, cursor };
    paintBoard(layout, this.record.deal, { motion, time, view: motion.figuresAt(time).view, ...marks });
  }

  paintFigures({ panel }: BoardLayout): void {
    paintFigures(panel, this.record.deal, this.motion.figuresAt(this.animation?.time ?? 0));
  }

  private roll(motion: MoveAnimation, next?: () => void): void {
    const { host } = this;
    this.stop();
    this.motion = motion;
    putOnGrid(motion.after);
    const cues = motion.cues(host);
    this.animation = host.animate({ ms: motion.fullMs, cues: next ? [...cues, [motion.ms + PAUSE_MS, next]] : cues });
  }
}
