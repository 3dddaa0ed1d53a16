import Command from './command';
import { ClassicLayer } from './display/classic';
import { paintGrid, type GridLayout } from './display/grid';
import { inHand, standaloneScreen } from './display/in-hand';
import { codeOf, type ScreenState } from './display/screen-state';
import type { Canvas } from './drawing/canvas';
import { textOf, type Line } from './drawing/text';
import { checkColor, type Color } from './drawing/themes';
import { guardExit } from './terminal/process-exit';

let classic: ClassicLayer | undefined;

/** Whatever is done with it shows in the next frame, even if that is from a timer and with no `render`. */
function state(): ScreenState {
  inHand.display?.paintSoon();
  return screenInHand();
}

function screenInHand(): ScreenState {
  return inHand.display?.screen ?? standaloneScreen;
}

/**
 * A grid of cells, a message and key commands. Methods name `Screen`, never `this`, so that they work detached.
 * On its own it takes over the terminal at `initialize`; inside the arcade, the game's scene says where the grid goes.
 */
class Screen {
  // These belong to the scene in hand: see the end of this file.
  declare static grid: string[][];
  declare static numRows: number;
  declare static numCols: number;
  declare static gridLines: boolean;
  declare static message: string;
  declare static initialized: boolean;
  /** The scene's commands, by key. */
  declare static commands: Record<string, Command>;
  /** Each cell's colours, as ANSI codes such as `\x1b[43m` or by their names in the theme. */
  declare static textColors: string[][];
  declare static backgroundColors: string[][];

  static quitMessage = '\nThank you for playing!\n';
  static defaultTextColor = codeOf('white', 'text');
  static defaultBackgroundColor = codeOf('black', 'background');
  /** A space gives a ruled frame. */
  static borderChar = ' ';
  /** The spaces on each side of a cell, where the window has room. */
  static spacerCount = 1;

  /** Gives the Screen a blank grid, by default of the size that it has. Commands are kept. */
  static initialize(numRows = Screen.numRows, numCols = Screen.numCols): void {
    const screen = state();
    const isAlone = screen === standaloneScreen;
    const filled = (cell: string): string[][] =>
      Array.from({ length: numRows }, () => Array.from({ length: numCols }, () => cell));
    Object.assign(screen, { numRows, numCols, grid: filled(' '), initialized: true });
    screen.textColors = filled(isAlone ? Screen.defaultTextColor : '');
    screen.backgroundColors = filled(isAlone ? Screen.defaultBackgroundColor : '');
    if (isAlone) Screen.waitForInput();
  }

  /** Takes over the terminal and listens for keys. `initialize` does this, and doing it again changes nothing. */
  static waitForInput(): void {
    if (inHand.display?.front || screenInHand() !== standaloneScreen) return;
    const layer = (classic = new ClassicLayer(Screen));
    Screen.commands.q = new Command('q', 'quit the game', Screen.quit);
    guardExit();
    layer.display.open(layer);
  }

  static setGrid(row: number, col: number, char: string): void {
    if (Screen.initialized) Screen.grid[row][col] = char;
  }

  static setGridlines(on: boolean): void {
    Screen.gridLines = on;
    Screen.render();
  }

  static setTextColor(row: number, col: number, color: Color): void {
    // A game may have assigned a larger grid than it asked for.
    if (Screen.initialized) (Screen.textColors[row] ??= [])[col] = codeOf(checkColor(color), 'text');
  }

  static setBackgroundColor(row: number, col: number, color: Color): void {
    if (Screen.initialized) (Screen.backgroundColors[row] ??= [])[col] = codeOf(checkColor(color), 'background');
  }

  /** The background that a cell has been given, by the Cursor or otherwise, unless that is plain `text`. */
  static highlightAt(row: number, col: number): Color | undefined {
    const { background } = screenInHand().paintAt(row, col);
    return background === 'text' ? undefined : background;
  }

  static setMessage(text: string): void {
    Screen.message = text;
  }

  /** As `setMessage`, with colours. */
  static setColoredMessage(...lines: Line[]): void {
    Screen.setMessage(lines.map(textOf).join('\n'));
    state().coloredMessage = { text: Screen.message, lines };
  }

  /** The message, for a scene to paint. */
  static get messageLines(): readonly Line[] {
    const { message, coloredMessage } = screenInHand();
    return coloredMessage?.text === message ? coloredMessage.lines : message ? message.split('\n') : [];
  }

  static setQuitMessage(text: string): void {
    Screen.quitMessage = text;
  }

  /** Binds a key. Keys that share a description are listed together; one with no description is not listed. */
  static addCommand(key: string, description: string, action: () => void): void {
    if (key === 'q') throw new Error("you cannot overwrite 'q'");
    Screen.commands[key] = new Command(key, description, action);
  }

  static printCommands(): void {
    console.log('');
    for (const [key, { description }] of Object.entries(Screen.commands)) console.log(`  ${key} - ${description}`);
  }

  static render(): void {
    if (Screen.initialized) classic?.render();
  }

  /** For a scene's `paint`: draws the grid in the middle of `canvas`, and returns the area of each cell. */
  static paintGrid(canvas: Canvas, layout: GridLayout = {}): Canvas[][] {
    const screen = screenInHand();
    return paintGrid(canvas, screen.grid, (row, col) => screen.paintAt(row, col), {
      lines: screen.gridLines,
      ...layout,
    });
  }

  /** Gives the terminal back and ends the process. */
  static quit(showMessage = true): never {
    if (showMessage && classic) console.log(Screen.quitMessage);
    process.exit(0);
  }
}

for (const field of [
  'grid',
  'numRows',
  'numCols',
  'gridLines',
  'message',
  'initialized',
  'commands',
  'textColors',
  'backgroundColors',
] as const) {
  Object.defineProperty(Screen, field, {
    get: () => state()[field],
    set: (value: unknown) => Object.assign(state(), { [field]: value }),
    enumerable: true,
    configurable: true,
  });
}

export = Screen;
