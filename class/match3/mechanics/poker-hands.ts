/** Hands of five cards, each a fruit's letter or wild. */

/** From least to most. A hand's rank is its place here. */
export const HANDS = ['pair', 'spectrum', 'two pair', 'three', 'full house', 'four', 'flush'] as const;
export type Hand = (typeof HANDS)[number];
export const HAND_SIZE = 5;
export const WILD = '?';

/** How many there are of each fruit, the most first, and of wild cards. */
interface Shape {
  readonly counts: readonly number[];
  readonly wilds: number;
}

function shapeOf(cards: string): Shape {
  const fruit = [...cards].filter((card) => card !== WILD);
  const counts = [...new Set(fruit)].map((kind) => fruit.filter((card) => card === kind).length);
  return { counts: counts.sort((a, b) => b - a), wilds: cards.length - fruit.length };
}

const sizeOf = ({ counts, wilds }: Shape): number => counts.reduce((sum, count) => sum + count, wilds);

/** Wild cards make the best hand that they can. */
function rankOfShape({ counts: [most = 0, next = 0], wilds }: Shape): number {
  const alike = most + wilds;
  if (alike >= 4) return HANDS.indexOf(alike === 5 ? 'flush' : 'four');
  if (alike === 3) return HANDS.indexOf(next === 2 ? 'full house' : 'three');
  return HANDS.indexOf(next === 2 ? 'two pair' : most === 2 ? 'pair' : 'spectrum');
}

export const rankOf = (cards: string): number => rankOfShape(shapeOf(cards));

/** The shape after one more card: of each fruit held, and last of a new one. */
function nextShapes({ counts, wilds }: Shape): Shape[] {
  const grown = counts.map((count, index) => counts.with(index, count + 1).sort((a, b) => b - a));
  return [...grown, [...counts, 1]].map((next) => ({ counts: next, wilds }));
}

/** The hands that further fruit can make of these cards, from least to most. */
export function possibleHands(cards: string): Hand[] {
  const ranksFrom = (shape: Shape): number[] =>
    sizeOf(shape) === HAND_SIZE ? [rankOfShape(shape)] : nextShapes(shape).flatMap(ranksFrom);
  const ranks = ranksFrom(shapeOf(cards));
  return HANDS.filter((_, rank) => ranks.includes(rank));
}

/** How often a careful player can get a card of the fruit that they want. */
const ODDS_OF_FRUIT = 0.7;

/** What some cards are likely to come to, where `worths` gives each rank's worth. It remembers its answers. */
export function prospector(worths: readonly number[]): (cards: string) => number {
  const known = new Map<string, number>();
  const remembered = (key: string, work: () => number): number =>
    known.get(key) ?? (known.set(key, work()).get(key) as number);
  const ofShape = (shape: Shape): number =>
    remembered(`${shape.wilds} ${shape.counts.join()}`, () => {
      if (sizeOf(shape) === HAND_SIZE) return worths[rankOfShape(shape)];
      // The player takes the best card on offer, and some new fruit always is.
      const options = nextShapes(shape).map(ofShape);
      const fallback = options.pop() as number;
      const better = options.filter((worth) => worth > fallback).sort((a, b) => a - b);
      return better.reduce((otherwise, worth) => ODDS_OF_FRUIT * worth + (1 - ODDS_OF_FRUIT) * otherwise, fallback);
    });
  return (cards) => remembered(cards, () => ofShape(shapeOf(cards)));
}
