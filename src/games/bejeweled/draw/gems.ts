/** What each gem looks like. Every one differs by shape as well as by colour. */
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Picture } from '../../../../class/drawing/picture';
import type { Color, Rgb } from '../../../../class/drawing/themes';
import { Bits, FRUITS, fruitOf, specialOf, type Gem, type Special } from '../../../../class/match3/board/gems';

/** A gem at a place on the board, which may lie between cells. */
export interface Piece {
  readonly gem: Gem;
  readonly row: number;
  readonly col: number;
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
  // Butterflies must stand out from across the room.
  const fill = gem & Bits.Butterfly ? 'flash' : (`${hue}-dark` as const);
  picture.draw({ fill: lit ?? fill, scenery: !lit }, { x: col, y: row, scale });
}

/** `brackets` go around a plain gem. A special has its own marks there. */
function paintFace(cells: Canvas, gem: Gem, brackets: string, isLit: boolean): void {
  const special = specialOf(gem);
  const [shape, hue] = LOOKS[fruitOf(gem) - 1] ?? ['<>', 'info'];
  const x = (cells.width >> 1) - 2;
  const y = (cells.height - 1) >> 1;
  const emoji = FRUITS[fruitOf(gem) - 1]?.emoji ?? SPECIAL_LOOKS.cube.emoji;
  const badge = brackets === '«»' ? undefined : gem & Bits.Butterfly ? WINGS : special && SPECIAL_LOOKS[special];
  if (badge && special !== 'cube' && !cells.ascii) return void cells.text(x, y, emoji + badge.emoji);
  const marks = cells.ascii ? badge : undefined;
  const around = marks?.marks ?? brackets;
  // On a fill, a gem takes the fill's own ink. An emoji brings its colours.
  cells.text(x + 1, y, cells.ascii ? shape : emoji, cells.ascii && !isLit ? hue : 'text');
  if (!around) return;
  cells.text(x, y, around[0], isLit ? 'text' : marks?.color);
  cells.text(x + 3, y, around[1], isLit ? 'text' : marks?.color);
}

export function drawGem(picture: Picture, piece: Piece, brackets = '', isLit = piece.lit !== undefined): void {
  const { gem, row, col, scale = 1 } = piece;
  const special = specialOf(gem);
  const spot = { x: col, y: row, scale };
  const text = (cells: Canvas): void => paintFace(cells, gem, brackets, isLit);
  picture.draw({ text }, spot);
  if (gem === Bits.Cube) return picture.draw({ art: 'gem/cube' }, spot);
  const art = `gem/${FRUITS[fruitOf(gem) - 1].name}`;
  if (gem & Bits.Butterfly) {
    picture.draw({ art: 'twist/wings', tint: juiceOf(gem) }, { ...spot, scale: scale * 1.125 });
    return picture.draw({ art }, { ...spot, scale: scale * 0.75 });
  }
  if (!special) return picture.draw({ art }, spot);
  picture.draw({ art: `gem/${special}` }, spot);
  picture.draw({ art }, { x: col, y: row + (special === 'flame' ? 0.11 : 0), scale: scale * 0.75 });
  if (special !== 'flame') picture.draw({ art: 'gem/glint' }, spot);
}
