import { countOf } from '../../../text/format';
import type { BoardMode } from './mode';

const FEW_SWAPS = 5;

export const sprint: BoardMode = {
  name: 'sprint',
  summary: 'Thirty swaps: make each one count.',
  goal: ({ rules }) => `Score all you can in ${countOf(rules.swapLimit ?? 0, 'swap')}.`,
  gauges({ swapsLeft }, { rules }) {
    const left = swapsLeft ?? 0;
    return [
      {
        label: 'SWAPS',
        value: `${left}`,
        note: ['left'],
        meter: left / (rules.swapLimit ?? 1),
        alarm: left <= FEW_SWAPS,
      },
    ];
  },
  backdrop: () => 'backdrop/lagoon',
};
