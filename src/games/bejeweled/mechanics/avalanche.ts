import type { Picture } from '../../../../class/drawing/picture';
import { boardOf } from '../../../../class/match3/board/board';
import { cellNamed } from '../../../../class/match3/board/cells';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import { partOf } from '../../../animation/easing';
import type { Cue } from '../../../audio/synth';
import { countOf } from '../../../text/format';
import { drawAlarm } from '../draw/board';
import { mapSign } from '../draw/cell-art';
import { banner } from '../draw/effects';
import type { MoveAnimation } from '../move-animation';
import { pieceAt, resting } from '../pieces';
import { LANDING } from '../sounds';
import type { MechanicView } from './mechanic-view';

const MS = { fall: 260, between: 30, bury: 900 };
const RUMBLE: Cue = { notes: [{ hz: 300, toHz: 60, ms: MS.bury, voice: 'noise', volume: 0.7 }] };

const heapOf = ({ avalanche }: BejeweledView): NonNullable<BejeweledView['avalanche']> =>
  avalanche ?? { cleared: 0, next: 0, room: 0 };
const isCrowded = (view: BejeweledView): boolean => view.ended === null && heapOf(view).room < 1.5 * heapOf(view).next;

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  if (event.type === 'fall') {
    const board = boardOf(event);
    const cells = event.cells.map(cellNamed);
    const still = resting(board, cells);
    shown.sounds.push([shown.ms + MS.fall, LANDING]);
    shown.addSegment(MS.fall + MS.between * cells.length, (time) => [
      ...still,
      ...cells.map((cell, index) => {
        const piece = pieceAt(board, cell);
        return { ...piece, row: (piece.row + 1) * partOf(time, MS.between * index, MS.fall) ** 2 - 1 };
      }),
    ]);
    shown.board = board;
  } else if (event.type === 'bury') {
    shown.effect(banner('BURIED', 4, 4, 'wrong', MS.bury));
    shown.sounds.push([shown.ms, RUMBLE]);
    shown.hold(MS.bury);
  }
}

function drawBehind(picture: Picture, view: BejeweledView): void {
  if (isCrowded(view)) drawAlarm(picture, view.board.length, view.board[0].length);
}

const SIGN = mapSign(
  'avalanche',
  '#1890a0',
  `............
   ..##........
   ..##....##..
   .....##.##..
   .....##.....
   ............
   ..##.##.##..
   .##########.
   ............`,
);

export const avalanche: MechanicView = {
  rules: () =>
    'Cleared gems are not replaced. A few fall in after each swap instead, more as time goes on. If there is no room for them, you lose.',
  lesson: 'Gems fall each swap. Keep the board from filling up.',
  goal: { label: 'GEMS', sign: SIGN, task: (target) => `Clear ${target} falling gems`, unit: () => 'gems' },
  gauges: (view) => [
    {
      label: 'ROOM',
      value: `${heapOf(view).room}`,
      note: [[`(${heapOf(view).next} to fall)`, 'muted']],
      alarm: isCrowded(view),
      small: true,
    },
  ],
  drawBehind,
  animate,
  messageOf: (event, view) =>
    event.type === 'fall' && isCrowded(view) ? [[['The board is nearly full. Clear all you can!', 'bad']]] : undefined,
  describe(event) {
    if (event.type === 'fall') return `${countOf(event.cells.length, 'gem falls', 'gems fall')} in.`;
    return event.type === 'bury' ? 'There is no room for the rest.' : undefined;
  },
  standing: (view, isBrief) =>
    isBrief && !isCrowded(view) ? '' : `Room for ${heapOf(view).room}, and ${heapOf(view).next} fall next.`,
  facts: (view) => [['Cleared', countOf(heapOf(view).cleared, 'gem')]],
  endings: { buried: 'The board filled up' },
};
