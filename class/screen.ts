import Command from './command';
import type { Canvas } from './drawing/canvas';
import { ClassicLayer } from './display/classic';
import { display } from './display/display';
import { paintGrid, type GridLayout, type Paint } from './display/grid';
import { checkColor, type Color } from './drawing/themes';

function filled<Item>(rows: number, cols: number, item: () => Item): Item[][] {
  return Array.from({ length: rows }, () => Array.from({ length: cols }, item));
}

let paints: Paint[][] = [];
let classic: ClassicLayer | undefined;

function paintAt(row: number, col: number): Paint {
  // A game may have assigned a larger grid than it asked for.
  return ((paints[row] ??= [])[col] ??= {});
}

/**
 * A grid of cells, a message and key commands. Methods name `Screen`, never `this`, so that they work detached.
 * On its own it takes over the terminal at `initialize`; inside the arcade, the game's scene says where the grid goes.
 */
class Screen {
  static grid: string[][] = [];
  static numRows = 0;
  static numCols = 0;
  static gridLines = false;
  static message = '';
  static quitMessage = '\nThank you for playing!\n';
  static initialized = false;

  /** The commands of the layer in front, by key. */
  static get commands(): Record<string, Command> {
    return display.commands;
  }

  static set commands(commands: Record<string, Command>) {
    display.commands = commands;
  }

  /** Gives the Screen a blank grid of this size. Commands are kept. */
  static initialize(numRows: number, numCols: number): void {
    Screen.numRows = numRows;
    Screen.numCols = numCols;
    Screen.grid = filled(numRows, numCols, () => ' ');
    paints = filled(numRows, numCols, () => ({}));
    Screen.initialized = true;
    if (display.isOpen) return;
    display.commands.q = new Command('q', 'quit the game', Screen.quit);
    classic = new ClassicLayer(Screen, paintAt);
    classic.open();
  }

  static setGrid(row: number, col: number, char: string): void {
    if (Screen.initialized) Screen.grid[row][col] = char;
  }

  static setGridlines(on: boolean): void {
    Screen.gridLines = on;
    Screen.render();
  }

  static setTextColor(row: number, col: number, color: Color): void {
    if (Screen.initialized) paintAt(row, col).text = checkColor(color);
  }

  static setBackgroundColor(row: number, col: number, color: Color): void {
    if (Screen.initialized) paintAt(row, col).background = checkColor(color);
  }

  static setMessage(text: string): void {
    Screen.message = text;
  }

  static setQuitMessage(text: string): void {
    Screen.quitMessage = text;
  }

  /** Binds a key. Keys that share a description are listed together; one with no description is not listed. */
  static addCommand(key: string, description: string, action: () => void): void {
    if (key === 'q') throw new Error("you cannot overwrite 'q'");
    display.commands[key] = new Command(key, description, action);
  }

  static printCommands(): void {
    console.log('');
    for (const [key, { description }] of Object.entries(Screen.commands)) console.log(`  ${key} - ${description}`);
  }

  static render(): void {
    if (!Screen.initialized) return;
    if (classic) classic.render();
    else display.paintSoon();
  }

  /** For a scene's `paint`: draws the grid in the middle of `canvas`, and returns the area of each cell. */
  static paintGrid(canvas: Canvas, layout: GridLayout = {}): Canvas[][] {
    return paintGrid(canvas, Screen.grid, paintAt, { lines: Screen.gridLines, ...layout });
  }

  /** Gives the terminal back and ends the process. */
  static quit(showMessage = true): never {
    if (showMessage && classic) console.log(Screen.quitMessage);
    process.exit(0);
  }
}

export = Screen;
