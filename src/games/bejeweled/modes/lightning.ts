import type { BejeweledView } from '../../../../class/match3/events';
import { formatClock } from '../../../text/format';
import { drawAlarm } from '../draw/board';
import type { BoardMode } from './mode';

const LAST_SECONDS = 10;

const secondsLeft = ({ timeLeftMs }: BejeweledView): number => Math.ceil((timeLeftMs ?? 0) / 1000);
const isUrgent = (view: BejeweledView): boolean => view.ended === null && secondsLeft(view) <= LAST_SECONDS;

export const lightning: BoardMode = {
  name: 'lightning',
  summary: 'Sixty seconds; each special you make adds five.',
  inPlain: 'refused',
  goal: ({ rules: { clock } }) =>
    `You have ${(clock?.ms ?? 0) / 1000} seconds, and each special you make adds ${(clock?.bonusMs ?? 0) / 1000}.`,
  // The meter moves with the seconds, so that a key between them has nothing more to redraw.
  gauges: (view, { rules }) => [
    {
      label: 'TIME',
      value: formatClock(view.timeLeftMs ?? 0),
      meter: (secondsLeft(view) * 1000) / (rules.clock?.ms ?? 1),
      alarm: isUrgent(view),
    },
  ],
  backdrop: () => 'backdrop/storm',
  isUrgent,
  drawBehind(picture, view) {
    if (isUrgent(view)) drawAlarm(picture, view.board.length, view.board[0].length);
  },
};
