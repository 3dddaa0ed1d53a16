import type { Deal } from '../../../class/match3/deal';
import type { BejeweledView } from '../../../class/match3/events';
import type { RoomsPart } from '../../features/rooms/part';

const miniature = (): typeof import('./draw/miniature') => require('./draw/miniature');

export const rooms: RoomsPart<Deal, BejeweledView> = {
  unfit: ['zen', 'puzzle', 'quest'],
  barredVerbs: ['hint'],
  miniature: (view, ascii) => miniature().miniatureOf(view, ascii),
};
