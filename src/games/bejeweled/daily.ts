import type { Deal } from '../../../class/match3/deal';
import type { BejeweledView } from '../../../class/match3/events';
import type { DailyPart } from '../../features/daily/part';
import { countOf } from '../../text/format';
import { stars } from './stars';

export const daily: DailyPart<Deal, BejeweledView> = {
  on: () => ({ mode: 'sprint' }),
  share: (_view, score) => countOf(score, 'point'),
  stars,
};
