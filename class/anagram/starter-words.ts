import type { Entry } from './deal';

/** For a Scramble that is given no words, and for sample data. */
export const STARTER_WORDS: readonly Entry[] = [
  { word: 'GARDEN', clue: 'a plot where flowers are grown', also: ['DANGER', 'GANDER', 'RANGED'], rare: ['GRANDE'] },
  { word: 'PLANET', clue: 'Mars is one', also: [], rare: ['PLATEN'] },
  { word: 'QUEEN', clue: 'she wears the crown', also: [], rare: [] },
  { word: 'TULIP', clue: 'a spring flower shaped like a cup', also: [], rare: ['UPLIT'] },
  { word: 'WIZARD', clue: 'a man who casts spells', also: [], rare: [] },
  { word: 'PUZZLE', clue: 'a jigsaw, for one', also: [], rare: ['PUZZEL'] },
  { word: 'ARCADE', clue: 'a hall full of coin-operated games', also: [], rare: [] },
  { word: 'PENGUIN', clue: 'a bird that swims but cannot fly', also: [], rare: [] },
  { word: 'VOLCANO', clue: 'a mountain that erupts', also: [], rare: [] },
  { word: 'KEYBOARD', clue: 'what you are typing on', also: [], rare: [] },
];
