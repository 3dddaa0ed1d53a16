/** What flies about during a move. Each is drawn from the part of its time that has gone, and from nothing else. */
import type { Picture } from '../../../../class/drawing/picture';
import type { Color, Rgb } from '../../../../class/drawing/themes';
import { colOf, rowOf, type Cell } from '../../../../class/match3/board/cells';
import type { Special } from '../../../../class/match3/board/gems';
import { between, partOf, scatter, slowing, springing } from '../../../animation/easing';

export interface Effect {
  readonly ms: number;
  draw(picture: Picture, part: number): void;
}

const fading = (part: number, from = 0.6): number => 1 - partOf(part, from, 1 - from);

/** A ring, and drops of juice that fly out and fall. */
export function burst(cell: Cell, tint: Rgb, drops: number): Effect {
  const [x, y] = [colOf(cell), rowOf(cell)];
  return {
    ms: 380,
    draw(picture, part) {
      const ring = partOf(part, 0, 0.5);
      if (ring < 1)
        picture.draw(
          { art: 'ring', tint },
          { x, y, scale: 0.5 + Math.floor(ring * 3) / 4, opacity: 1 - Math.floor(ring * 3) * 0.3 },
        );
      for (let drop = 0; drop < drops; drop++) {
        const angle = 2 * Math.PI * (drop / drops + scatter(cell));
        const reach = slowing(part) * (0.55 + 0.4 * scatter(cell * 8 + drop));
        const spot = { x: x + 0.38 + Math.cos(angle) * reach, y: y + 0.38 + Math.sin(angle) * reach + 0.6 * part ** 2 };
        picture.draw({ art: 'drop', tint }, { ...spot, width: 0.24, scale: part < 0.6 ? 1 : 0.625 });
      }
    },
  };
}

function fireball(cell: Cell): Effect {
  return {
    ms: 400,
    draw: (picture, part) =>
      picture.draw(
        { art: 'fireball' },
        {
          x: colOf(cell) - 1,
          y: rowOf(cell) - 1,
          width: 3,
          scale: 0.375 + 0.625 * slowing(partOf(part, 0, 0.5)),
          opacity: fading(part, 0.5),
        },
      ),
  };
}

/** Light that runs out along rows and columns. `lanes` are their distances from the cell. */
function beams(cell: Cell, lanes: readonly number[], tint: Rgb): Effect {
  const [x, y] = [colOf(cell), rowOf(cell)];
  return {
    ms: 480,
    draw(picture, part) {
      const reach = 8 * partOf(part, 0, 0.5);
      const opacity = fading(part, 0.55);
      for (const lane of lanes) {
        for (let step = -Math.floor(reach); step <= reach; step++) {
          picture.draw({ art: 'beam-across', tint }, { x: x + step, y: y + lane, opacity });
          picture.draw({ art: 'beam-down', tint }, { x: x + lane, y: y + step, opacity });
        }
        for (const step of [-reach - 0.5, reach + 0.5]) {
          picture.draw({ art: 'sparkle', tint }, { x: x + step, y: y + lane, scale: 1.5 });
          picture.draw({ art: 'sparkle', tint }, { x: x + lane, y: y + step, scale: 1.5 });
        }
      }
      picture.draw({ art: 'sparkle', tint }, { x, y, scale: 2.5, opacity });
    },
  };
}

/** Sparks that leap from a cube to each gem that it takes. */
function sparks(cell: Cell, targets: readonly Cell[]): Effect {
  const tint: Rgb = [140, 220, 255];
  return {
    ms: 400,
    draw(picture, part) {
      picture.draw({ art: 'sparkle', tint }, { x: colOf(cell), y: rowOf(cell), scale: 2.5, opacity: fading(part) });
      for (const target of targets.slice(0, 16)) {
        for (let tail = 0; tail < 4; tail++) {
          const along = part * 1.8 - tail * 0.09;
          const spot = { x: between(colOf(cell), colOf(target), along), y: between(rowOf(cell), rowOf(target), along) };
          if (along > 0 && along < 1) picture.draw({ art: 'sparkle', tint }, { ...spot, scale: 1 - tail * 0.2 });
        }
      }
    },
  };
}

export function blast(special: Special, cell: Cell, hit: readonly Cell[]): Effect {
  if (special === 'flame') return fireball(cell);
  if (special === 'cube') return sparks(cell, hit);
  return special === 'star' ? beams(cell, [0], [90, 200, 255]) : beams(cell, [-1, 0, 1], [225, 110, 255]);
}

/** A special is born. */
export function twinkle(cell: Cell): Effect {
  return {
    ms: 300,
    draw: (picture, part) =>
      picture.draw(
        { art: 'sparkle', tint: [255, 240, 170] },
        { x: colOf(cell), y: rowOf(cell), scale: 2, opacity: fading(part, 0.2) },
      ),
  };
}

/** Words that float up from a point. */
export function floating(words: string, x: number, y: number, color: Color, height = 0.75): Effect {
  return {
    ms: 800,
    draw: (picture, part) =>
      picture.write(
        words,
        { x, y: Math.max(height / 2, y - 0.8 * slowing(part)), height, opacity: fading(part, 0.75) },
        color,
      ),
  };
}

/** Words that spring up across the board. */
export function banner(words: string, x: number, y: number, color: Color, ms: number): Effect {
  return {
    ms,
    draw: (picture, part) =>
      picture.write(
        words,
        {
          x,
          y,
          height: 1.5,
          scale: Math.round(between(2, 4, springing(partOf(part * ms, 0, 200)))) / 4,
          opacity: part < 0.92 ? 1 : 0.6,
        },
        color,
      ),
  };
}
