/** Chooses the orders in which a word's letters are shown. */
import type { Random } from '../random';
import type { DealtWord, Entry } from './deal';
import { faultOf, fold, lettersOf, shapedLike, withoutSigns } from './letters';

const ORDERS_KEPT = 6;
/** Enough to come upon every order of a word that has few. */
const MOST_TRIES = 400;

/** What can be wrong with an order, from least to worst. */
const FAULT = { none: 0, tooAlike: 1, realWord: 2, offensive: 3, answer: 4 };

/** How many different orders there are: n! over the factorial of each letter's count. */
function countOrders(letters: readonly string[]): number {
  const copies: Record<string, number> = {};
  const countCopy = (letter: string): number => (copies[letter] = (copies[letter] ?? 0) + 1);
  return letters.reduce((count, letter, index) => (count * (index + 1)) / countCopy(letter), 1);
}

/** `isOffensive` is given folded text. A card that is not fit for tiles is typed from its clue. */
export function dealWord(
  entry: Entry,
  random: Random,
  isOffensive: (text: string) => boolean = () => false,
): DealtWord {
  if (faultOf(entry.word)) return { ...entry, orders: [''], clueIsFree: true };
  const letters = lettersOf(entry.word);
  const answer = fold(withoutSigns(entry.word));
  const realWords = new Set([...entry.also, ...entry.rare].map(withoutSigns).map(fold));

  const rate = (order: readonly string[], text: string): number => {
    if (text === answer) return FAULT.answer;
    if (isOffensive(text)) return FAULT.offensive;
    if (realWords.has(text)) return FAULT.realWord;
    const inPlace = order.filter((letter, index) => letter === letters[index]).length;
    return inPlace * 2 >= letters.length ? FAULT.tooAlike : FAULT.none;
  };

  const byFault: string[][] = Object.values(FAULT).map(() => []);
  const seen = new Set<string>();
  const total = countOrders(letters.map(fold));
  for (let tries = 0; byFault[FAULT.none].length < ORDERS_KEPT && seen.size < total; tries++) {
    // The orders of S and ß all read alike, so a second one may never come.
    if (tries >= MOST_TRIES * (seen.size > 1 ? 1 : 10)) break;
    const order = random.shuffled(letters);
    const text = fold(order.join(''));
    if (!seen.has(text)) byFault[rate(order, text)].push(shapedLike(entry.word, order));
    seen.add(text);
  }
  const choices = [
    [...byFault[FAULT.none], ...byFault[FAULT.tooAlike]],
    byFault[FAULT.realWord],
    byFault[FAULT.offensive],
    byFault[FAULT.answer],
  ];
  return { ...entry, orders: (choices.find((orders) => orders.length > 0) ?? []).slice(0, ORDERS_KEPT) };
}
