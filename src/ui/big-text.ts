/** Words and figures in large letters. */
import type { Canvas } from '../../class/drawing/canvas';
import { Picture, widthOfWords } from '../../class/drawing/picture';
import { fitPicture, type Fit } from '../../class/drawing/picture-fit';
import { paintPixels } from '../../class/drawing/pixel-art';
import { hexOf, inkOf, type Color } from '../../class/drawing/themes';

const font = (): typeof import('../../class/drawing/pixel-font') => require('../../class/drawing/pixel-font');

const LEAST_PIXEL_ROWS = 3;

/** A picture one unit tall that holds `text`, where the look has pictures and there is room for one. */
function fitFor(canvas: Canvas, text: string): Fit | undefined {
  const { width, height } = canvas;
  const { look, sextants, withheld } = canvas.target.graphics;
  if (look === 'emoji' || (look === 'blocks' && height < LEAST_PIXEL_ROWS)) return undefined;
  // While pictures only keep their places, the font need not be loaded.
  if (withheld) return { width, height, asText: false, unit: { width, height } };
  if (look !== 'blocks') {
    const fit = fitPicture(canvas, { across: widthOfWords(text), down: 1, textUnits: [] });
    return fit.asText ? undefined : fit;
  }
  const lettering = font().fitLettering(text.toUpperCase(), width, height, sextants);
  if (!lettering) return undefined;
  const size = { width: Math.ceil(lettering.width), height };
  return { ...size, asText: false, unit: size };
}

function writeIn(canvas: Canvas, fit: Fit, text: string, colors: readonly Color[], x?: number, scale = 1): void {
  const across = canvas.target.graphics.look === 'blocks' ? 1 : fit.width / fit.unit.width;
  new Picture(canvas, { across, down: 1 }, fit).write(text, { x: x ?? across / 2, y: 0.5, scale }, colors);
}

/**
 * Writes as large as `canvas` allows, from its left edge, and says whether it could: that takes pictures.
 * The size is chosen for `widest`, so that it stays the same while a figure changes.
 */
export function paintBigText(canvas: Canvas, text: string, color: Color, widest = text, scale = 1): boolean {
  const fit = fitFor(canvas, text.length > widest.length ? text : widest);
  if (fit) writeIn(canvas.region(0, 0, fit.width), fit, text, [color], 0, scale);
  return fit !== undefined;
}

/** As text, the same letters are made of half blocks, or are a label where those cannot be had. */
function paintAsText(canvas: Canvas, text: string, colors: readonly Color[]): void {
  const { fitLettering, letteringArt } = font();
  const lettering = canvas.hasColor && !canvas.ascii && fitLettering(text, canvas.width, canvas.height);
  if (!lettering || lettering.width < text.length * 3)
    return canvas.centered(canvas.height >> 1, ` ${text} `, canvas.hasColor ? colors[0] : 'strong');
  const size = { columns: Math.ceil(lettering.width), rows: Math.ceil(lettering.height) };
  const art = letteringArt(
    lettering,
    size,
    colors.map((color) => hexOf(inkOf(color, canvas.target.appearance))),
  );
  paintPixels(art, canvas.middle(size.columns, size.rows), 0, size.rows);
}

/** A word or a figure, as large as fits, in the middle of `canvas`. The colours take turns. */
export function paintMarquee(canvas: Canvas, text: string, colors: readonly Color[]): void {
  const fit = fitFor(canvas, text);
  if (fit) writeIn(canvas, fit, text, colors);
  else paintAsText(canvas, text, colors);
}
