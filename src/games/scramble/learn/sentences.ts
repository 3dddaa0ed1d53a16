/** What `learn` says, on the full screen and in plain mode alike. */
import { lineUp, type Pair } from '../../../../class/anagram/difference';
import type { Lesson } from '../../../../class/anagram/view';
import { capitalised, countOf, listOf } from '../../../text/format';
import { inDays } from '../../../text/days';

/** With more, the guess is another word and not a slip. */
const MOST_SLIPS = 3;

function describeSlip({ typed, right }: Pair, place: number): string {
  if (typed && right) return `letter ${place} is ${right}, not ${typed}`;
  return right ? `letter ${place}, ${right}, is missing` : `${typed} is one letter too many`;
}

/** A sentence on where a guess differs from the word, or nothing where it is far from it. */
export function describeDifference(guess: string, word: string): string | undefined {
  const pairs = lineUp(guess, word);
  let place = 0;
  const slips = pairs.flatMap((pair) => {
    if (pair.right) place++;
    return pair.typed === pair.right ? [] : describeSlip(pair, place);
  });
  if (slips.length === 0 || slips.length > MOST_SLIPS || slips.length === pairs.length) return undefined;
  const first = pairs.findIndex(({ typed, right }) => typed !== right);
  const [one, other] = pairs.slice(first);
  if (slips.length === 2 && one.typed && one.typed === other.right && one.right === other.typed)
    return `Letters ${first + 1} and ${first + 2} are swapped.`;
  return `${capitalised(slips.join('; '))}.`;
}

/** "3 new words and 5 reviewed". */
export function describeLearnt({ tried }: Lesson): string {
  const fresh = tried.filter(({ isNew }) => isNew).length;
  const parts = [
    fresh > 0 && countOf(fresh, 'new word'),
    tried.length > fresh && `${countOf(tried.length - fresh, 'word')} reviewed`,
  ];
  return listOf(parts.filter((part) => part !== false)) || 'no words';
}

/** When to come back, as what follows "Come back". */
export function describeReturn({ due, nextIn }: Lesson): string {
  return due > 0 ? `today: ${countOf(due, 'word')} still due` : inDays(nextIn ?? 0);
}

export function describeUnseen({ unseen }: Lesson): string | undefined {
  return unseen > 0 ? `${countOf(unseen, 'new word')} to come` : undefined;
}
