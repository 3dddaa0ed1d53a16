/** The guess being typed, laid out on the rack's tiles. */
import { LONGEST_ANSWER, type Spelling } from '../../../class/anagram/deal';
import { fold, lettersOf } from '../../../class/anagram/letters';
import { capitalsIn } from '../../../class/anagram/spelling';
import { cleanLine, graphemes } from '../../../class/drawing/text';

export interface Slot {
  readonly letter: string;
  /** The tile that it uses. A letter that is not on the rack has none. */
  readonly tile?: number;
  /** Put there by a hint. */
  readonly placed?: boolean;
}

/** Without tiles, a guess may be a little longer than any word. */
const MOST_FREE_LETTERS = 24;

/** With `literal`, a letter keeps the accent that it was typed with, whichever tile it takes. */
function layOut(wanted: readonly Slot[], tiles: readonly string[], literal = false): Slot[] {
  const folded = tiles.map(fold);
  const slots: Slot[] = [];
  const freeTile = (fits: (tile: number) => boolean): number | undefined => {
    const found = tiles.findIndex((_, tile) => fits(tile) && !slots.some((slot) => slot.tile === tile));
    return found < 0 ? undefined : found;
  };
  const queue = [...wanted];
  for (let next; (next = queue.shift());) {
    const { letter, tile: chosen } = next;
    const plain = fold(letter);
    // One tile can be typed as two letters (ß as ss), and two tiles as one.
    const pair =
      queue.length > 0 && !literal ? freeTile((tile) => folded[tile] === plain + fold(queue[0].letter)) : undefined;
    if (chosen === undefined && pair !== undefined) queue.shift();
    const tile =
      freeTile((tile) => tile === chosen) ??
      pair ??
      freeTile((tile) => tiles[tile] === letter) ??
      freeTile((tile) => folded[tile] === plain) ??
      freeTile((tile) => queue.length === 0 && folded[tile].startsWith(plain));
    const parts = lettersOf(plain);
    if (tile === undefined && parts.length > 1) queue.unshift(...parts.map((part) => ({ letter: part })));
    else {
      // An accent fills itself in, unless the rack has more than one that it could be.
      const certain =
        tile !== undefined && tiles.every((other, at) => folded[at] !== folded[tile] || other === tiles[tile]);
      slots.push({ ...next, tile, letter: certain && !literal ? tiles[tile] : letter });
    }
  }
  return slots;
}

/** The slots that a finished word fills. */
export function slotsFor(word: string, rack: string): Slot[] {
  return layOut(
    lettersOf(word).map((letter) => ({ letter })),
    lettersOf(rack),
  );
}

export class TypedWord {
  private typed: Slot[] = [];
  private tiles: string[] = [];
  private placed: Slot[] = [];
  /** For a card that is not fit for tiles: spaces, digits and signs are typed too. */
  takesAnyText = false;

  /** `literal` is for learn, where accents are part of what is asked. */
  constructor(
    private readonly literal = false,
    private readonly spelling?: Spelling,
  ) {}

  /** Call when the rack changes. What has been typed stays. */
  setRack(letters: string, placed: string): void {
    if (lettersOf(letters).join('') !== this.tiles.join('')) this.typed = this.typed.map(({ letter }) => ({ letter }));
    this.tiles = lettersOf(letters);
    this.placed = lettersOf(placed).map((letter) => ({ letter, placed: true }));
  }

  /** Drops what has been typed, for the letters that a hint has placed. */
  startWith(placed: string): void {
    this.clear();
    this.setRack(this.tiles.join(''), placed);
  }

  /** After a hint has placed letters, the player may type the rest of the word, or all of it, or another answer. */
  get slots(): Slot[] {
    const { typed, placed, tiles, literal } = this;
    if (tiles.length === 0) return [...typed];
    const fits = (slots: readonly Slot[]): boolean => slots.every(({ tile }) => tile !== undefined);
    const rest = layOut([...placed, ...typed], tiles, literal);
    if (placed.length === 0 || fits(rest)) return rest;
    const retyped = placed.every(({ letter }, at) => at >= typed.length || fold(typed[at].letter) === fold(letter));
    if (retyped) return layOut([...placed, ...typed.slice(placed.length)], tiles, literal);
    return typed.length >= tiles.length ? layOut(typed, tiles, literal) : rest;
  }

  /** Empty until the player has added something. */
  get guess(): string {
    return this.typed.length === 0 ? '' : this.slots.map(({ letter }) => letter).join('');
  }

  /** Adds the letters in `text`, as far as there are slots for them. */
  type(text: string): void {
    const toCapitals = (typed: string): string => capitalsIn(this.spelling, typed);
    if (this.takesAnyText) {
      const whole = toCapitals(this.guess + cleanLine(text))
        .trimStart()
        .slice(0, LONGEST_ANSWER);
      this.typed = graphemes(whole).map((letter) => ({ letter }));
      return;
    }
    for (const char of text) {
      const last = this.typed.at(-1)?.letter ?? '';
      const letters = lettersOf(toCapitals(last + char));
      // A mark that is typed after its letter joins it.
      if (last && letters.length === 1 && letters[0] !== last)
        this.typed[this.typed.length - 1] = { letter: letters[0] };
      else for (const letter of lettersOf(toCapitals(char))) this.add({ letter });
    }
  }

  /** Takes a tile, or puts it back if it is in use. */
  toggle(tile: number): void {
    const slot = this.slots.findIndex((other) => other.tile === tile);
    if (slot >= 0) this.remove(slot);
    else if (tile < this.tiles.length) this.add({ letter: this.tiles[tile], tile });
  }

  /** Empties a slot, and closes the gap. A placed letter stays. */
  remove(index: number): void {
    const { slots } = this;
    this.typed = slots.filter((slot, at) => at !== index && !slot.placed);
  }

  /** Turns the last letter into the next of `letters` that differs from it only by its accent. */
  nextAccent(letters: readonly string[]): void {
    const last = this.typed.pop()?.letter;
    if (!last) return;
    const plain = fold(last)[0];
    const forms = [...new Set([plain, ...letters.filter((letter) => fold(letter)[0] === plain)])];
    this.typed.push({ letter: forms[(forms.indexOf(last) + 1) % forms.length] });
  }

  erase(): void {
    this.typed.pop();
  }

  clear(): void {
    this.typed = [];
  }

  private add(slot: Slot): void {
    this.typed.push(slot);
    const { typed, tiles, literal } = this;
    if (layOut(typed, tiles, literal).length > (tiles.length || MOST_FREE_LETTERS)) typed.pop();
  }
}
