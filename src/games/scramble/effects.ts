/** The short animations that follow a move. Each is only a picture: the game has already moved on. */
import { lettersOf } from '../../../class/anagram/letters';
import type { ScrambleEvent, ScrambleView } from '../../../class/anagram/view';
import type { Color } from '../../../class/drawing/themes';

/** Stands in for the live rack and slots for `ms`. */
export interface Still {
  readonly ms: number;
  /** The view that the move was made in. */
  readonly view: ScrambleView;
  /** The word in the slots, and how many of its letters are lit. */
  readonly word: string;
  readonly lit: number;
  readonly color: Color;
  /** How far the slots are pushed to the right. */
  readonly shift?: number;
  /** In twist, all the words of the round that has ended. */
  readonly revealed?: { readonly blanks: readonly string[]; readonly missed: readonly string[] };
}

const MS = { sweep: 200, right: 300, shake: 50, reveal: 900, round: 3000 };
const SHAKE = [-2, 2, -1, 1, 0];

function whole(view: ScrambleView, word: string, color: Color, ms: number): Still {
  return { view, word, color, ms, lit: lettersOf(word).length };
}

/** The letters light up from left to right. */
function sweep(view: ScrambleView, word: string): Still[] {
  const steps = lettersOf(word).map((_, lit, all) => ({ ...whole(view, word, 'right', MS.sweep / all.length), lit }));
  return [...steps.slice(1), whole(view, word, 'right', MS.right)];
}

/** The last word played, in the colour of how it went. */
function lastWord(shown: ScrambleView, { played }: ScrambleView, ms: number): Still {
  const { word, answer } = played[played.length - 1];
  return whole(shown, answer ?? word, answer ? 'right' : 'held', ms);
}

/** What stays on screen when the game has ended. */
export function finalStill(view: ScrambleView): Still {
  const revealed = view.round && { blanks: view.round.blanks, missed: view.played[view.played.length - 1].others };
  return { ...lastWord(view, view, 0), revealed };
}

export function stillsFor(events: readonly ScrambleEvent[], before: ScrambleView, after: ScrambleView): Still[] {
  return events.flatMap((event): Still[] => {
    if (event.type === 'round') return [{ ...lastWord(before, after, MS.round), revealed: event }];
    if (event.type === 'open') return events[0].type === 'correct' ? sweep(after, events[0].word) : [];
    // In twist, words come too fast for a picture each.
    if (before.round) return [];
    if (event.type === 'correct') return sweep(before, event.word);
    if (event.type === 'wrong')
      return SHAKE.map((shift) => ({ ...whole(before, event.guess, 'wrong', MS.shake), shift }));
    return event.type === 'reveal' ? [lastWord(before, after, MS.reveal)] : [];
  });
}
