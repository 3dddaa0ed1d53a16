import type { SimonDeal, SimonView } from '../../../class/simon';
import type { Stars } from '../../features/daily/part';

const COLOURS = [3, 6, 9, 13, 18];

export const stars: Stars<SimonDeal, SimonView> = { steps: () => COLOURS };
