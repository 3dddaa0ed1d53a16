/** The one font: `letter/A` for tiles, in a square, and `title/A`, outlined, for words over a picture. */
import { Resvg } from '@resvg/resvg-js';
import { dirname, join } from 'node:path';
import { FONT_FAMILY, GREY, linear, type Art } from '../svg';

export const FONT_FOLDER = dirname(require.resolve('@expo-google-fonts/nunito/package.json'));
export const FONT_FILE = join(FONT_FOLDER, '900Black', 'Nunito_900Black.ttf');

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞĀĂĄĆČĎĐĒĖĘĚĞĪĮİŁŃŇŐŒŘŚŞŠȘȚŤŪŮŰŲŸŹŻŽẞ';
const CYRILLIC = 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐ';
const TITLE = `${CAPITALS}0123456789+-×!?,.:%'/`;
/** Room on each side of a title's letter. class/drawing/picture.ts lets neighbours share most of it. */
const SIDE = 12;

const text = (letter: string, size: number, attributes: string): string =>
  `<text font-family="${FONT_FAMILY}" font-size="${size}" ${attributes}>&#${letter.codePointAt(0)};</text>`;

function inkOf(letter: string, size: number): { x: number; width: number } {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">${text(letter, size, 'y="100"')}</svg>`;
  const box = new Resvg(svg, { font: { loadSystemFonts: false, fontFiles: [FONT_FILE] } }).getBBox();
  if (!box) throw new Error(`The font has no ${letter}.`);
  return box;
}

function tileLetter(letter: string): Art {
  const isPlain = letter.normalize('NFD') === letter;
  const size = Math.min(isPlain ? 76 : 64, (64 * 76) / inkOf(letter, 76).width);
  const { x, width } = inkOf(letter, size);
  const place = `x="${50 - x - width / 2}" y="${isPlain ? 46 + 0.355 * size : 73}"`;
  return {
    name: `letter/${letter}`,
    size: CAPITALS.includes(letter) ? 224 : 112,
    body: text(letter, size, `${place} fill="${GREY}"`),
  };
}

function titleLetter(letter: string): Art {
  const { x, width } = inkOf(letter, 96);
  // Digits are all as wide, so that a figure does not jitter as it counts.
  const box = (/\d/.test(letter) ? 54 : width) + 2 * SIDE;
  const at = (y: number, paint: string): string =>
    text(letter, 96, `x="${(box - width) / 2 - x}" y="${y}" stroke-linejoin="round" ${paint}`);
  const outline = 'fill="#161616" stroke="#161616" stroke-width="11"';
  const shine = linear('shine', [
    [0, '#e4e4e4'],
    [0.55, GREY],
    [1, '#6c6c6c'],
  ]);
  return {
    name: `title/${letter}`,
    size: 144,
    shape: box / 100,
    body: shine + at(84, outline) + at(81, outline) + at(81, 'fill="url(#shine)"'),
  };
}

export const ART: Art[] = [...[...(CAPITALS + ACCENTED + CYRILLIC)].map(tileLetter), ...[...TITLE].map(titleLetter)];
