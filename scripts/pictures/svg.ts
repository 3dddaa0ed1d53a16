/** Draws a terminal emulator's screen as SVG, cell by cell. */
import type { IBufferCell, Terminal } from '@xterm/headless';

const CELL = { width: 10, height: 20 };
const MARGIN = 12;
const [BACKGROUND, FOREGROUND] = ['#14161b', '#d8dee9'];
const FONT = "'DejaVu Sans Mono',Menlo,Consolas,monospace";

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

/** A colour from the cube or the greys of the 256-colour palette, which are all that the themes use. */
function rgb(index: number): string {
  const level = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);
  const cube = index - 16;
  const parts =
    index >= 232
      ? new Array(3).fill(8 + 10 * (index - 232))
      : [Math.floor(cube / 36), Math.floor(cube / 6) % 6, cube % 6].map(level);
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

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

function windowOf(terminal: Terminal, left: number, top: number, width: number, height: number): string {
  const layer = (draw: typeof glyph): string =>
    Array.from({ length: terminal.cols * terminal.rows }, (_, index) => {
      const [col, row] = [index % terminal.cols, Math.floor(index / terminal.cols)];
      const cell = terminal.buffer.active.getLine(row)?.getCell(col);
      return cell ? draw(cell, MARGIN + col * CELL.width, MARGIN + row * CELL.height) : '';
    }).join('');
  return `<g transform="translate(${left} ${top})"><rect width="${width}" height="${height}" rx="10" fill="${BACKGROUND}"/>
<g shape-rendering="crispEdges">${layer(background)}</g>\n${layer(glyph)}</g>`;
}

/** Screens of one size, two to a row. */
export function toSvg(terminals: readonly Terminal[]): string {
  const width = terminals[0].cols * CELL.width + 2 * MARGIN;
  const height = terminals[0].rows * CELL.height + 2 * MARGIN;
  const windows = terminals.map((terminal, index) =>
    windowOf(terminal, (index % 2) * (width + MARGIN), (index >> 1) * (height + MARGIN), width, height),
  );
  const size = `${2 * width + MARGIN} ${Math.ceil(terminals.length / 2) * (height + MARGIN) - MARGIN}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size}" font-family="${FONT}" font-size="16" text-anchor="middle">\n${windows.join('\n')}\n</svg>\n`;
}
