/** What a cell can hold, and how it is written. */

/** In the order in which `--fruits` takes them. */
export const FRUITS = [
  { letter: 'S', emoji: '🍓', name: 'strawberry', plural: 'strawberries' },
  { letter: 'O', emoji: '🍊', name: 'orange', plural: 'oranges' },
  { letter: 'L', emoji: '🍋', name: 'lemon', plural: 'lemons' },
  { letter: 'K', emoji: '🥝', name: 'kiwi', plural: 'kiwis' },
  { letter: 'G', emoji: '🍇', name: 'grape', plural: 'grapes' },
  { letter: 'C', emoji: '🥥', name: 'coconut', plural: 'coconuts' },
  { letter: 'W', emoji: '🍉', name: 'watermelon', plural: 'watermelons' },
  { letter: 'A', emoji: '🍎', name: 'apple', plural: 'apples' },
  { letter: 'B', emoji: '🍌', name: 'banana', plural: 'bananas' },
  { letter: 'H', emoji: '🍒', name: 'cherry', plural: 'cherries' },
] as const;

/** A fruit, from 1, in the low four bits, and what makes it special in the three above. A plain one may be a butterfly. */
export type Gem = number;

export const enum Bits {
  Empty = 0,
  Fruit = 15,
  Flame = 16,
  Star = 32,
  Supernova = 48,
  Cube = 64,
  Butterfly = 128,
}

export type Special = 'flame' | 'star' | 'cube' | 'supernova';

const SPECIAL_BITS: Record<Special, number> = {
  flame: Bits.Flame,
  star: Bits.Star,
  cube: Bits.Cube,
  supernova: Bits.Supernova,
};

/** What follows a fruit's letter in a board file. */
export const SPECIAL_SIGNS: Record<string, Special> = { '!': 'flame', '+': 'star', '^': 'supernova' };

const SPECIALS_BY_BITS = [undefined, 'flame', 'star', 'supernova', 'cube'] as const;
const LETTERS = '.SOLKGCWABH';

export const fruitOf = (gem: Gem): number => gem & Bits.Fruit;
export const specialOf = (gem: Gem): Special | undefined => SPECIALS_BY_BITS[(gem >> 4) & 7];
export const letterOf = (gem: Gem): string => (gem === Bits.Cube ? '*' : LETTERS[fruitOf(gem)]);
/** The character code of a cell's letter, from the lowest byte of `ColumnBitplanes.rowAt`. */
export const codeOf = (byte: number): number => '.SOLKGCWABH.....*'.charCodeAt(byte & 31);

/** The special made from a gem's fruit. A cube has none. */
export function specialGem(gem: Gem, special: Special): Gem {
  return special === 'cube' ? Bits.Cube : fruitOf(gem) | SPECIAL_BITS[special];
}

export function gemOf(letter: string, special?: Special): Gem {
  if (letter === '*') return Bits.Cube;
  // Earth holds no gem.
  const fruit = Math.max(Bits.Empty, LETTERS.indexOf(letter));
  return special && fruit !== Bits.Empty ? specialGem(fruit, special) : fruit;
}

export const fruitNamed = (letter: string): (typeof FRUITS)[number] => FRUITS[gemOf(letter) - 1];
