/** Sprites at fractional places. A scene draws them once, and does not know which look takes them to the terminal. */
import { shapeOfArt } from '../pictures/art';
import type { Canvas } from './canvas';
import type { Placement, Rect } from './frame';
import { fitPicture, type Fit, type Shape } from './picture-fit';
import { nameOfArt, nameOfBlockArt, paintPixels, type BlockArt, type PixelArt } from './pixel-art';
import { hexOf, inkOf, rgbOf, styleOf, type Color, type Rgb } from './themes';

export interface Sprite {
  /** Pixels, or the name of built-in art. Without it, the sprite shows only where the picture is text. */
  readonly art?: string | PixelArt;
  /** Stands in for `art` in the `blocks` look, where smooth art blurs. It is asked once for each size. */
  readonly blocks?: BlockArt;
  /** Colours grey art: mid-grey becomes this, and black and white stay. */
  readonly tint?: Color | Rgb;
  /** Where the picture is text, the colour that fills its place, to half a row. */
  readonly fill?: Color;
  /** Where the picture is text, paints it in the cells that it covers. */
  text?(cells: Canvas): void;
  /** It is only there to please, and is left out in high contrast, in ASCII and with few colours. */
  readonly scenery?: boolean;
}

/** A rectangle in the picture's units. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** 1 unless given. */
  readonly width?: number;
  /** The width unless given. */
  readonly height?: number;
  /** Grows or shrinks it about its middle. */
  readonly scale?: number;
  readonly opacity?: number;
}

export interface WordsSpot extends Spot {
  /** In blocks, words over other art lie on a dark plate, unless this is false. */
  readonly hasPlate?: boolean;
}

/** kitty is sent a copy of the art for each size and opacity, so those go in steps. */
const STEPS = { scale: 8, opacity: 5 };
/** In blocks, lower words are a label of text. */
const BLOCK_WORDS = { leastRows: 3, plate: '#14121f' } as const;
const COARSE_ROWS = 3;
const inSteps = (value: number, steps: number): number => Math.round(value * steps) / steps;

const font = (): typeof import('./pixel-font') => require('./pixel-font');

export class Picture {
  /** The cells that it takes. */
  readonly canvas: Canvas;
  private readonly placements?: Placement[];
  private readonly unit: Fit['unit'];
  /** Where 0, 0 is, in cells from the canvas's corner. */
  private readonly origin: { x: number; y: number };

  /** Takes the middle of `space`, as large as fits. Make one afresh in each `paint`. */
  constructor(space: Canvas, shape: Shape, fit = fitPicture(space, shape)) {
    const { target, visible } = (this.canvas = space.middle(fit.width, fit.height));
    const { width, height } = (this.unit = fit.unit);
    const centred = !fit.asText && target.graphics.look !== 'blocks';
    this.origin = centred
      ? { x: (fit.width - shape.across * width) / 2, y: (fit.height - shape.down * height) / 2 }
      : { x: 0, y: fit.asText && height % 2 === 0 ? 0.5 : 0 };
    if (fit.asText) return;
    // A colour that a space does not show, so that blessed clears these cells as the picture comes and goes.
    // A withheld picture has nothing to clear, and plain spaces need not be sent.
    const style = target.graphics.withheld ? {} : { fg: 0 };
    this.placements = [];
    target.pictures.push({ area: visible, style, placements: this.placements });
    for (let y = visible.y; y < visible.y + visible.height && visible.width > 0; y++)
      target.repeat(visible.x, y, visible.width, ' ', style);
  }

  get isText(): boolean {
    return this.placements === undefined;
  }

  /** Whether it only keeps its place, until the terminal has said what it can do. Drawing on it shows nothing. */
  get isWithheld(): boolean {
    return !this.isText && this.canvas.target.graphics.withheld === true;
  }

  get isBlocks(): boolean {
    return !this.isText && this.canvas.target.graphics.look === 'blocks';
  }

  /** Whether it is made of block characters, with so few to a unit that only pixel art looks sharp. */
  get isCoarse(): boolean {
    return this.isBlocks && this.unit.height <= COARSE_ROWS;
  }

  get showsScenery(): boolean {
    const { theme, colors, ascii } = this.canvas.target.appearance;
    return theme !== 'contrast' && colors === 256 && !ascii;
  }

  draw(sprite: Sprite, spot: Spot): void {
    if (this.isWithheld || (sprite.scenery && !this.showsScenery)) return;
    if (this.placements) this.place(sprite, spot);
    else if (Math.min(spot.scale ?? 1, spot.opacity ?? 1) >= 0.5) this.paintAsText(sprite, spot);
  }

  /**
   * Writes in large capitals, `height` units tall, about the point `x`, `y` and within the picture's sides. Several
   * colours take turns. As text, it is a label in the first.
   */
  write(words: string, spot: WordsSpot, color: Color | readonly Color[]): void {
    if (this.isWithheld) return;
    const colors = [color].flat();
    if (this.placements && !this.isBlocks) this.writeSmoothly(words.toUpperCase(), spot, colors);
    else if ((spot.opacity ?? 1) >= 0.5 && !(this.placements && this.writeInBlocks(words.toUpperCase(), spot, colors)))
      this.writeLabel(words, spot, colors[0]);
  }

  /**
   * One letter of any alphabet, in the ink of `color`, on something that has been drawn in that colour. It is as large as
   * the spot where the font has it and the look can show it, and otherwise it is text.
   */
  letter(letter: string, spot: Spot, color: Color): void {
    if (this.isWithheld) return;
    const { graphics, appearance } = this.canvas.target;
    const { width = 1, height = width } = spot;
    const ink = rgbOf(styleOf(color, 'text', appearance).fg ?? 231);
    if (this.placements && !this.isBlocks && shapeOfArt(`letter/${letter}`))
      return this.place({ art: `letter/${letter}`, tint: ink }, spot);
    if (Math.min(spot.scale ?? 1, spot.opacity ?? 1, height / width) < 0.5) return;
    const [columns, rows] = [width * this.unit.width, width * this.unit.height].map(Math.round);
    // It keeps clear of a tile's rim, and of the lip that a tall tile has in its last row.
    const room = rows > COARSE_ROWS ? { rows: rows - 1.5, middle: (rows - 0.5) / 2 } : { rows: rows - 0.6 };
    const lettering = this.isBlocks && font().fitLettering(letter, columns - 2, room.rows, graphics.sextants);
    if (lettering) {
      const art = font().letteringArt(lettering, { ...room, columns, rows }, [hexOf(ink)]);
      const { width: across, height: down } = this.unit;
      return this.place(
        { art },
        { ...spot, width: columns / across, height: height < 0.9 * width ? height : rows / down },
      );
    }
    const cells = this.cells(spot);
    cells.centered((cells.height - 1) >> 1, letter, color);
  }

  /** The nearest spot that lies on whole cells, where blocks are sharpest. In other looks it stays as it is. */
  onWholeCells(spot: Spot): Spot {
    const { x, y, width = 1, height = width } = spot;
    const { width: across, height: down } = this.unit;
    if (!this.isBlocks) return spot;
    return { x: inSteps(x, across), y: inSteps(y, down), width: inSteps(width, across), height: inSteps(height, down) };
  }

  /** A faint character in a spot's first cell, which shows only while no art is drawn there. Only blocks have these. */
  watermark(char: string, spot: Spot): void {
    const { area, target } = this.cells(spot);
    if (this.isBlocks) target.watermarks.set(area.y * target.width + area.x, char);
  }

  /** The cells that a rectangle covers, to put text over it or to take clicks. */
  cells(spot: Spot): Canvas {
    const { x, y, width, height } = this.inCells(spot);
    const top = Math.ceil(y - 0.25);
    return this.canvas.region(Math.round(x), top, Math.round(width), Math.max(1, Math.floor(y + height + 0.25) - top));
  }

  /** Gives `action` the point under the mouse, in units. A drag is each move with the button down, and its release. */
  onMouse(gesture: 'click' | 'drag', action: (x: number, y: number) => void): void {
    const { canvas, origin, unit } = this;
    canvas.target.hotspots.push({
      area: canvas.visible,
      gesture,
      action: (column, row) =>
        action(
          (column + 0.5 - canvas.area.x - origin.x) / unit.width,
          (row + 0.49 - canvas.area.y - origin.y) / unit.height,
        ),
    });
  }

  private writeSmoothly(words: string, { x, y, height = 1, scale = 1, opacity }: Spot, colors: Color[]): void {
    const across = (this.canvas.width - 2 * this.origin.x) / this.unit.width;
    const tall = Math.min(height * inSteps(scale, STEPS.scale), across / widthOfWords(words));
    const wide = tall * widthOfWords(words);
    let left = Math.max(0, Math.min(x - wide / 2, across - wide));
    [...words].forEach((letter, index) => {
      const width = tall * (shapeOfArt(`title/${letter}`) ?? 0);
      const sprite = { art: `title/${letter}`, tint: colors[index % colors.length] };
      if (width) this.place(sprite, { x: left, y: y - tall / 2, width, height: tall, opacity });
      left += tall * advanceOf(letter);
    });
  }

  /** Says whether the words were large enough for that. */
  private writeInBlocks(words: string, { x, y, height = 1, hasPlate = true }: WordsSpot, colors: Color[]): boolean {
    const { canvas, unit } = this;
    const { sextants, isLight } = canvas.target.graphics;
    const margin = hasPlate && this.placements?.length ? 1 : 0;
    const most = height * unit.height;
    const lettering = font().fitLettering(words, canvas.width - 2 * margin, most - margin / 2, sextants);
    if (!lettering || most < BLOCK_WORDS.leastRows) return false;
    const [columns, rows] = [Math.ceil(lettering.width) + 2 * margin, Math.ceil(lettering.height + margin / 2)];
    // Bright inks are lost on a white terminal.
    const inks = colors.map((color) =>
      hexOf(inkOf(color, canvas.target.appearance), isLight && !this.placements?.length ? 0.75 : 1),
    );
    const art = font().letteringArt(lettering, { columns, rows }, inks, margin ? BLOCK_WORDS.plate : undefined);
    const left = Math.max(0, Math.min(Math.round(x * unit.width - columns / 2), canvas.width - columns));
    const top = Math.max(0, Math.round(y * unit.height - rows / 2));
    const size = { width: columns / unit.width, height: rows / unit.height };
    this.place({ art }, { x: left / unit.width, y: top / unit.height, ...size });
    return true;
  }

  private writeLabel(words: string, { x, y }: Spot, color: Color): void {
    const { canvas, unit, origin } = this;
    const left = Math.min(Math.round(x * unit.width - words.length / 2 - 1), canvas.width - words.length - 2);
    canvas.text(Math.max(0, left), Math.max(0, Math.floor(origin.y + y * unit.height)), ` ${words} `, color);
  }

  private inCells({ x, y, width = 1, height = width }: Spot): Rect {
    const { origin, unit } = this;
    return {
      x: origin.x + x * unit.width,
      y: origin.y + y * unit.height,
      width: width * unit.width,
      height: height * unit.height,
    };
  }

  private nameOf({ art, blocks }: Sprite, { width, height }: Rect): string | undefined {
    const drawnToSize = blocks && this.isBlocks && nameOfBlockArt(blocks, Math.round(width), Math.round(height));
    return drawnToSize || (typeof art === 'object' ? nameOfArt(art) : art);
  }

  private place(sprite: Sprite, spot: Spot): void {
    const { target, area } = this.canvas;
    const { tint } = sprite;
    const whole = this.inCells(spot);
    const art = this.nameOf(sprite, whole);
    if (!art) return;
    const { cell } = target.graphics;
    const scale = inSteps(spot.scale ?? 1, STEPS.scale);
    const opacity = Math.min(1, inSteps(spot.opacity ?? 1, STEPS.opacity));
    const width = Math.round(whole.width * cell.width * scale);
    const height = Math.round(whole.height * cell.height * scale);
    if (opacity <= 0 || width <= 0 || height <= 0) return;
    // The nudge keeps a place that is exactly between two pixels from rounding either way by chance.
    const x = Math.round((area.x + whole.x + whole.width / 2) * cell.width - width / 2 + 0.01);
    const y = Math.round((area.y + whole.y + whole.height / 2) * cell.height - height / 2 + 0.01);
    this.placements?.push({
      art,
      tint: typeof tint === 'string' ? inkOf(tint, target.appearance) : tint,
      opacity,
      x,
      y,
      width,
      height,
    });
  }

  private paintAsText({ art, fill, text }: Sprite, spot: Spot): void {
    if (!fill && !text && typeof art !== 'object') return;
    const { canvas } = this;
    const { x, y, width, height } = this.inCells(spot);
    const top = inSteps(y, 2);
    const bottom = top + inSteps(height, 2);
    const rowAt = (row: number, rows = 1): Canvas => canvas.region(Math.round(x), row, Math.round(width), rows);
    const whole = rowAt(Math.ceil(top), Math.max(1, Math.floor(bottom) - Math.ceil(top)));
    if (fill) {
      whole.fill(fill);
      if (top % 1 !== 0) rowAt(Math.floor(top)).fillHalf('lower', fill);
      if (bottom % 1 !== 0) rowAt(Math.floor(bottom)).fillHalf('upper', fill);
    }
    if (text) text(whole);
    else if (typeof art === 'object') paintPixels(art, rowAt(0, canvas.height), top, bottom);
  }
}

/** Each letter's art has room for its outline on both sides, which its neighbours share. */
const TITLE_OVERLAP = 0.2;
const TITLE_SPACE = 0.45;

function advanceOf(letter: string): number {
  return (shapeOfArt(`title/${letter}`) ?? TITLE_SPACE) - TITLE_OVERLAP;
}

/** How wide `write` makes these words, where they are one unit tall. */
export function widthOfWords(words: string): number {
  return [...words.toUpperCase()].reduce((sum, letter) => sum + advanceOf(letter), TITLE_OVERLAP);
}
