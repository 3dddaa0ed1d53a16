/** What stands in for the rack after a move: its reactions, one after another, and in learn a miss that stays. */
import { isTypo } from '../../../class/anagram/difference';
import type { ScrambleEvent, ScrambleView } from '../../../class/anagram/view';
import type { Animation } from '../../animation/timeline';
import type { Host } from '../../contract/scene';
import { reactionsTo, type Reaction } from './reaction';

export interface Moment {
  readonly shown: Reaction;
  readonly time: number;
}

export class Feedback {
  /** The word that the last move found. */
  newestWord?: string;
  /** The view in which the last move missed, where it was near enough to be taken back. */
  typoIn?: ScrambleView;
  /** A miss stays in sight until the player goes on. */
  correction?: Reaction;
  private reactions: readonly Reaction[] = [];
  private animation?: Animation;

  constructor(private readonly host: Host) {}

  /** Gives the time that the reactions will take. */
  start(events: readonly ScrambleEvent[], before: ScrambleView, view: ScrambleView): number {
    const { host } = this;
    const miss = events.find((event) => event.type === 'miss');
    this.reactions = reactionsTo(events, before, view);
    this.newestWord = events[0].type === 'correct' ? events[0].word : undefined;
    this.correction = miss && this.reactions[0];
    this.typoIn = miss && isTypo(miss.guess, miss.word) ? before : undefined;
    let ms = 0;
    const cues = this.reactions.map(
      ({ sound, ms: length }) => [(ms += length) - length, () => host.sound(sound)] as const,
    );
    // In twist words come too fast for the clock to wait for each.
    const stopsClock = !view.round || events.some(({ type }) => type === 'round');
    this.animation = host.animate({ ms, cues, stopsClock });
    return ms;
  }

  /** `last` is what stays once the reactions are over. */
  moment(last?: Reaction): Moment | undefined {
    let time = this.animation?.time ?? 0;
    for (const shown of this.animation?.running ? this.reactions : []) {
      if (time < shown.ms) return { shown, time };
      time -= shown.ms;
    }
    return last && { shown: last, time: Infinity };
  }

  dismiss(): void {
    this.correction = undefined;
    if (this.animation?.running) this.animation.skip();
  }
}
