/** Draws a terminal emulator's screen as SVG, cell by cell. */
import type { IBufferCell, Terminal } from '@xterm/headless';
import { rgbOf } from '../../class/drawing/themes';

export const CELL = { width: 10, height: 20 };
export const MARGIN = 12;
const [BACKGROUND, FOREGROUND] = ['#14161b', '#d8dee9'];
const FONT = 'DejaVu Sans Mono';

/** Blocks as top and height, in cells, and lines as paths in one cell. Fonts leave gaps between these. */
const BLOCKS: Record<string, [number, number]> = { '█': [0, 1], '▀': [0, 0.5], '▄': [0.5, 0.5] };
const STROKES = [
  'm0 10h10',
  'm5 0v20',
  'm10 10q-5 0-5 5v5',
  'm0 10q5 0 5 5v5',
  'm10 10q-5 0-5-5v-5',
  'm0 10q5 0 5-5v-5',
];
const LINES = '─│╭╮╰╯━┃┏┓┗┛═║╔╗╚╝';

const rgb = (index: number): string => `rgb(${rgbOf(index).join()})`;

function background(cell: IBufferCell, x: number, y: number): string {
  return cell.isBgDefault()
    ? ''
    : `<path d="M${x} ${y}h${CELL.width}v${CELL.height}H${x}z" fill="${rgb(cell.getBgColor())}"/>`;
}

function glyph(cell: IBufferCell, x: number, y: number): string {
  const char = cell.getChars();
  const color = cell.isFgDefault() ? FOREGROUND : rgb(cell.getFgColor());
  if (char.trim() === '') return '';
  const line = LINES.indexOf(char);
  if (line >= 0) {
    const thickness = line < STROKES.length ? 1.5 : 3;
    return `<path d="M${x} ${y}${STROKES[line % STROKES.length]}" stroke="${color}" stroke-width="${thickness}" fill="none"/>`;
  }
  if (BLOCKS[char]) {
    const [top, height] = BLOCKS[char].map((part) => part * CELL.height);
    return `<path d="M${x} ${y + top}h${CELL.width}v${height}H${x}z" fill="${color}" shape-rendering="crispEdges"/>`;
  }
  const text = /[<&]/.test(char) ? `&#${char.charCodeAt(0)};` : char;
  const weight = cell.isBold() ? ' font-weight="bold"' : '';
  return `<text x="${x + (cell.getWidth() * CELL.width) / 2}" y="${y + 15}" fill="${color}"${weight}>${text}</text>`;
}

export function toSvg(terminal: Terminal): string {
  const size = `width="${terminal.cols * CELL.width + 2 * MARGIN}" height="${terminal.rows * CELL.height + 2 * MARGIN}"`;
  const layer = (draw: typeof glyph): string =>
    Array.from({ length: terminal.cols * terminal.rows }, (_, index) => {
      const [col, row] = [index % terminal.cols, Math.floor(index / terminal.cols)];
      const cell = terminal.buffer.active.getLine(row)?.getCell(col);
      return cell ? draw(cell, MARGIN + col * CELL.width, MARGIN + row * CELL.height) : '';
    }).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${FONT}" font-size="16.6" text-anchor="middle">
<rect ${size} fill="${BACKGROUND}"/><g shape-rendering="crispEdges">${layer(background)}</g>${layer(glyph)}</svg>`;
}
