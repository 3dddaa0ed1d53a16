/** Packs choices into one large number, written in letters and digits, which no chat program takes for markup. */

import { isDate } from '../../store/dates';
import { cleanName, LONGEST_NAME } from '../../store/settings';
import { addDays, daysBetween } from '../../text/days';

const NUMERALS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(NUMERALS.length);
/** Text is written in the first of these that has all its characters, or else as code points. */
const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz ',
  'abcdefghijklmnopqrstuvwxyz -0123456789',
  `${NUMERALS} !"#$%&'()*+,-./:;<=>?@[\\]^_\`{|}~`,
];
const ASCII = 128;
/** A number is written as how many bits it has, and then those. */
const MOST_BITS = 32;
const SHORT_TEXT = 24;
const FIRST_DAY = '0000-01-01';

export class DigitWriter {
  private value = 0n;
  private scale = 1n;

  /** One of `count` choices, from 0. */
  choice(index: number, count: number): void {
    this.value += BigInt(index) * this.scale;
    this.scale *= BigInt(count);
  }

  number(value: number): void {
    const bits = (value + 1).toString(2).length - 1;
    if (bits >= MOST_BITS) throw new RangeError('a number is too large');
    this.choice(bits, MOST_BITS);
    this.choice(value + 1 - 2 ** bits, 2 ** bits);
  }

  text(text: string): void {
    const chars = [...text];
    const alphabet = ALPHABETS.find((letters) => chars.every((char) => letters.includes(char)));
    this.choice(alphabet ? ALPHABETS.indexOf(alphabet) : ALPHABETS.length, ALPHABETS.length + 1);
    this.choice(Math.min(chars.length, SHORT_TEXT), SHORT_TEXT + 1);
    if (chars.length >= SHORT_TEXT) this.number(chars.length - SHORT_TEXT);
    if (alphabet) return chars.forEach((char) => this.choice(alphabet.indexOf(char), alphabet.length));
    // The letters of one script lie close together, so each is written as its place among those used.
    const points = chars.map((char) => char.codePointAt(0) ?? 0);
    const others = points.filter((point) => point >= ASCII).sort((a, b) => a - b);
    const least = others.at(0) ?? ASCII;
    const span = (others.at(-1) ?? ASCII) - least;
    [least, span].forEach((value) => this.number(value));
    for (const point of points) {
      this.choice(Number(point >= ASCII), 2);
      if (point < ASCII) this.choice(point, ASCII);
      else this.choice(point - least, span + 1);
    }
  }

  date(date: string): void {
    this.number(daysBetween(FIRST_DAY, date));
  }

  toString(): string {
    let text = '';
    // The 1 on top marks the end, so that a reader knows when it has run out.
    for (let rest = this.value + this.scale; rest > 0n; rest /= BASE) text += NUMERALS[Number(rest % BASE)];
    return text;
  }
}

export class DigitReader {
  private value: bigint;

  constructor(text: string) {
    this.value = [...text].reduceRight((sum, char) => sum * BASE + BigInt(NUMERALS.indexOf(char)), 0n);
  }

  get isAtEnd(): boolean {
    return this.value === 1n;
  }

  choice(count: number): number {
    const index = Number(this.value % BigInt(count));
    this.value /= BigInt(count);
    if (this.value < 1n) throw new RangeError('it stops short');
    return index;
  }

  number(): number {
    const least = 2 ** this.choice(MOST_BITS);
    return least + this.choice(least) - 1;
  }

  date(): string {
    const date = addDays(FIRST_DAY, this.number());
    if (!isDate(date)) throw new RangeError('it has no such date');
    return date;
  }

  /** Text that is fit to show as a person's name. */
  name(): string {
    return [...cleanName(this.text())].slice(0, LONGEST_NAME).join('');
  }

  text(): string {
    const alphabet = ALPHABETS.at(this.choice(ALPHABETS.length + 1));
    let length = this.choice(SHORT_TEXT + 1);
    if (length === SHORT_TEXT) length += this.number();
    const [least, span] = alphabet ? [0, 0] : [this.number(), this.number()];
    const point = (): number => (this.choice(2) ? least + this.choice(span + 1) : this.choice(ASCII));
    let text = '';
    while (length-- > 0) text += alphabet ? alphabet[this.choice(alphabet.length)] : String.fromCodePoint(point());
    return text;
  }
}
