/** Terminals with pictures, for specs: each turns the bytes that it is sent back into pixels. */
import { inflateSync } from 'node:zlib';
import { decode } from 'sixel';
import { rgbOf } from '../../class/drawing/themes';

export const BACKGROUND = [20, 22, 27];
const PREAMBLE = {
  kitty: '\x1bP>|kitty(0.26.5)\x1b\\\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t',
  sixel: '\x1bP>|foot(1.13.1)\x1b\\\x1b[6;20;10t',
  blocks: '',
};

/** What a terminal of this kind answers to each question in `bytes`. */
export function answersTo(bytes, look) {
  const attributes = look === 'sixel' ? '\x1b[?63;1;4c' : '\x1b[?62;c';
  const preamble = bytes.includes('\x1b_Gi=31') ? PREAMBLE[look] : '\x1bP>|tmux 3.3a\x1b\\';
  const asked = bytes.includes('\x1b]11;?') ? `${preamble}\x1b]11;rgb:1414/1616/1b1b\x1b\\` : '';
  return asked + attributes.repeat(bytes.split('\x1b[c').length - 1);
}

const TOKENS =
  /\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\|(\x1bP[^\x1b]*\x1b\\)|\x1b\[([\d;?]*)([A-Za-z])|\x1b\][^\x1b\x07]*(?:\x1b\\|\x07)|([^\x1b])/gu;

/** Whether a block character has ink at a pixel of a cell of 4×8. */
function hasInk(char, x, y) {
  const quadrant = { '▘': [0], '▝': [1], '▖': [2], '▗': [3], '▚': [0, 3] }[char];
  if (quadrant) return quadrant.includes(2 * (y >> 2) + (x >> 1));
  return y >= 7 - '▁▂▃▄▅▆▇'.indexOf(char) + Number(!'▁▂▃▄▅▆▇'.includes(char)) * 8 || x <= '▎▌▊'.indexOf(char);
}

export class PictureTerminal {
  images = new Map();
  placements = new Map();
  x = 0;
  y = 0;
  style = {};

  constructor(cols, rows, cell) {
    Object.assign(this, { cell, width: cols * cell.width, height: rows * cell.height });
    this.clear();
  }

  clear() {
    this.pixels = Array.from({ length: this.width * this.height }, () => BACKGROUND);
  }

  write(bytes) {
    for (const [, keys, data, sixels, numbers, final, char] of bytes.matchAll(TOKENS)) {
      if (keys !== undefined) this.kitty(Object.fromEntries(keys.split(',').map((pair) => pair.split('='))), data);
      else if (sixels) this.sixel(sixels);
      else if (final === 'H') [this.y, this.x] = (numbers || '1;1').split(';').map((number) => number - 1);
      else if (final === 'G') this.x = numbers - 1;
      else if (final === 'J') this.clear();
      else if (final === 'm') this.setStyle(numbers.split(';').map(Number));
      else if (char) this.print(char);
    }
  }

  /** The colour at each pixel of a rectangle, row by row. */
  read({ x, y, width, height }) {
    const placed = [...this.placements.values()].sort((a, b) => a.z - b.z);
    const result = [];
    for (let row = y; row < y + height; row++) {
      const inRow = placed.filter(({ top, h }) => row >= top && row < top + h);
      for (let column = x; column < x + width; column++) {
        let color = this.pixels[row * this.width + column];
        for (const { image, left, top, w, from } of inRow) {
          if (column < left || column >= left + w) continue;
          const at = 4 * ((from.y + row - top) * image.width + from.x + column - left);
          color = color.map(
            (below, channel) => below + ((image.data[at + channel] - below) * image.data[at + 3]) / 255,
          );
        }
        result.push(color);
      }
    }
    return result;
  }

  setStyle(codes) {
    while (codes.length > 0) {
      const code = codes.shift();
      if (code === 0) this.style = {};
      else if (code === 7 || code === 27) this.style.reversed = code === 7;
      else if (code === 49) this.style.paper = undefined;
      else if (code === 38 || code === 48)
        this.style[code === 38 ? 'ink' : 'paper'] = codes.shift() === 2 ? codes.splice(0, 3) : rgbOf(codes.shift());
    }
  }

  print(char) {
    const { cell, style } = this;
    for (let y = 0; y < cell.height; y++) {
      for (let x = 0; x < cell.width; x++) {
        const isInk = hasInk(char, x, y) !== Boolean(style.reversed);
        this.pixels[(this.y * cell.height + y) * this.width + this.x * cell.width + x] =
          (isInk ? style.ink : style.paper) ?? BACKGROUND;
      }
    }
    this.x++;
  }

  sixel(sequence) {
    const { width, height, data8 } = decode(sequence.slice(sequence.indexOf('q') + 1, -2));
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [this.x * this.cell.width + (at % width), this.y * this.cell.height + Math.floor(at / width)];
      this.pixels[y * this.width + x] = [...data8.subarray(4 * at, 4 * at + 3)];
    }
  }

  kitty(keys, data) {
    if (keys.a === 't') this.loading = { keys, data: '' };
    if (keys.m !== undefined) this.loading.data += data;
    if (keys.m === '0') {
      const { i, s, v } = this.loading.keys;
      this.images.set(i, {
        width: Number(s),
        height: Number(v),
        data: inflateSync(Buffer.from(this.loading.data, 'base64')),
      });
    }
    if (keys.a === 'p') {
      const image = this.images.get(keys.i);
      this.placements.set(`${keys.i} ${keys.p}`, {
        image,
        z: Number(keys.z),
        left: this.x * this.cell.width + Number(keys.X),
        top: this.y * this.cell.height + Number(keys.Y),
        from: { x: Number(keys.x ?? 0), y: Number(keys.y ?? 0) },
        w: Number(keys.w ?? image.width),
        h: Number(keys.h ?? image.height),
      });
    }
    if (keys.a !== 'd') return;
    for (const name of this.placements.keys())
      if (keys.p ? name === `${keys.i} ${keys.p}` : name.startsWith(`${keys.i} `)) this.placements.delete(name);
    if (keys.d === 'I') this.images.delete(keys.i);
  }
}
