import type { Canvas } from '../../class/drawing/canvas';
import { pad, widthOf } from '../../class/drawing/text';
import type { Player } from '../player/player';
import { openDialog, paintBox } from './dialog';
import { bind } from './key-bar';

export interface Choice {
  readonly label: string;
  /** Makes it a setting: the present value, shown between arrows. */
  value?(): string;
  /** `step` is -1 for the left arrow, and 1 for the right arrow and for Enter. */
  choose(step: number): void;
}

const VALUE_WIDTH = 16;

/** A dialog of things to do or to change. One that is not a setting closes the dialog before it acts. */
export function openChoices(
  player: Player,
  title: string,
  choices: readonly Choice[],
  options: { escape?: string } = {},
): (next?: () => void) => void {
  let selected = 0;
  const labelWidth = Math.max(20, ...choices.map(({ label }) => widthOf(label)));
  const hasSettings = choices.some((choice) => choice.value);
  const width = labelWidth + 4 + (hasSettings ? VALUE_WIDTH : 0);
  const move = (step: number): void => void (selected = (selected + step + choices.length) % choices.length);

  const choose = (index: number, step: number): void => {
    selected = index;
    if (choices[index].value) choices[index].choose(step);
    else close(() => choices[index].choose(step));
  };

  const paintChoice = (row: Canvas, { label, value }: Choice, index: number): void => {
    if (index === selected) row.fill('selected');
    row.text(1, 0, `${index === selected ? '▸' : ' '} ${label}`);
    row.onClick(() => choose(index, 1));
    if (!value) return;
    const x = row.width - VALUE_WIDTH;
    row.text(x, 0, `◂ ${pad(value(), VALUE_WIDTH - 5)} ▸`);
    row.region(x - 1, 0, 3, 1).onClick(() => choose(index, -1));
  };

  const change = (step: number) => (): unknown => choices[selected].value && choose(selected, step);
  const close = openDialog(player, {
    ...options,
    commands: [
      ...bind('up', 'move', () => move(-1)),
      ...bind('down', 'move', () => move(1)),
      ...(hasSettings ? [...bind('left', 'change', change(-1)), ...bind('right', 'change', change(1))] : []),
      ...bind(['return', 'space'], 'choose', () => choose(selected, 1)),
    ],
    onWheel: move,
    paint(body) {
      const { inside } = paintBox(body, title, width, choices.length);
      choices.forEach((choice, index) => paintChoice(inside.region(0, index, inside.width, 1), choice, index));
    },
  });
  return close;
}
