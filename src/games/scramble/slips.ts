/** Guesses that the full screen turns back before the engine sees them. */
import { fold, lettersOf, withoutSigns } from '../../../class/anagram/letters';
import type { ScrambleView } from '../../../class/anagram/view';
import type { TypedWord } from './typed-word';

type Log = readonly { readonly move: string }[];

/** Why a guess is surely a slip of the hand, which should not cost a strike. Twist has none, and gives its own reasons. */
export function slipIn({ guess, slots }: TypedWord, view: ScrambleView, log: Log): string | undefined {
  const { letters, round } = view;
  const { length } = lettersOf(letters);
  if (round || letters === '') return undefined;
  if (slots.some(({ tile }) => tile === undefined)) return 'Use only the letters on the tiles.';
  if (slots.length < length) return `Use all ${length} letters.`;
  return !view.lesson && struckGuesses(view, log).includes(fold(guess))
    ? `You have tried ${guess} already.`
    : undefined;
}

/** Every guess in the log was right, and so ended a word, or was wrong. Those of this word come last. */
function struckGuesses({ played }: ScrambleView, log: Log): string[] {
  const last = played.at(-1);
  const ended = (move: string): boolean =>
    move === 'pass' || (last?.answer ? withoutSigns(fold(move)) === withoutSigns(fold(`guess ${last.answer}`)) : false);
  return log
    .slice(log.findLastIndex(({ move }) => ended(move)) + 1)
    .flatMap(({ move }) => (move.startsWith('guess ') ? fold(move.slice('guess '.length)) : []));
}
