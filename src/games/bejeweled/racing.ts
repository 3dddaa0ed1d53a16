import type { Deal } from '../../../class/match3/deal';
import type { BejeweledView } from '../../../class/match3/events';
import type { Racing } from '../../features/races/part';

export const racing: Racing<Deal, BejeweledView> = {
  unit: () => 'swap',
  unitsDone: ({ swaps }) => swaps,
  timedModes: ['lightning', 'ice'],
  // Codes of version 1 are from before the mine's last cell crumbled.
  earlierDeal: ({ rules, ...deal }, version) =>
    version === 1 && rules.mine ? { ...deal, rules: { ...rules, mine: { ...rules.mine, crumble: 0 } } } : undefined,
  // A swap can be made from either of its cells.
  likelyMoves: (_view, _deal, legal) => [
    ...legal
      .filter((move) => move.startsWith('swap '))
      .flatMap((move) => [move, move.replace(/ (\w+) (\w+)$/, ' $2 $1')]),
    'hint',
    'undo',
  ],
};
