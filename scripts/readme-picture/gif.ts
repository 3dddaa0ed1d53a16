/** Turns what a program sent to a terminal with kitty's graphics into a GIF. */
import { Resvg } from '@resvg/resvg-js';
import { emulator } from '../../test/support/emulated-terminal';
import { PictureTerminal } from '../../test/support/picture-terminal';
import { CELL, MARGIN, toSvg } from './svg';

// It has no types.
const { GIFEncoder, quantize, applyPalette } = require('gifenc');

/** The output, cut into frames, each with the milliseconds at which it came. */
export type Take = readonly { readonly at: number; readonly bytes: string }[];

export const [COLS, ROWS] = [80, 24];
const FRAME_MS = 40;
const FONTS = ['DejaVuSansMono', 'DejaVuSansMono-Bold'].map((name) =>
  require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
);
const [WIDTH, HEIGHT] = [COLS * CELL.width + 2 * MARGIN, ROWS * CELL.height + 2 * MARGIN];
const UNCHANGED = 255;

function drawSprites(kitty: PictureTerminal, pixels: Uint8Array): void {
  for (const { image, left, top, w, h, from } of [...kitty.placements.values()].sort((a, b) => a.z - b.z)) {
    for (let y = 0; y < h; y++) {
      for (let x = 0; x < w; x++) {
        const source = 4 * ((from.y + y) * image.width + from.x + x);
        const target = 4 * ((MARGIN + top + y) * WIDTH + MARGIN + left + x);
        for (let channel = 0; channel < 3; channel++)
          pixels[target + channel] +=
            ((image.data[source + channel] - pixels[target + channel]) * image.data[source + 3]) / 255;
      }
    }
  }
}

async function* picturesOf(take: Take): AsyncGenerator<Uint8Array> {
  const text = emulator(COLS, ROWS);
  const kitty = new PictureTerminal(1, 1, CELL);
  const frames = [...take];
  for (let time = take[0].at; frames.length > 0; time += FRAME_MS) {
    const due = frames.findIndex(({ at }) => at > time);
    const bytes = frames
      .splice(0, due < 0 ? frames.length : due)
      .map((frame) => frame.bytes)
      .join('');
    await new Promise<void>((resolve) => text.write(bytes, resolve));
    kitty.write(bytes.match(/\x1b\[[\d;]*H|\x1b_G[^\x1b]*\x1b\\/g)?.join('') ?? '');
    const pixels = new Uint8Array(
      new Resvg(toSvg(text), { font: { loadSystemFonts: false, fontFiles: FONTS } }).render().pixels,
    );
    drawSprites(kitty, pixels);
    yield pixels;
  }
}

/** Each frame holds only the pixels that changed, in a palette of their own. */
export async function toGif(takes: readonly Take[]): Promise<Uint8Array> {
  const gif = GIFEncoder();
  let last = new Uint32Array(WIDTH * HEIGHT);
  for (const take of takes) {
    for await (const pixels of picturesOf(take)) {
      const words = new Uint32Array(pixels.buffer);
      const changed = words.filter((word, at) => word !== last[at]);
      const palette: number[][] = quantize(
        new Uint8Array((changed.length > 0 ? changed : words.slice(0, 1)).buffer),
        UNCHANGED,
      );
      const indices = (applyPalette(pixels, palette) as Uint8Array).map((index, at) =>
        words[at] === last[at] ? UNCHANGED : index,
      );
      while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
      gif.writeFrame(indices, WIDTH, HEIGHT, {
        palette,
        delay: FRAME_MS,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: 1,
      });
      last = words;
    }
  }
  gif.finish();
  return gif.bytes();
}
