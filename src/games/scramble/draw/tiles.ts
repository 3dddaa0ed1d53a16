/** Draws the rack and the answer's slots, as large as the window allows. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { fitPicture, Picture, type Fit, type Shape, type Spot } from '../../../../class/drawing/picture';
import type { Color } from '../../../../class/drawing/themes';
import { drawConfetti } from '../../../ui/confetti';

/** Row 0 is the rack, and row 1 the slots. A tile on its way is between them. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

export interface Tile extends Place {
  readonly letter: string;
  readonly color: Color;
  readonly scale?: number;
  /** How much of its height shows, as it turns over. */
  readonly facing?: number;
  /** The rack has no such letter. */
  readonly stray?: boolean;
}

/** Tiles are no larger than for a word of this length, so that they seldom change size from one word to the next. */
const USUAL_LETTERS = 7;
/** In tiles: room at each side for a shake, and the height of both rows with the gap between them. */
const [MARGIN, DOWN] = [0.2, 7 / 3];
const TEXT_UNITS: Shape['textUnits'] = [
  [12, 5],
  [8, 3],
  [6, 3],
  [4, 3],
  [3, 1],
  [2, 1],
];

const shapeFor = (count: number): Shape => ({
  across: count + 2 * MARGIN,
  down: DOWN,
  blockRows: 3,
  textUnits: TEXT_UNITS,
});

export function fitTiles(room: Canvas, count: number): Fit {
  return fitPicture(
    room.region(0, 0, Math.floor(room.width * Math.min(1, (count + 2 * MARGIN) / (USUAL_LETTERS + 2 * MARGIN)))),
    shapeFor(count),
  );
}

/** As text, tiles that are wide enough have a column between them. */
const faceOf = (cells: Canvas): Canvas => cells.region(0, 0, cells.width > 4 ? cells.width - 1 : cells.width);

/** The lower case of İ is i and a separate dot. */
const lowerCase = (letter: string): string => letter.replace('İ', 'i').toLowerCase();

export function drawTile(picture: Picture, { letter, color, scale, facing = 1, stray }: Tile, { x, y }: Spot): void {
  const height = Math.round(facing * 4) / 4;
  const spot = { x, y: y + (1 - height) / 2, width: 1, height, scale };
  const text = (cells: Canvas): void => {
    faceOf(cells).fill(color);
    if (stray && cells.height > 1) faceOf(cells).centered(0, '✗');
  };
  picture.draw({ art: 'tile', tint: color, text }, spot);
  picture.letter(letter, spot, color);
}

export class TileTable {
  private readonly picture: Picture;
  /** Both rows begin on whole cells, where blocks are sharpest. */
  private readonly left: number;
  private readonly slotsTop: number;

  constructor(
    canvas: Canvas,
    private readonly count: number,
    fit: Fit,
  ) {
    const { width, height } = fit.unit;
    this.picture = new Picture(canvas, shapeFor(count), fit);
    this.left = Math.floor(MARGIN * width) / width;
    this.slotsTop = Math.max(Math.floor((DOWN - 1) * height + 0.01), Math.ceil(height)) / height;
  }

  /** Where a tile has left the rack, its letter stays faintly. */
  drawGap(letter: string, col: number): void {
    const text = (cells: Canvas): void => {
      faceOf(cells).fill('spent');
      faceOf(cells).centered((cells.height - 1) >> 1, lowerCase(letter));
    };
    this.picture.draw({ art: 'tile-shadow', text }, this.spotOf({ row: 0, col }));
  }

  drawSlot(col: number, isNext: boolean): void {
    const color = isNext ? 'accent' : 'line';
    const text = (cells: Canvas): void => {
      if (cells.height > 1) faceOf(cells).frame(color, isNext ? 'heavy' : 'round');
      else cells.centered(0, '_', color);
    };
    this.picture.draw({ art: 'slot', tint: isNext ? 'title' : [128, 128, 128], text }, this.spotOf({ row: 1, col }));
  }

  drawTile(tile: Tile): void {
    drawTile(this.picture, tile, this.spotOf(tile));
  }

  /** A mark under a tile of the rack. */
  drawCursor(col: number, color: Color): void {
    const { x } = this.spotOf({ row: 0, col });
    this.picture.draw({ art: 'slot', tint: color }, { x, y: 0 });
    faceOf(this.picture.cells({ x, y: 1, width: 1, height: this.slotsTop - 1 })).centered(0, '▲', 'info');
  }

  drawConfetti(part: number): void {
    drawConfetti(this.picture, this.count + 2 * MARGIN, DOWN, part);
  }

  onClick(action: (place: Place) => void): void {
    this.picture.onMouse('click', (x, y) => {
      const col = Math.floor(x - this.left);
      if (col >= 0 && col < this.count) action({ row: y < this.slotsTop ? 0 : 1, col });
    });
  }

  private spotOf({ row, col }: Place): Spot {
    return { x: this.left + col, y: row * this.slotsTop };
  }
}

/** For the menu. */
export function paintEmblem(canvas: Canvas): void {
  const word = [...'WORD'];
  const picture = new Picture(canvas, { across: word.length, down: 1, blockRows: 3, textUnits: [[6, 3]] });
  word.forEach((letter, x) =>
    drawTile(picture, { letter, color: x < 2 ? 'right' : 'tile', row: 0, col: x }, { x, y: 0 }),
  );
}
