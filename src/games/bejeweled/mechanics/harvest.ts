import { fruitNamed } from '../../../../class/match3/board/gems';
import { mapSign } from '../draw/cell-art';
import type { MechanicView } from './mechanic-view';

const cropOf = (fruit?: string | null): string => (fruit ? fruitNamed(fruit).plural : 'gems');

const SIGN = mapSign(
  'harvest',
  '#e02840',
  `............
   ....oooo....
   ..########..
   ..#.####.#..
   ..###.####..
   ...####.#...
   ....####....
   .....##.....
   ............`,
);

export const harvest: MechanicView = {
  rules: (rules) => `All the ${cropOf(rules.harvest?.fruit)} that you clear count, in runs and in blasts alike.`,
  lesson: 'Swap neighbours to line up three or more of a fruit.',
  goal: {
    label: 'PICKED',
    sign: SIGN,
    task: (target, rules) => `Clear ${target} ${cropOf(rules.harvest?.fruit)}`,
    unit: (view) => cropOf(view.harvest?.fruit),
  },
  facts: (view) => [['Cleared', `${view.harvest?.picked} ${cropOf(view.harvest?.fruit)}`]],
  wantedFruit: (view) => (view.harvest?.fruit ? [view.harvest.fruit] : []),
};
