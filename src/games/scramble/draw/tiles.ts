/** Draws the rack and the answer's slots, as large as the window allows. */
import { isRightToLeft } from '../../../../class/anagram/letters';
import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture, type Spot } from '../../../../class/drawing/picture';
import { fitPicture, type Fit, type Shape } from '../../../../class/drawing/picture-fit';
import type { Color } from '../../../../class/drawing/themes';
import { between } from '../../../animation/easing';
import { drawConfetti } from '../../../ui/confetti';
import { PIXEL_RING, PIXEL_RINGED_RIM, PIXEL_SHADOW, PIXEL_SLOT, PIXEL_TILE } from './pixel-tiles';

/** Row 0 is the rack, row 1 the slots and row 2 jumble's tray. A tile on its way is between them. */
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
  readonly ringed?: boolean;
}

/** Tiles are no larger than for a word of this length, so that they seldom change size from one word to the next. */
const USUAL_LETTERS = 7;
/** In tiles: room at each side for a shake, and the height of both rows with the gap between them. */
const [MARGIN, DOWN] = [0.2, 7 / 3];
const DOWN_WITH_TRAY = 11 / 3;
const SIGN_WIDTH = 0.5;
export const TRAY_ROW = 2;
const TEXT_UNITS: Shape['textUnits'] = [
  [12, 5],
  [8, 3],
  [6, 3],
  [5, 3],
  [4, 3],
  [3, 1],
  [2, 1],
];

/** What a table must have room for. */
export interface TablePlan {
  /** What stands before each tile, and after the last: a phrase's spaces and signs. */
  readonly signs: readonly string[];
  /** How many letters jumble's tray holds. */
  readonly tray: number;
  /** The first tile is on the right. */
  readonly isMirrored?: boolean;
}

/** Where each tile begins, in tiles, and last where the row ends. */
function edgesOf(signs: readonly string[]): number[] {
  let gaps = 0;
  return signs.map((text, col) => col + (gaps += text.length * SIGN_WIDTH));
}

function shapeFor({ signs, tray }: TablePlan): Shape {
  const across = Math.max(edgesOf(signs)[signs.length - 1], tray) + 2 * MARGIN;
  return { across, down: tray > 0 ? DOWN_WITH_TRAY : DOWN, blockRows: 3, textUnits: TEXT_UNITS };
}

export function fitTiles(room: Canvas, plan: TablePlan): Fit {
  const shape = shapeFor(plan);
  const part = Math.min(1, shape.across / (USUAL_LETTERS + 2 * MARGIN));
  return fitPicture(room.region(0, 0, Math.floor(room.width * part)), shape);
}

/** As text, tiles that are wide enough stand apart, with a middle column for the letter. */
function faceOf(cells: Canvas): Canvas {
  const odd = cells.width % 2;
  return cells.width > 3 ? cells.region(odd, 0, cells.width - 1 - odd) : cells;
}

/** The lower case of İ is i and a separate dot. */
const lowerCase = (letter: string): string => letter.replace('İ', 'i').toLowerCase();

/** As text, a ring is a pair of brackets, around the cell that a letter takes. */
const ringOf = (cells: Canvas): Canvas => cells.region(((cells.width - 1) >> 1) - 1, (cells.height - 1) >> 1, 3, 1);
const paintRing = (cells: Canvas, color: Color): void => void ringOf(cells).text(0, 0, '( )', color);

/**
 * Some terminals reverse all that lies between two right-to-left letters, which would tear the tiles apart. The blank
 * Braille cell counts as left-to-right, and so keeps each letter where it was put.
 */
function pinLetter(cells: Canvas, letter: string, color?: Color): void {
  if (isRightToLeft(letter)) cells.text(((cells.width - 1) >> 1) + 1, (cells.height - 1) >> 1, '\u2800', color);
}

export function drawTile(picture: Picture, tile: Tile, { x, y }: Spot): void {
  const { letter, color, scale, facing = 1, stray, ringed } = tile;
  const height = Math.round(facing * 4) / 4;
  const spot = { x, y: y + (1 - height) / 2, width: 1, height, scale };
  const text = (cells: Canvas): void => {
    faceOf(cells).fill(color);
    if (stray && cells.height > 1) faceOf(cells).centered(0, '✗');
  };
  picture.draw({ art: 'tile', blocks: PIXEL_TILE, tint: color, text }, spot);
  const ring = (cells: Canvas): void => paintRing(cells, color);
  if (ringed) picture.draw({ art: 'letter-ring', blocks: PIXEL_RINGED_RIM, tint: 'magic', text: ring }, spot);
  picture.letter(letter, spot, color);
  pinLetter(picture.cells(spot), letter, color);
}

export class TileTable {
  readonly picture: Picture;
  private readonly shape: Shape;
  private readonly edges: number[];
  /** Every row begins on whole cells, where blocks are sharpest. */
  private readonly left: number;
  private readonly trayLeft: number;
  private readonly slotsTop: number;

  constructor(
    private readonly canvas: Canvas,
    private readonly plan: TablePlan,
    fit: Fit,
    /** The slots that are ringed. */
    private readonly rings: readonly number[] = [],
  ) {
    const { width, height } = fit.unit;
    this.shape = shapeFor(plan);
    this.edges = edgesOf(plan.signs);
    this.picture = new Picture(canvas, this.shape, fit);
    const leftOf = (tiles: number): number => Math.floor(((this.shape.across - tiles) / 2) * width + 0.01) / width;
    this.left = leftOf(this.edges[this.edges.length - 1]);
    this.trayLeft = leftOf(plan.tray);
    this.slotsTop = Math.max(Math.floor((DOWN - 1) * height + 0.01), Math.ceil(height)) / height;
  }

  /** Where a tile has left the rack, its letter stays faintly. */
  drawGap(letter: string, col: number): void {
    const text = (cells: Canvas): void => {
      faceOf(cells).fill('spent');
      faceOf(cells).centered((cells.height - 1) >> 1, lowerCase(letter));
      pinLetter(faceOf(cells), letter);
    };
    this.picture.draw(
      { art: 'tile-shadow', blocks: PIXEL_SHADOW, text },
      { ...this.spotOf({ row: 0, col }), opacity: this.picture.isBlocks ? 0.4 : 1 },
    );
  }

  drawSlot(col: number, isNext: boolean): void {
    const spot = this.spotOf({ row: 1, col });
    const color = isNext ? 'accent' : 'line';
    const text = (cells: Canvas): void => {
      if (cells.height > 1) faceOf(cells).frame(color, isNext ? 'heavy' : 'round');
      else cells.centered(0, '_', color);
    };
    const isRinged = this.rings.includes(col);
    // In blocks there is no room for a ring inside a slot, so the slot itself is round.
    if (isRinged && this.picture.isBlocks) return this.drawRing(spot, isNext ? 'title' : 'magic');
    this.picture.draw({ art: 'slot', blocks: PIXEL_SLOT, tint: isNext ? 'title' : [112, 112, 120], text }, spot);
    if (isRinged) this.drawRing(spot);
  }

  /** A phrase's hyphens and apostrophes, which stay where they are. */
  drawSigns(row: number): void {
    const { picture, left, edges, slotsTop } = this;
    this.plan.signs.forEach((signs, col) =>
      [...signs].forEach((sign, index) => {
        if (sign === ' ') return;
        const x = this.mirrored(left + edges[col] - (signs.length - index) * SIGN_WIDTH, SIGN_WIDTH);
        const text = (cells: Canvas): void =>
          void cells.text(
            Math.max(0, (cells.width - 2) >> 1),
            sign === '-' ? (cells.height - 1) >> 1 : 0,
            sign,
            'strong',
          );
        const art = sign === '-' ? 'hyphen' : 'apostrophe';
        picture.draw({ art, tint: 'accent', text }, { x, y: row * slotsTop, width: SIGN_WIDTH, height: 1 });
      }),
    );
  }

  drawTile(tile: Tile): void {
    const { row, col } = tile;
    drawTile(this.picture, { ringed: row === 1 && this.rings.includes(col), ...tile }, this.spotOf(tile));
  }

  /** The rings that wait for the finale's letters, with those gathered so far. */
  drawTray(gathered: readonly string[]): void {
    for (let col = 0; col < this.plan.tray; col++) {
      const place = { row: TRAY_ROW, col };
      if (col < gathered.length) this.drawCoin(gathered[col], place);
      else this.drawRing(this.spotOf(place));
    }
  }

  /** Says what the tray is for, in the row above it. */
  labelTray(words: string): void {
    const { area } = this.rowCells(TRAY_ROW);
    this.canvas.centered(area.y - this.canvas.area.y - 1, words, 'magic');
  }

  /** The cells of one whole row, for words in place of its tiles. */
  rowCells(row: number): Canvas {
    const { area } = this.picture.cells({ x: 0, y: row * this.slotsTop });
    return this.canvas.region(0, area.y - this.canvas.area.y, this.canvas.width, area.height);
  }

  /** Large words in place of the rack. */
  drawBanner(words: string, scale: number): void {
    this.picture.write(words, { x: this.shape.across / 2, y: 0.5, scale }, 'title');
  }

  /** A ringed letter that has left its word. */
  drawCoin(letter: string, place: Place, scale = 1): void {
    const spot = { ...this.spotOf(place), scale };
    const text = (cells: Canvas): void => {
      ringOf(cells).fill('held');
      paintRing(cells, 'held');
    };
    this.picture.draw({ art: 'coin', blocks: PIXEL_TILE, tint: 'held', text }, spot);
    this.picture.letter(letter, { ...spot, scale: this.picture.isBlocks ? scale : scale * 0.875 }, 'held');
  }

  /** A mark under a tile of the rack. */
  drawCursor(col: number, color: Color): void {
    const { x } = this.spotOf({ row: 0, col });
    this.picture.draw({ art: 'slot', blocks: PIXEL_SLOT, tint: color }, { x, y: 0 });
    faceOf(this.picture.cells({ x, y: 1, width: 1, height: this.slotsTop - 1 })).centered(0, '▲', 'info');
  }

  drawConfetti(part: number): void {
    drawConfetti(this.picture, this.shape.across, this.shape.down, part);
  }

  onClick(action: (place: Place) => void): void {
    this.picture.onMouse('click', (x, y) => {
      const col = this.edges.slice(0, -1).findIndex((edge) => Math.floor(x - this.mirrored(this.left + edge)) === 0);
      if (col >= 0 && y < this.slotsTop + 1) action({ row: y < this.slotsTop ? 0 : 1, col });
    });
  }

  private drawRing(spot: Spot, tint: Color = 'magic'): void {
    const text = (cells: Canvas): void => paintRing(cells, 'magic');
    this.picture.draw({ art: 'letter-ring', blocks: PIXEL_RING, tint, text }, spot);
  }

  /** Where something of this width begins, once a right-to-left word has been turned round. */
  private mirrored(x: number, width = 1): number {
    return this.plan.isMirrored ? 2 * this.left + this.edges[this.edges.length - 1] - x - width : x;
  }

  private spotOf({ row, col }: Place): Spot {
    const { edges } = this;
    const whole = Math.max(0, Math.min(edges.length - 2, Math.round(col)));
    const inWord = this.mirrored(this.left + edges[whole] + col - whole);
    return { x: between(inWord, this.trayLeft + col, Math.max(0, row - 1)), y: row * this.slotsTop };
  }
}
