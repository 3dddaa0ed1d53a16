/** The tiles in play. The Screen's grid holds the rack's letters over those of the guess, and tiles fly between the two. */
import { lettersOf } from '../../../class/anagram/letters';
import Cursor from '../../../class/cursor';
import Screen from '../../../class/screen';
import { between, partOf, slowing, smooth, springing, thereAndBack } from '../../animation/easing';
import type { Animation } from '../../animation/timeline';
import type { Host } from '../../contract/scene';
import type { Place, Tile, TileTable } from './draw/tiles';
import { paintClue } from './draw/panels';
import { shakeAt } from './reaction';
import { TILE_BACK, tileSound } from './sounds';
import type { Slot, TypedWord } from './typed-word';

const MS = { hop: 130, shuffle: 380, deal: 380, shake: 300 };

export class Rack {
  readonly cursor = Object.assign(new Cursor(1, 1), { cursorColor: 'cursor', gridColor: 'text' } as const);
  private slots: Slot[] = [];
  /** By the tile's place on the rack. */
  private flights = new Map<number, { from: Place; dips: boolean; animation: Animation }>();
  private dealing?: { animation: Animation; from: number };
  private shaking?: Animation;

  private hasTiles = true;

  constructor(
    private readonly host: Host,
    readonly typed: TypedWord,
  ) {}

  private get letters(): readonly string[] {
    return this.hasTiles ? Screen.grid[0] : [];
  }

  /** New letters, which spring up after `delay`. */
  deal(letters: string, placed: string, delay?: number): void {
    const length = Math.max(1, lettersOf(letters).length);
    this.hasTiles = letters !== '';
    Screen.initialize(2, length);
    Object.assign(this.cursor, { numCols: length, col: Math.min(this.cursor.col, length - 1) }).setBackgroundColor();
    this.typed.clear();
    this.setLetters(letters, placed);
    this.flights.clear();
    if (delay !== undefined) this.dealing = { animation: this.host.animate({ ms: delay + MS.deal }), from: delay };
  }

  /** The same letters in another order: each tile sets out from where its letter was. */
  shuffle(letters: string, placed: string): void {
    const before = this.letters.map((letter, tile) => ({ letter, from: this.placeOf(tile) }));
    const animation = this.host.animate({ ms: MS.shuffle });
    this.setLetters(letters, placed);
    this.letters.forEach((letter, tile) => {
      const { row } = this.placeOf(tile);
      const sameRow = before.findIndex((old) => old.letter === letter && old.from.row === row);
      const [old] = before.splice(
        Math.max(0, sameRow < 0 ? before.findIndex((other) => other.letter === letter) : sameRow),
        1,
      );
      this.flights.set(tile, { from: old.from, dips: row === 0, animation });
    });
  }

  /** Changes the guess. Tiles that it moves fly to their new places, and click there. */
  edit(change: (typed: TypedWord) => unknown, quietly = false): void {
    const { length } = this.slots;
    const before = this.letters.map((_, tile) => this.placeOf(tile));
    let animation: Animation | undefined;
    this.dealing?.animation.skip();
    change(this.typed);
    this.putGuessOnGrid();
    before.forEach((from, tile) => {
      const { row, col } = this.placeOf(tile);
      if (row !== from.row || col !== from.col)
        this.flights.set(tile, { from, dips: false, animation: (animation ??= this.host.animate({ ms: MS.hop })) });
    });
    if (!quietly && this.slots.length !== length)
      this.host.sound(this.slots.length > length ? tileSound(length) : TILE_BACK);
  }

  /** The guess stays, and shakes its head. */
  shake(): void {
    this.shaking = this.host.animate({ ms: MS.shake });
  }

  draw(table: TileTable, showsCursor: boolean, showsNextSlot: boolean): void {
    const { letters, slots, cursor } = this;
    const shift = this.shaking?.running ? shakeAt(this.shaking.progress()) : 0;
    const highlight = showsCursor ? Screen.highlightAt(0, cursor.col) : undefined;
    if (this.typed.takesAnyText) {
      paintClue(table.rowCells(0), 'Type the answer.', 'muted');
      return paintClue(table.rowCells(1), `${this.typed.guess}${showsNextSlot ? '_' : ''}`, 'strong');
    }
    if (!this.hasTiles) {
      paintClue(table.rowCells(0), 'You know this one: spell it from memory.', 'muted');
      slots.forEach(({ letter }, col) => table.drawTile({ letter, color: 'tile', row: 1, col: col + shift }));
      return table.drawSlot(slots.length, showsNextSlot);
    }
    const tiles: Tile[] = [];
    letters.forEach((letter, col) => {
      table.drawSlot(col, showsNextSlot && col === slots.length);
      const place = this.placeOf(col);
      if (place.row === 1) table.drawGap(letter, col);
      const color = place.row === 1 && slots[place.col].placed ? 'blue-on' : 'tile';
      const moving = this.inFlight(col, place);
      tiles.push({
        ...moving,
        col: moving.col + shift * place.row,
        letter: Screen.grid[place.row][place.col],
        color,
        scale: this.scaleOf(col),
      });
    });
    slots.forEach(({ letter, tile }, col) => {
      if (tile === undefined) tiles.push({ letter, color: 'wrong', stray: true, row: 1, col: col + shift });
    });
    // Those in the air are in front.
    for (const tile of tiles.sort((a, b) => Math.sign(a.row % 1) - Math.sign(b.row % 1))) table.drawTile(tile);
    if (highlight) table.drawCursor(cursor.col, highlight);
  }

  private setLetters(letters: string, placed: string): void {
    lettersOf(letters).forEach((letter, col) => Screen.setGrid(0, col, letter));
    this.typed.setRack(letters, placed);
    this.putGuessOnGrid();
  }

  private putGuessOnGrid(): void {
    this.slots = this.typed.slots.slice(0, this.hasTiles ? this.letters.length : undefined);
    this.letters.forEach((_, col) => Screen.setGrid(1, col, this.slots[col]?.letter ?? ' '));
  }

  private placeOf(tile: number): Place {
    const slot = this.slots.findIndex((other) => other.tile === tile);
    return slot < 0 ? { row: 0, col: tile } : { row: 1, col: slot };
  }

  private inFlight(tile: number, to: Place): Place {
    const flight = this.flights.get(tile);
    if (!flight?.animation.running) return to;
    const { from, dips, animation } = flight;
    const part = (dips ? smooth : slowing)(animation.progress());
    // Tiles going right swing under those going left.
    const dip = dips ? (to.col > from.col ? 0.45 : 0.08) * thereAndBack(part) : 0;
    return { row: between(from.row, to.row, part) + dip, col: between(from.col, to.col, part) };
  }

  private scaleOf(tile: number): number {
    const { dealing } = this;
    if (!dealing?.animation.running) return 1;
    const part = partOf(
      dealing.animation.time,
      dealing.from + (MS.deal * 0.5 * tile) / this.letters.length,
      MS.deal / 2,
    );
    return Math.min(1, Math.round(springing(part) * 4) / 4);
  }
}
