/** The toy's parts. Shading would smear in the `blocks` look, so there each is a flat shape. */
import type { Sprite } from '../../../../class/drawing/picture';
import { sampleArt, type BlockArt } from '../../../../class/drawing/pixel-art';

/** From the toy's middle, where the toy is 1 across. They match scripts/art/sheets/simon.ts. */
const PAD = { inner: 0.22, outer: 0.455, gap: 0.025 };
const GREY = { '#': '#808080' } as const;

function disc(colors: Parameters<typeof sampleArt>[0], from: number, to: number): BlockArt {
  return sampleArt(colors, (x, y) =>
    Math.abs(Math.hypot(x - 0.5, y - 0.5) - (from + to) / 2) <= (to - from) / 2 ? '#' : '.',
  );
}

const FLAT_PADS = [0, 1, 2, 3].map((index) =>
  sampleArt(GREY, (x, y) => {
    const [across, down] = [(index % 2 ? x : 1 - x) / 2, (index > 1 ? y : 1 - y) / 2];
    const radius = Math.hypot(across, down);
    return radius > PAD.inner && radius < PAD.outer && Math.min(across, down) > PAD.gap ? '#' : '.';
  }),
);

/** `index` is the pad's place in reading order. */
export function padSprite(index: number, isLit: boolean): Sprite {
  return { art: `simon/${isLit ? 'lit' : 'pad'}-${index}`, blocks: FLAT_PADS[index] };
}

/** It has the colour of the theme's `hub`, on which the hub's words are written. */
export const BODY: Sprite = { art: 'simon/body', blocks: disc({ '#': '#1c1c1c' }, 0, 0.5) };
export const HALO: Sprite = { art: 'simon/halo', blocks: disc(GREY, 0.41, 0.47) };
/** A ring would run through the letter, so in blocks it is underlined. */
export const CURSOR: Sprite = {
  art: 'simon/cursor',
  blocks: (_columns, rows) => ({ rows: [...Array<string>(2 * rows - 1).fill('.'), '#'], colors: { '#': '#ffffff' } }),
};
