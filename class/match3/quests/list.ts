/** The forty quests. `scripts/tune-quests.ts` measures how hard each is, and suggests its swaps. */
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
  crown: 'x.x..x.x ........ .222222. .222222. .222222. .222222. x......x xx....xx',
  floor: '........ ........ ........ ........ ........ ........ #..##..# ########',
};

// prettier-ignore
export const QUESTS: readonly Quest[] = [
  { name: 'First Fruits', fruits: 6, swaps: [23, 5, 9], target: 180,
    with: { harvest: {} } },
  { name: 'Fool\'s Gold', fruits: 6, swaps: [27, 8, 13], shape: SHAPES.round,
    with: { alchemy: { last: 3 } } },
  { name: 'Cabbage Whites', fruits: 7, swaps: [26, 3, 5], target: 22,
    with: { butterflies: { opening: 4, hatching: { first: 900, growth: 5 } } } },
  { name: 'Short Fuses', fruits: 6, swaps: [25, 9, 12], target: 16,
    with: { bombs: { count: 4, fuse: 19 } } },
  { name: 'Market Scales', fruits: 6, swaps: [24, 6, 10], target: 27,
    with: { balance: { fruits: ['S', 'K'], bears: 17 } } },
  { name: 'Windfall', fruits: 6, swaps: [34, 6, 8], target: 150,
    with: { avalanche: { falling: { first: 5500, growth: 30 } } } },
  { name: 'The Garden Wall', fruits: 5, swaps: [31, 12, 18], target: 12, shape: SHAPES.fence,
    with: { walls: {} } },
  { name: 'Strawberry Heart', fruits: 6, swaps: [32, 8, 13], target: 32, shape: SHAPES.heart,
    with: { harvest: { fruit: 'S' } } },

  { name: 'Buried Treasure', fruits: 5, swaps: [18, 7, 11], target: 6,
    with: { mine: { addedSwaps: 6, crumble: 2 } } },
  { name: 'Rock Pool', fruits: 6, swaps: [29, 8, 13], shape: SHAPES.pond,
    with: { alchemy: { last: 4 } } },
  { name: 'Dockside Cards', fruits: 6, swaps: [25, 5, 10], target: 9500,
    with: { poker: {} } },
  { name: 'Powder Kegs', fruits: 6, swaps: [26, 8, 12], target: 18, shape: SHAPES.bowl,
    with: { bombs: { count: 4, fuse: 18 } } },
  { name: 'The Reef', fruits: 5, swaps: [32, 11, 18], target: 12, shape: SHAPES.reef,
    with: { walls: {} } },
  { name: 'Spring Tide', fruits: 6, swaps: [35, 6, 8], target: 160, shape: SHAPES.funnel,
    with: { avalanche: { falling: { first: 5400, growth: 50 } } } },
  { name: 'Oranges and Lemons', fruits: 6, swaps: [28, 4, 8], target: 33, shape: SHAPES.round,
    with: { balance: { fruits: ['O', 'L'], bears: 16 } } },
  { name: 'Over the Dune', fruits: 7, swaps: [32, 4, 6], target: 28, shape: SHAPES.hill,
    with: { butterflies: { opening: 4, hatching: { first: 900, growth: 8 } } } },

  { name: 'The Hourglass', fruits: 6, swaps: [26, 3, 7], target: 200, shape: SHAPES.glass,
    with: { harvest: {} } },
  { name: 'Heart of Lead', fruits: 7, swaps: [31, 5, 10], shape: SHAPES.core,
    with: { alchemy: { last: 4 } } },
  { name: 'The Old Keep', fruits: 5, swaps: [33, 10, 18], target: 11, shape: SHAPES.keep,
    with: { walls: {} } },
  { name: 'Crossfire', fruits: 6, swaps: [23, 4, 7], target: 24, shape: SHAPES.cross,
    with: { bombs: { count: 5, fuse: 16 } } },
  { name: 'Sandslide', fruits: 6, swaps: [36, 5, 7], target: 190,
    with: { avalanche: { falling: { first: 6000, growth: 60 } } } },
  { name: 'The Spice Trader', fruits: 6, swaps: [31, 5, 9], target: 30, shape: SHAPES.pond,
    with: { balance: { fruits: ['G', 'L'], bears: 11 } } },
  { name: 'The Lost Tomb', fruits: 6, swaps: [36, 9, 17], target: 6,
    with: { mine: { addedSwaps: 6, crumble: 2 } } },
  { name: 'Gilded Wings', fruits: 7, swaps: [25, 4, 9], shape: SHAPES.funnel,
    with: { alchemy: { last: 4 }, butterflies: { opening: 1, hatching: { first: 150, growth: 2 } } } },

  { name: 'Frozen Steps', fruits: 6, swaps: [32, 12, 19], target: 9, shape: SHAPES.steps,
    with: { walls: {}, bombs: { count: 2, fuse: 20 } } },
  { name: 'Snow Berries', fruits: 6, swaps: [34, 3, 6], target: 32,
    with: { harvest: { fruit: 'G' }, avalanche: { falling: { first: 5000, growth: 40 } } } },
  { name: 'High Stakes', fruits: 6, swaps: [25, 5, 7], target: 13000,
    with: { poker: {} } },
  { name: 'Veins of Ore', fruits: 6, swaps: [21, 3, 6], shape: SHAPES.veins,
    with: { alchemy: { last: 4 } } },
  { name: 'Thin Air', fruits: 7, swaps: [26, 2, 4], target: 34,
    with: { butterflies: { opening: 4, hatching: { first: 1400, growth: 8 } }, balance: { fruits: ['S', 'C'], bears: 8 } } },
  { name: 'Blasting the Pass', fruits: 6, swaps: [28, 6, 10], target: 22, shape: SHAPES.pillars,
    with: { bombs: { count: 5, fuse: 22 }, walls: {} } },
  { name: 'Whiteout', fruits: 6, swaps: [36, 5, 7], target: 190, shape: SHAPES.funnel,
    with: { avalanche: { falling: { first: 5900, growth: 70 } } } },
  { name: 'The Ridge', fruits: 6, swaps: [25, 3, 7], target: 33, shape: SHAPES.floor,
    with: { balance: { fruits: ['K', 'C'], bears: 13 }, walls: {} } },

  { name: 'Fire and Gold', fruits: 6, swaps: [19, 3, 5], shape: SHAPES.ring,
    with: { alchemy: { last: 3 }, bombs: { count: 2, fuse: 18 } } },
  { name: 'Moths to a Flame', fruits: 7, swaps: [28, 2, 4], target: 38,
    with: { butterflies: { opening: 4, hatching: { first: 1500, growth: 8 } }, bombs: { count: 3, fuse: 12 } } },
  { name: 'The Last Hand', fruits: 6, swaps: [30, 5, 10], target: 13000, shape: SHAPES.floor,
    with: { poker: {}, walls: {} } },
  { name: 'Rockfall', fruits: 6, swaps: [31, 4, 6], target: 190,
    with: { avalanche: { falling: { first: 7300, growth: 60 } }, bombs: { count: 1, fuse: 22 } } },
  { name: 'The Deep Forge', fruits: 7, swaps: [34, 6, 11], target: 4,
    with: { mine: { addedSwaps: 6, crumble: 2 }, balance: { fruits: ['O', 'G'], bears: 20 } } },
  { name: 'A Fine Balance', fruits: 6, swaps: [25, 3, 6], target: 42,
    with: { balance: { fruits: ['S', 'L'], bears: 18 }, bombs: { count: 2, fuse: 22 } } },
  { name: 'The Citadel', fruits: 5, swaps: [25, 5, 9], target: 24, shape: SHAPES.citadel,
    with: { walls: {} } },
  { name: 'The Crown', fruits: 6, swaps: [20, 3, 5], shape: SHAPES.crown,
    with: { alchemy: { last: 3 }, bombs: { count: 2, fuse: 21 } } },
];

export const QUESTS_IN_CHAPTER = 8;
/** The wins in a chapter that open the next. */
export const WINS_TO_GO_ON = 4;

/** Chapters count from 0, and quests from 1. */
export const chapterOfQuest = (number: number): number => Math.floor((number - 1) / QUESTS_IN_CHAPTER);

export function questsIn(chapter: number): number[] {
  return Array.from({ length: QUESTS_IN_CHAPTER }, (_, index) => chapter * QUESTS_IN_CHAPTER + index + 1);
}
