/** The forty quests. `scripts/tune-quests.ts` measures how hard each is, and suggests its swaps. */
import { SKILLS } from '../duel/computer';
import type { Quest } from './quest';

const SHAPES = {
  round: 'xx....xx x......x ........ ........ ........ ........ x......x xx....xx',
  pond: '........ ........ ........ ...xx... ...xx... ........ ........ ........',
  bowl: '........ ........ ........ ........ ........ x......x xx....xx xxx..xxx',
  hill: '........ ........ ........ ........ ........ ........ ...xx... ..xxxx..',
  heart: 'x..xx..x ........ ........ ........ ........ x......x xx....xx xxx..xxx',
  glass: '........ ........ x......x xx....xx xx....xx x......x ........ ........',
  fence: '........ ........ ........ ........ ........ .#.##.#. .######. .######.',
  reef: '........ ........ .##..##. ........ ........ .##..##. .##..##. ........',
  core: 'x......x ........ ..2222.. ..2222.. ..2222.. ..2222.. ........ x......x',
  keep: '........ ........ ..####.. ..####.. ..####.. ..####.. ........ ........',
  cross: 'xx....xx xx....xx ........ ........ ........ ........ xx....xx xx....xx',
  steps: '........ ........ ........ ........ #....... ##...... ####.... ######..',
  veins: 'x.2..2.x .2.22.2. 2.2..2.2 .2.22.2. .2.22.2. ..2..2.. x......x xx....xx',
  pillars: '........ ........ ........ .#.##.#. ........ ........ .#.##.#. ........',
  funnel: '........ ........ ........ ........ ........ ........ x......x xx....xx',
  citadel: '........ ........ ........ ........ #.#..#.# ######## ######## x######x',
  ring: 'xx....xx x.2222.x .22..22. .2....2. .2....2. .22..22. x.2222.x xx....xx',
  floor: '........ ........ ........ ........ ........ ........ #..##..# ########',
};

// prettier-ignore
export const QUESTS: readonly Quest[] = [
  { name: 'First Fruits', fruits: 6, swaps: [23, 6, 10], target: 180,
    with: { harvest: {} } },
  { name: 'Fool\'s Gold', fruits: 6, swaps: [25, 8, 13], shape: SHAPES.round,
    with: { alchemy: { last: 4 } } },
  { name: 'Cabbage Whites', fruits: 7, swaps: [26, 4, 5], target: 22,
    with: { butterflies: { opening: 4, hatching: { first: 900, growth: 5 } } } },
  { name: 'Short Fuses', fruits: 6, swaps: [25, 9, 13], target: 16,
    with: { bombs: { count: 4, fuse: 19 } } },
  { name: 'Market Scales', fruits: 6, swaps: [26, 8, 13], target: 26,
    with: { balance: { fruits: ['S', 'K'], bears: 11 } } },
  { name: 'Windfall', fruits: 5, swaps: [30, 6, 8], target: 200,
    with: { avalanche: { falling: { first: 7800, growth: 60 } } } },
  { name: 'The Garden Wall', fruits: 5, swaps: [31, 14, 21], target: 12, shape: SHAPES.fence,
    with: { walls: {} } },
  { name: 'Pip at the Gate', fruits: 6, swaps: [32, 13, 18], target: 5000, shape: SHAPES.heart,
    with: { duel: { ...SKILLS[0], headStart: 1000 } } },

  { name: 'Buried Treasure', fruits: 5, swaps: [18, 14, 19], target: 6,
    with: { mine: { addedSwaps: 6, crumble: 2 } } },
  { name: 'Rock Pool', fruits: 6, swaps: [25, 6, 11], shape: SHAPES.pond,
    with: { alchemy: { last: 5 } } },
  { name: 'Dockside Cards', fruits: 6, swaps: [25, 5, 10], target: 9500,
    with: { poker: {} } },
  { name: 'Powder Kegs', fruits: 6, swaps: [26, 7, 11], target: 18, shape: SHAPES.bowl,
    with: { bombs: { count: 4, fuse: 18 } } },
  { name: 'The Reef', fruits: 5, swaps: [26, 10, 18], target: 10, shape: SHAPES.reef,
    with: { walls: {} } },
  { name: 'Spring Tide', fruits: 5, swaps: [32, 7, 8], target: 220, shape: SHAPES.funnel,
    with: { avalanche: { falling: { first: 7500, growth: 100 } } } },
  { name: 'Oranges and Lemons', fruits: 6, swaps: [30, 8, 13], target: 28, shape: SHAPES.round,
    with: { balance: { fruits: ['O', 'L'], bears: 9 } } },
  { name: 'The Ferry Toll', fruits: 6, swaps: [36, 16, 22], target: 6000, shape: SHAPES.hill,
    with: { duel: { ...SKILLS[1], headStart: 1600 } } },

  { name: 'The Hourglass', fruits: 6, swaps: [29, 4, 9], target: 38, shape: SHAPES.glass,
    with: { harvest: { fruit: 'L' } } },
  { name: 'Heart of Lead', fruits: 7, swaps: [27, 5, 9], shape: SHAPES.core,
    with: { alchemy: { last: 6 } } },
  { name: 'The Old Keep', fruits: 5, swaps: [32, 10, 19], target: 10, shape: SHAPES.keep,
    with: { walls: {} } },
  { name: 'Crossfire', fruits: 6, swaps: [23, 4, 7], target: 24, shape: SHAPES.cross,
    with: { bombs: { count: 5, fuse: 16 } } },
  { name: 'Sandslide', fruits: 5, swaps: [32, 7, 8], target: 250,
    with: { avalanche: { falling: { first: 8000, growth: 180 } } } },
  { name: 'The Spice Trader', fruits: 6, swaps: [32, 7, 13], target: 27, shape: SHAPES.pond,
    with: { balance: { fruits: ['G', 'L'], bears: 8 } } },
  { name: 'The Lost Tomb', fruits: 6, swaps: [25, 13, 19], target: 4,
    with: { mine: { addedSwaps: 6, crumble: 2 } } },
  { name: 'Basil of the Dunes', fruits: 6, swaps: [40, 20, 27], target: 8000,
    with: { duel: { ...SKILLS[2], headStart: 900 } } },

  { name: 'Frozen Steps', fruits: 6, swaps: [32, 10, 18], target: 9, shape: SHAPES.steps,
    with: { walls: {}, bombs: { count: 2, fuse: 20 } } },
  { name: 'Snow Berries', fruits: 5, swaps: [27, 2, 4], target: 50,
    with: { harvest: { fruit: 'G' }, avalanche: { falling: { first: 7500, growth: 100 } } } },
  { name: 'High Stakes', fruits: 6, swaps: [25, 5, 10], target: 13000,
    with: { poker: {} } },
  { name: 'Veins of Ore', fruits: 6, swaps: [21, 3, 7], shape: SHAPES.veins,
    with: { alchemy: { last: 4 } } },
  { name: 'Thin Air', fruits: 7, swaps: [26, 2, 3], target: 34,
    with: { butterflies: { opening: 4, hatching: { first: 1400, growth: 8 } }, balance: { fruits: ['S', 'C'], bears: 8 } } },
  { name: 'Blasting the Pass', fruits: 6, swaps: [28, 5, 10], target: 22, shape: SHAPES.pillars,
    with: { bombs: { count: 5, fuse: 22 }, walls: {} } },
  { name: 'Whiteout', fruits: 5, swaps: [32, 7, 9], target: 250, shape: SHAPES.funnel,
    with: { avalanche: { falling: { first: 8000, growth: 170 } } } },
  { name: 'The Eyrie', fruits: 6, swaps: [40, 16, 23], target: 8000,
    with: { duel: SKILLS[3] } },

  { name: 'Fire and Gold', fruits: 6, swaps: [20, 3, 6], shape: SHAPES.ring,
    with: { alchemy: { last: 3 }, bombs: { count: 3, fuse: 12 } } },
  { name: 'Moths to a Flame', fruits: 7, swaps: [32, 3, 4], target: 64,
    with: { butterflies: { opening: 4, hatching: { first: 2400, growth: 8 } }, bombs: { count: 3, fuse: 13 } } },
  { name: 'The Last Hand', fruits: 6, swaps: [30, 5, 10], target: 13000, shape: SHAPES.floor,
    with: { poker: {}, walls: {} } },
  { name: 'Rockfall', fruits: 5, swaps: [33, 6, 7], target: 285,
    with: { avalanche: { falling: { first: 8000, growth: 200 } }, bombs: { count: 3, fuse: 13 } } },
  { name: 'The Deep Forge', fruits: 6, swaps: [21, 12, 17], target: 4,
    with: { mine: { addedSwaps: 6, crumble: 2 }, balance: { fruits: ['O', 'G'], bears: 10 } } },
  { name: 'A Fine Balance', fruits: 6, swaps: [30, 7, 12], target: 40,
    with: { balance: { fruits: ['S', 'L'], bears: 13 }, bombs: { count: 5, fuse: 13 } } },
  { name: 'The Citadel', fruits: 5, swaps: [23, 4, 9], target: 24, shape: SHAPES.citadel,
    with: { walls: {} } },
  { name: 'The Last Seed', fruits: 6, swaps: [50, 23, 32], target: 9000,
    with: { duel: SKILLS[4] } },
];

export const QUESTS_IN_CHAPTER = 8;
/** The wins in a chapter that open the next. */
export const WINS_TO_GO_ON = 4;

/** Chapters count from 0, and quests from 1. */
export const chapterOfQuest = (number: number): number => Math.floor((number - 1) / QUESTS_IN_CHAPTER);

export function questsIn(chapter: number): number[] {
  return Array.from({ length: QUESTS_IN_CHAPTER }, (_, index) => chapter * QUESTS_IN_CHAPTER + index + 1);
}
