import { formatNumber } from '../../../text/format';
import type { BoardMode } from './mode';

export const basic: BoardMode = {
  name: 'basic',
  summary: 'Just fruit and combos, until no swap is left.',
  goal: () => 'The game ends when no swap is left.',
  gauges: ({ swaps }) => [{ label: 'SWAPS', value: formatNumber(swaps) }],
  backdrop: () => 'backdrop/forest',
};
