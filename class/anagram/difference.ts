/** Lines a guess up with the right word, to show where they differ. */
import { lettersOf } from './letters';

/** One place in both words. A letter that was left out has no `typed`, and one too many has no `right`. */
export interface Pair {
  readonly typed?: string;
  readonly right?: string;
}

/** By the fewest letters added, dropped or changed. */
export function lineUp(guess: string, word: string): Pair[] {
  const [typed, right] = [guess, word].map(lettersOf);
  // The edits that turn the first i typed letters into the first j right ones.
  const edits = Array.from({ length: typed.length + 1 }, (_, i) =>
    Array.from({ length: right.length + 1 }, (_, j) => i + j),
  );
  const ifPaired = (i: number, j: number): number => edits[i - 1][j - 1] + (typed[i - 1] === right[j - 1] ? 0 : 1);
  for (let i = 1; i <= typed.length; i++)
    for (let j = 1; j <= right.length; j++)
      edits[i][j] = Math.min(ifPaired(i, j), edits[i - 1][j] + 1, edits[i][j - 1] + 1);

  const pairs: Pair[] = [];
  for (let [i, j] = [typed.length, right.length]; i + j > 0;) {
    if (i > 0 && j > 0 && edits[i][j] === ifPaired(i, j)) pairs.unshift({ typed: typed[--i], right: right[--j] });
    else if (j > 0 && edits[i][j] === edits[i][j - 1] + 1) pairs.unshift({ right: right[--j] });
    else pairs.unshift({ typed: typed[--i] });
  }
  return pairs;
}

/** Whether a wrong guess is near enough to be a slip of the hand: one letter off, two in a long answer, or two swapped. */
export function isTypo(guess: string, word: string): boolean {
  const [typed, right] = [guess, word].map(lettersOf);
  const slips = lineUp(guess, word).filter((pair) => pair.typed !== pair.right).length;
  const isSwap = slips === 2 && typed.toSorted().join('') === right.toSorted().join('');
  return right.length > 2 && slips > 0 && (isSwap || slips <= (right.length < 8 ? 1 : 2));
}
