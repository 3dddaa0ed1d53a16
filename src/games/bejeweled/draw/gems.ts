/** What each gem looks like. Every one differs by shape as well as by colour. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { display } from '../../../../class/display/display';
import type { Color } from '../../../../class/drawing/themes';
import { Bits, FRUITS, fruitOf, gemOf, specialOf, type Gem, type Special } from '../../../../class/match3/board/gems';

/** In the order of FRUITS. */
const SHAPES = ['VV', 'OO', '//', '##', '%%', '@@', '==', '&&', '~~', '::'];
const HUES: readonly Color[] = ['ruby', 'amber', 'gold', 'lime', 'violet', 'steel', 'rose', 'teal', 'sand', 'wine'];

interface Marks {
  readonly left: string;
  readonly right: string;
  readonly color: Color;
}

export const SPECIAL_MARKS: Record<Special, Marks> = {
  flame: { left: '(', right: ')', color: 'fire' },
  star: { left: '+', right: '+', color: 'ice' },
  cube: { left: '{', right: '}', color: 'info' },
  supernova: { left: '★', right: '★', color: 'magic' },
};

/** Two cells wide. */
export function faceOf(gem: Gem): string {
  const { ascii } = display.appearance;
  if (gem === Bits.Empty) return '  ';
  if (gem === Bits.Cube) return ascii ? '<>' : '💎';
  return ascii ? SHAPES[fruitOf(gem) - 1] : FRUITS[fruitOf(gem) - 1].emoji;
}

export function hueOf(gem: Gem): Color {
  return HUES[fruitOf(gem) - 1] ?? 'info';
}

export function marksOf(gem: Gem): Marks | undefined {
  const special = specialOf(gem);
  return special && SPECIAL_MARKS[special];
}

/** Paints a gem between its marks, four cells wide. */
export function paintGem(canvas: Canvas, x: number, y: number, gem: Gem): void {
  const marks = marksOf(gem);
  canvas.text(x + 1, y, faceOf(gem), hueOf(gem));
  if (!marks) return;
  canvas.text(x, y, marks.left, marks.color);
  canvas.text(x + 3, y, marks.right, marks.color);
}

/** Three grapes about to be matched. */
export function paintEmblem(canvas: Canvas): void {
  const rows = ['KSOLW*', 'LGGSGO', 'SCKGLK'];
  const area = canvas.middle(rows[0].length * 4, rows.length);
  area.region(12, 2, 4, 1).fill('cursor');
  rows.forEach((line, y) => [...line].forEach((letter, col) => paintGem(area, col * 4, y, gemOf(letter))));
  area.text(12, 2, '[');
  area.text(15, 2, ']');
}
