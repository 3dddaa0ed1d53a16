import type { SimonDeal, SimonMode, SimonView } from '../../../class/simon';
import type { Stars } from '../../features/daily/part';

const CLASSIC = [3, 6, 9, 13, 18];

/** In colours. The toy is won at eight. */
export const modeStars: Record<SimonMode, readonly number[]> = {
  classic: CLASSIC,
  latest: [3, 5, 8, 11, 15],
  reverse: [2, 4, 6, 9, 12],
  toy: [2, 4, 6, 7, 8],
  add: CLASSIC,
  knockout: CLASSIC,
};

export const stars: Stars<SimonDeal, SimonView> = { steps: ({ mode }) => modeStars[mode] };
