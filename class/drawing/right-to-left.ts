/** Makes Hebrew and Arabic read the right way in a frame, by doing whatever the terminal will not. */
import type { Frame } from './frame';

/** What a terminal turns round by itself: whole lines, each word alone, or nothing. */
export type Reverses = 'lines' | 'words' | 'nothing';

/** A blank that counts as left-to-right, so that a terminal reverses nothing across it. */
const PIN = '\u2800';
const PASSAGE = /R(?:[R0.()]| (?! ))*/g;
const MIRRORED: Readonly<Record<string, string>> = { '(': ')', ')': '(', '[': ']', ']': '[', '«': '»', '»': '«' };
const ARABIC_FORMS = [
  [0xfb50, 0xfbff],
  [0xfe80, 0xfef4],
];

/** One character for a cell, so that a row can be searched as text. */
function kindOf(char: string): string {
  if (/^[\u0660-\u0669\u06f0-\u06f9\d]/.test(char)) return '0';
  if (/^[\u05d0-\u08ff]/.test(char)) return 'R';
  if (/^[([«]/.test(char)) return '(';
  if (/^[)\]»]/.test(char)) return ')';
  return char === ' ' ? ' ' : /^[-.,;:/'"!?_־]/.test(char) ? '.' : 'L';
}

let formsByLetter: Map<string, string[]> | undefined;

/** Unicode lists them in this order: alone, last, and for a letter that joins both ways, first and in the middle. */
function formsOf(char = ''): string[] {
  if (!formsByLetter) {
    formsByLetter = new Map();
    for (const [first, last] of ARABIC_FORMS)
      for (let code = first; code <= last; code++) {
        const [form, letter] = [String.fromCharCode(code), String.fromCharCode(code).normalize('NFKC')];
        formsByLetter.set(letter, [...(formsByLetter.get(letter) ?? []), form]);
      }
  }
  return formsByLetter.get(char[0]) ?? [];
}

function joinedUp(chars: readonly string[]): string[] {
  const joins = (before?: string, after?: string): boolean =>
    formsOf(before).length === 4 && formsOf(after).length > 1 && !before?.endsWith('\u200c');
  return chars.map((char, at) => {
    const form = Number(joins(chars[at - 1], char)) + 2 * Number(joins(char, chars[at + 1]));
    return form > 0 ? formsOf(char)[form] + char.slice(1) : char;
  });
}

/** The cells of each match stay in their order, and the matches are reversed. */
function reversedBy(unit: RegExp, chars: readonly string[], kinds: string): string[] {
  return [...kinds.matchAll(unit)].reverse().flatMap(({ 0: { length }, index }) => chars.slice(index, index + length));
}

function reversed(chars: readonly string[], kinds: string, reverses: Reverses): string[] {
  if (reverses === 'words') return reversedBy(/\S+| /g, chars, kinds);
  return reversedBy(/0+|./g, joinedUp(chars), kinds).map((char) => MIRRORED[char] ?? char);
}

/** A passage ends with its last letter, or with the bracket that closes round that. */
function lengthOf(passage: string): number {
  const end = passage.lastIndexOf('R') + 1;
  const isOpen = passage.lastIndexOf('(', end - 1) > passage.lastIndexOf(')', end - 1);
  return isOpen ? Math.max(end, passage.indexOf(')', end) + 1) : end;
}

export function arrangeRightToLeft({ chars, width, height }: Frame, reverses: Reverses): void {
  for (let rowStart = 0; rowStart < width * height; rowStart += width) {
    const row = chars.slice(rowStart, rowStart + width);
    for (const { 0: found, index } of row.map(kindOf).join('').matchAll(PASSAGE)) {
      const [kinds, end] = [found.slice(0, lengthOf(found)), index + lengthOf(found)];
      if (reverses !== 'lines')
        chars.splice(rowStart + index, kinds.length, ...reversed(row.slice(index, end), kinds, reverses));
      // Otherwise the terminal would swap it with the next column, if that has a number or runs the same way.
      else if (row[end] === ' ' && row[end + 1] === ' ') chars[rowStart + end] = PIN;
    }
  }
}
