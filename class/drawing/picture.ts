/** Sprites at fractional places. A scene draws them once, and does not know which look takes them to the terminal. */
import { shapeOfArt } from '../pictures/art';
import type { Canvas } from './canvas';
import type { Frame, Placement, Rect } from './frame';
import { nameOfArt, paintPixels, type PixelArt } from './pixel-art';
import { isOwn, rgbOf, rgbOfHex, styleOf, type Color, type Rgb } from './themes';

export interface Sprite {
  /** Pixels, or the name of built-in art. Without it, the sprite shows only where the picture is text. */
  readonly art?: string | PixelArt;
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

export interface Shape {
  /** Its size in square units. */
  readonly across: number;
  readonly down: number;
  /** @internal The fewest rows to a unit at which blocks look better than text. */
  readonly blockRows?: number;
  /** @internal The cells that a unit may take as text, largest first. */
  readonly textUnits?: readonly (readonly [columns: number, rows: number])[];
}

/** @internal How a shape fits in a space: the cells that it takes, and its unit. */
export interface Fit {
  readonly width: number;
  readonly height: number;
  readonly asText: boolean;
  /** In cells. */
  readonly unit: { readonly width: number; readonly height: number };
}

/** kitty is sent a copy of the art for each size and opacity, so those go in steps. */
const STEPS = { scale: 8, opacity: 5 };
const LETTER_BLOCK_ROWS = 5;
const LARGE_ROWS = 12;
const MOST_PIXELS = 2400;
const inSteps = (value: number, steps: number): number => Math.round(value * steps) / steps;

/** Squares of every size that could fit in so many rows. */
function squareUnits(rows: number): [columns: number, rows: number][] {
  const most = Math.max(1, Math.floor(rows));
  return Array.from({ length: most }, (_, index) => [2 * (most - index), most - index]);
}

/** @internal Whether anything so many rows tall could be a picture here. Measuring letters to find out opens the art. */
export function hasRoomForPictures({ target, height }: Canvas, blockRows: number): boolean {
  const { look } = target.graphics;
  return look !== 'emoji' && height >= leastRows(target, blockRows);
}

function leastRows({ graphics, appearance }: Frame, blockRows: number): number {
  return graphics.look !== 'blocks' ? 1 : appearance.graphics === 'blocks' ? Math.min(2, blockRows) : blockRows;
}

/** @internal */
export function fitPicture({ target, width, height }: Canvas, shape: Shape): Fit {
  const { across, down, blockRows = 2, textUnits = squareUnits(height / down) } = shape;
  const { look, cell } = target.graphics;
  const longest = MOST_PIXELS / Math.max(across, down);
  const most = Math.floor(Math.min((width * cell.width) / across, (height * cell.height) / down, longest));
  // Blocks are sharpest when a sprite at rest lies on whole cells.
  const pixels = look === 'blocks' ? most - (most % cell.height) : most;
  if (look !== 'emoji' && pixels >= leastRows(target, blockRows) * cell.height) {
    const rows = pixels / cell.height;
    // Cells are only about twice as tall as wide, which shows in anything large and round.
    const trueWidth = Math.min(Math.round(rows * (target.graphics.cellShape ?? 2)), Math.floor(width / across));
    const unit = { width: look === 'blocks' && rows >= LARGE_ROWS ? trueWidth : pixels / cell.width, height: rows };
    return { width: Math.ceil(across * unit.width), height: Math.ceil(down * unit.height), asText: false, unit };
  }
  // A unit of an even number of rows has no middle row, until it is moved down by half of one.
  const fits = textUnits.map(([columns, rows]) => ({
    width: Math.ceil(across * columns),
    height: Math.ceil(down * rows) + (rows % 2 === 0 ? 1 : 0),
    asText: true,
    unit: { width: columns, height: rows },
  }));
  const none = { width: 0, height: 0, asText: true, unit: { width: 0, height: 0 } };
  return fits.find((fit) => fit.width <= width && fit.height <= height) ?? fits.at(-1) ?? none;
}

export class Picture {
  /** The cells that it takes. */
  readonly canvas: Canvas;
  private readonly placements?: Placement[];
  private readonly unit: Fit['unit'];
  /** Where 0, 0 is, in cells from the canvas's corner. */
  private readonly origin: { x: number; y: number };

  /** Takes the middle of `space`, as large as fits. Make one afresh in each `paint`. */
  constructor(space: Canvas, shape: Shape);
  /** @internal */
  constructor(space: Canvas, shape: Shape, fit?: Fit);
  constructor(space: Canvas, shape: Shape, fit = fitPicture(space, shape)) {
    const { target, visible } = (this.canvas = space.middle(fit.width, fit.height));
    const { width, height } = (this.unit = fit.unit);
    const centred = !fit.asText && target.graphics.look !== 'blocks';
    this.origin = centred
      ? { x: (fit.width - shape.across * width) / 2, y: (fit.height - shape.down * height) / 2 }
      : { x: 0, y: fit.asText && height % 2 === 0 ? 0.5 : 0 };
    if (fit.asText) return;
    // A colour that a space does not show, so that blessed clears these cells as the picture comes and goes.
    const style = { fg: 0 };
    this.placements = [];
    target.pictures.push({ area: visible, style, placements: this.placements });
    for (let y = visible.y; y < visible.y + visible.height && visible.width > 0; y++)
      target.repeat(visible.x, y, visible.width, ' ', style);
  }

  /** @internal */
  get showsScenery(): boolean {
    const { theme, colors, ascii } = this.canvas.target.appearance;
    return theme !== 'contrast' && colors === 256 && !ascii;
  }

  draw(sprite: Sprite, spot: Spot): void {
    if (sprite.scenery && !this.showsScenery) return;
    if (this.placements) this.place(sprite, spot);
    else if (Math.min(spot.scale ?? 1, spot.opacity ?? 1) >= 0.5) this.paintAsText(sprite, spot);
  }

  /**
   * Writes in large, outlined capitals, `height` units tall, about the point `x`, `y` and within the picture's sides.
   * As text, it is a label in that colour.
   */
  write(words: string, { x, y, height = 1, scale = 1, opacity = 1 }: Spot, color: Color): void {
    const { canvas, unit, origin } = this;
    if (!this.placements) {
      const left = Math.round(x * unit.width - words.length / 2 - 1);
      const row = Math.max(0, Math.floor(origin.y + y * unit.height));
      if (opacity >= 0.5)
        canvas.text(Math.max(0, Math.min(left, canvas.width - words.length - 2)), row, ` ${words} `, color);
      return;
    }
    const across = (canvas.width - 2 * origin.x) / unit.width;
    const tall = Math.min(height * inSteps(scale, STEPS.scale), across / widthOfWords(words));
    const wide = tall * widthOfWords(words);
    let left = Math.max(0, Math.min(x - wide / 2, across - wide));
    for (const letter of words.toUpperCase()) {
      const width = tall * (shapeOfArt(`title/${letter}`) ?? 0);
      if (width)
        this.place({ art: `title/${letter}`, tint: color }, { x: left, y: y - tall / 2, width, height: tall, opacity });
      left += tall * advanceOf(letter);
    }
  }

  /**
   * @internal One letter of any alphabet, in the ink of `color`, on something that has been drawn in that colour. It is as large as
   * the spot where the font has it and the look can show it, and otherwise it is text.
   */
  letter(letter: string, spot: Spot, color: Color): void {
    const { target } = this.canvas;
    const { width = 1, height = width } = spot;
    const isLegible =
      target.graphics.look !== 'blocks' || Math.max(width, height) * this.unit.height >= LETTER_BLOCK_ROWS;
    if (this.placements && isLegible && target.graphics.withheld) return;
    if (this.placements && isLegible && shapeOfArt(`letter/${letter}`)) {
      const { fg = 231 } = styleOf(color, 'text', target.appearance);
      return this.place({ art: `letter/${letter}`, tint: rgbOf(fg) }, spot);
    }
    const cells = this.cells(spot);
    if (Math.min(spot.scale ?? 1, spot.opacity ?? 1, height / width) >= 0.5)
      cells.centered((cells.height - 1) >> 1, letter, color);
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

  private inCells({ x, y, width = 1, height = width }: Spot): Rect {
    const { origin, unit } = this;
    return {
      x: origin.x + x * unit.width,
      y: origin.y + y * unit.height,
      width: width * unit.width,
      height: height * unit.height,
    };
  }

  private place({ art, tint }: Sprite, spot: Spot): void {
    const { target, area } = this.canvas;
    if (!art || target.graphics.withheld) return;
    const { cell } = target.graphics;
    const scale = inSteps(spot.scale ?? 1, STEPS.scale);
    const opacity = Math.min(1, inSteps(spot.opacity ?? 1, STEPS.opacity));
    const whole = this.inCells(spot);
    const width = Math.round(whole.width * cell.width * scale);
    const height = Math.round(whole.height * cell.height * scale);
    if (opacity <= 0 || width <= 0 || height <= 0) return;
    // The nudge keeps a place that is exactly between two pixels from rounding either way by chance.
    const x = Math.round((area.x + whole.x + whole.width / 2) * cell.width - width / 2 + 0.01);
    const y = Math.round((area.y + whole.y + whole.height / 2) * cell.height - height / 2 + 0.01);
    this.placements?.push({
      art: typeof art === 'string' ? art : nameOfArt(art),
      tint: typeof tint === 'string' ? this.rgbOf(tint) : tint,
      opacity,
      x,
      y,
      width,
      height,
    });
  }

  private rgbOf(color: Color): Rgb {
    if (isOwn(color)) return rgbOfHex(color);
    const { fg, bg } = styleOf(color, 'text', this.canvas.target.appearance);
    return rgbOf(bg ?? fg ?? 231);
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

/** @internal How wide `write` makes these words, where they are one unit tall. */
export function widthOfWords(words: string): number {
  return [...words.toUpperCase()].reduce((sum, letter) => sum + advanceOf(letter), TITLE_OVERLAP);
}
