/** What each gem looks like. Every one differs by shape as well as by colour. */
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Picture } from '../../../../class/drawing/picture';
import type { Color, Rgb } from '../../../../class/drawing/themes';
import type { Cell } from '../../../../class/match3/board/cells';
import { Bits, FRUITS, fruitOf, specialOf, type Gem, type Special } from '../../../../class/match3/board/gems';
import { PIXEL_FRUITS, PIXEL_SPECIALS, PIXEL_WINGS } from './pixel-gems';

/** A gem at a place on the board, which may lie between cells. */
export interface Piece {
  readonly gem: Gem;
  readonly row: number;
  readonly col: number;
  /** While it moves, the cell in which the view of that moment has it. */
  readonly cell?: Cell;
  readonly scale?: number;
  /** As text, its tile's colour, where that is not its fruit's. */
  readonly lit?: Color;
}

/** In the order of FRUITS: its shape in ASCII, its hue as text, and the colour of its juice. */
const LOOKS = [
  ['VV', 'ruby', [255, 50, 70]],
  ['OO', 'amber', [255, 140, 20]],
  ['//', 'gold', [255, 230, 40]],
  ['##', 'lime', [120, 220, 50]],
  ['%%', 'violet', [180, 90, 255]],
  ['@@', 'steel', [235, 235, 245]],
  ['==', 'rose', [60, 170, 255]],
  ['&&', 'teal', [40, 220, 190]],
  ['~~', 'sand', [240, 220, 160]],
  ['::', 'wine', [255, 110, 200]],
] as const;

export const SPECIAL_LOOKS: Record<Special, { marks: string; emoji: string; color: Color }> = {
  flame: { marks: '()', emoji: '🔥', color: 'fire' },
  star: { marks: '++', emoji: '🌟', color: 'ice' },
  cube: { marks: '{}', emoji: '💎', color: 'info' },
  supernova: { marks: '**', emoji: '💥', color: 'magic' },
};

const WINGS = { marks: '}{', emoji: '🦋', color: 'strong' } as const;

/** A fruit in two cells of text. */
export function signOf(gem: Gem, ascii: boolean): string {
  return ascii ? LOOKS[fruitOf(gem) - 1][0] : FRUITS[fruitOf(gem) - 1].emoji;
}

export function juiceOf(gem: Gem): Rgb {
  return LOOKS[fruitOf(gem) - 1]?.[2] ?? [150, 220, 255];
}

/** As text, a gem lies on a tile of its own hue, which tells it apart even where the font has no emoji. */
export function drawTile(picture: Picture, { gem, row, col, scale, lit }: Piece): void {
  const hue = LOOKS[fruitOf(gem) - 1]?.[1] ?? 'sand';
  picture.draw({ fill: lit ?? `${hue}-pale`, scenery: !lit }, { x: col, y: row, scale });
}

/** What is pointed out about a gem, as text: a sign on each side of it, so that its own colour still shows. */
export interface Brackets {
  readonly signs: string;
  readonly color: Color;
}

function paintFace(cells: Canvas, gem: Gem, isLit: boolean, brackets?: Brackets): void {
  const special = specialOf(gem);
  const [shape, hue] = LOOKS[fruitOf(gem) - 1] ?? ['<>', 'info'];
  const x = (cells.width >> 1) - 2;
  const y = (cells.height - 1) >> 1;
  const emoji = FRUITS[fruitOf(gem) - 1]?.emoji ?? SPECIAL_LOOKS.cube.emoji;
  const badge = gem & Bits.Butterfly ? WINGS : special && SPECIAL_LOOKS[special];
  const hasRoomForBoth = cells.width >= 6;
  const showsBadge = badge && special !== 'cube' && !cells.ascii && (hasRoomForBoth || !brackets);
  // On a fill, a gem takes the fill's own ink. An emoji brings its colours.
  if (showsBadge) cells.text(x, y, [emoji, [badge.emoji, 'bracket']]);
  else cells.text(x + 1, y, cells.ascii ? shape : emoji, cells.ascii && !isLit ? hue : 'text');
  const marks = cells.ascii && brackets?.signs !== '«»' ? badge?.marks : undefined;
  const signs = marks ?? brackets?.signs;
  const color = brackets?.color ?? (isLit ? 'text' : badge?.color);
  const reach = showsBadge ? 1 : 0;
  if (signs) [x - reach, x + 3 + reach].forEach((column, side) => cells.text(column, y, signs[side], color));
}

/** What makes a gem special lies behind it, so that a highlight can go between the two. */
export function drawAura(picture: Picture, { gem, row, col, scale = 1 }: Piece): void {
  const special = specialOf(gem);
  const spot = { x: col, y: row, scale };
  if (gem & Bits.Butterfly) {
    const wings = { art: 'mechanic/wings', blocks: PIXEL_WINGS, tint: juiceOf(gem) };
    picture.draw(wings, { ...spot, scale: scale * (picture.isCoarse ? 1 : 1.125) });
  } else if (special && special !== 'cube')
    picture.draw({ art: `gem/${special}`, blocks: PIXEL_SPECIALS[special] }, spot);
}

export function drawGem(picture: Picture, piece: Piece, brackets?: Brackets): void {
  const { gem, row, col, scale = 1, lit } = piece;
  const special = specialOf(gem);
  const spot = { x: col, y: row, scale };
  picture.draw({ text: (cells) => paintFace(cells, gem, lit !== undefined, brackets) }, spot);
  if (gem === Bits.Cube) return picture.draw({ art: 'gem/cube', blocks: PIXEL_SPECIALS.cube }, spot);
  const fruit = { art: `gem/${FRUITS[fruitOf(gem) - 1].name}`, blocks: PIXEL_FRUITS[fruitOf(gem) - 1] };
  // Pixel art is sharp at one size only.
  if (picture.isCoarse || !(special || gem & Bits.Butterfly)) return picture.draw(fruit, spot);
  picture.draw(fruit, { x: col, y: row + (special === 'flame' ? 0.11 : 0), scale: scale * 0.75 });
  if (special && special !== 'flame') picture.draw({ art: 'gem/glint' }, spot);
}
