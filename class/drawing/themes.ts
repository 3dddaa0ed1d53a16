/** Every colour on screen has a name that says what it is for. A theme says what each name looks like. */

/** Colours are numbers in the 256-colour palette. What a style leaves out shows through from below. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

const bold = true;
const underline = true;
const inverse = true;

// The terminal's background is unknown, so text colours are mid-tones that read on both black and white,
// and anything brighter brings its own background.
const DEFAULT = {
  text: {},
  strong: { bold },
  muted: { fg: 244 },
  line: { fg: 243 },
  accent: { fg: 172, bold },
  good: { fg: 35, bold },
  bad: { fg: 196, bold },
  info: { fg: 32, bold },
  magic: { fg: 170, bold },
  fire: { fg: 202, bold },
  ice: { fg: 37, bold },

  ruby: { fg: 196 },
  amber: { fg: 208 },
  gold: { fg: 178 },
  lime: { fg: 70 },
  violet: { fg: 135 },
  steel: { fg: 67 },
  rose: { fg: 205 },
  teal: { fg: 37 },
  sand: { fg: 137 },
  wine: { fg: 125 },

  'ruby-dark': { fg: 231, bg: 88 },
  'amber-dark': { fg: 231, bg: 130 },
  'gold-dark': { fg: 231, bg: 100 },
  'lime-dark': { fg: 231, bg: 22 },
  'violet-dark': { fg: 231, bg: 54 },
  'steel-dark': { fg: 231, bg: 240 },
  'rose-dark': { fg: 231, bg: 25 },
  'teal-dark': { fg: 231, bg: 30 },
  'sand-dark': { fg: 231, bg: 235 },
  'wine-dark': { fg: 231, bg: 132 },
  title: { fg: 16, bg: 214, bold },
  selected: { fg: 16, bg: 214, bold },
  notice: { fg: 16, bg: 222 },
  cursor: { fg: 231, bg: 33, bold },
  held: { fg: 16, bg: 218, bold },
  hint: { fg: 231, bg: 29, bold },
  flash: { fg: 16, bg: 223, bold },
  blast: { fg: 16, bg: 208, bold },
  tile: { fg: 16, bg: 222, bold },
  spent: { fg: 250, bg: 241 },
  right: { fg: 16, bg: 77, bold },
  wrong: { fg: 231, bg: 160, bold },

  hub: { fg: 231, bg: 234, bold },
  'green-off': { fg: 231, bg: 28 },
  'green-on': { fg: 16, bg: 46, bold },
  'red-off': { fg: 231, bg: 124 },
  'red-on': { fg: 16, bg: 203, bold },
  'yellow-off': { fg: 16, bg: 178 },
  'yellow-on': { fg: 16, bg: 227, bold },
  'blue-off': { fg: 231, bg: 25 },
  'blue-on': { fg: 16, bg: 81, bold },
} satisfies Record<string, Style>;

export type Role = keyof typeof DEFAULT;
/** The roles that a theme changes. */
type Changes = Readonly<Partial<Record<Role, Style>>>;

/** For NO_COLOR, and the base of the contrast and 16-colour themes. Other roles keep only their weight.
 * Games add marks of their own, so that nothing is told by style alone either. */
const MONOCHROME: Changes = {
  title: { inverse, bold },
  selected: { inverse, bold },
  notice: { inverse },
  cursor: { inverse },
  held: { inverse, bold },
  hint: { underline, bold },
  flash: { inverse },
  blast: { inverse },
  tile: { inverse, bold },
  right: { inverse, bold },
  wrong: { underline, bold },
  'green-on': { inverse, bold },
  'red-on': { inverse, bold },
  'yellow-on': { inverse, bold },
  'blue-on': { inverse, bold },
};

/** All text in the terminal's own foreground, and every fill at 7:1 or more against its text. */
const CONTRAST: Changes = {
  title: { fg: 16, bg: 226, bold },
  selected: { fg: 16, bg: 226, bold },
  notice: { fg: 16, bg: 226 },
  cursor: { fg: 231, bg: 21, bold },
  held: { fg: 16, bg: 226, bold },
  hint: { fg: 16, bg: 46, bold },
  blast: { fg: 16, bg: 214, bold },
  right: { fg: 16, bg: 46, bold },
  wrong: { fg: 231, bg: 124, bold },
  hub: { fg: 231, bg: 234, bold },
  tile: { fg: 16, bg: 230, bold },
  flash: { fg: 16, bg: 231, bold },
  'green-off': { fg: 231, bg: 22, bold },
  'green-on': { fg: 16, bg: 46, bold },
  'red-off': { fg: 231, bg: 52, bold },
  'red-on': { fg: 16, bg: 210, bold },
  'yellow-off': { fg: 16, bg: 142, bold },
  'yellow-on': { fg: 16, bg: 226, bold },
  'blue-off': { fg: 231, bg: 17, bold },
  'blue-on': { fg: 16, bg: 51, bold },
};

/** Blue against orange in place of green against red, and pads that differ in lightness. */
const COLORBLIND: Changes = {
  good: { fg: 32, bold },
  bad: { fg: 166, bold },
  hint: { fg: 16, bg: 229, bold },
  right: { fg: 16, bg: 117, bold },
  wrong: { fg: 16, bg: 208, bold },
  'green-off': { fg: 231, bg: 23 },
  'green-on': { fg: 16, bg: 86, bold },
  'red-on': { fg: 16, bg: 208, bold },

  'yellow-on': { fg: 16, bg: 228, bold },
  'blue-on': { fg: 16, bg: 75, bold },
};

/** For the Linux console and its like, which have eight backgrounds. A lit pad turns white. */
const BASIC: Changes = {
  accent: { fg: 5, bold },
  good: { fg: 2, bold },
  bad: { fg: 1, bold },
  info: { fg: 6 },
  magic: { fg: 5, bold },
  fire: { fg: 1 },
  ice: { fg: 6, bold },
  ruby: { fg: 1 },
  amber: { fg: 3 },
  gold: { fg: 3 },
  lime: { fg: 2 },
  violet: { fg: 5 },
  steel: { fg: 4, bold },
  rose: { fg: 5, bold },
  teal: { fg: 6 },
  wine: { fg: 1, bold },
  cursor: { fg: 7, bg: 4, bold },
  held: { fg: 0, bg: 3 },
  hint: { fg: 0, bg: 2 },
  blast: { fg: 0, bg: 3 },
  tile: { fg: 0, bg: 7 },
  right: { fg: 0, bg: 2 },
  wrong: { fg: 7, bg: 1, bold },
  'green-off': { fg: 0, bg: 2 },
  'green-on': { fg: 2, bg: 7 },
  'red-off': { fg: 7, bg: 1 },
  'red-on': { fg: 1, bg: 7 },
  'yellow-off': { fg: 0, bg: 3 },
  'yellow-on': { fg: 0, bg: 7 },
  'blue-off': { fg: 7, bg: 4 },
  'blue-on': { fg: 4, bg: 7 },
};

export type ThemeName = 'default' | 'contrast' | 'colorblind';

export interface Appearance {
  readonly theme: ThemeName;
  readonly colors: 0 | 16 | 256;
  readonly ascii: boolean;
  /** @internal */
  readonly graphics?: Look | 'auto';
}

/** @internal How pictures reach the terminal. In `emoji` they are text. */
export type Look = 'kitty' | 'sixel' | 'blocks' | 'emoji';

export type Rgb = readonly [red: number, green: number, blue: number];

/** @internal The levels of each channel in the palette's cube of colours. */
export const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** @internal A colour of the palette. The first 16 are each terminal's own, so theirs are only typical. */
export function rgbOf(index: number): Rgb {
  const grey = 8 + 10 * (index - 232);
  if (index >= 232) return [grey, grey, grey];
  if (index < 16) return [(index & 1) * 220, ((index >> 1) & 1) * 220, ((index >> 2) & 1) * 220];
  const level = (step: number): number => CUBE_LEVELS[Math.floor((index - 16) / step) % 6];
  return [level(36), level(6), level(1)];
}

/** The classic API's colours, in the order of their ANSI numbers. */
export const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'] as const;
const LIGHT_HUES: readonly Color[] = ['green', 'yellow', 'cyan', 'white'];
/** A game's own colour, as `#rrggbb`. */
export type HexColor = `#${string}`;
export type Color = Role | (typeof HUES)[number] | HexColor;

function isHex(name: string): name is HexColor {
  return /^#[\da-f]{6}$/i.test(name);
}

/** @internal */
export function rgbOfHex(color: HexColor): Rgb {
  if (!isHex(color)) throw new Error(`Invalid color "${String(color)}". Write it as #rrggbb.`);
  const value = parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

const nearestKnown = new Map<string, number>();

/** Of the eight hues, or of the 240 colours that are the same on every terminal. */
function nearestTo(color: HexColor, colors: 16 | 256): number {
  const key = `${color} ${colors}`;
  let nearest = nearestKnown.get(key);
  if (nearest === undefined) {
    const wanted = rgbOfHex(color);
    const [first, length] = colors === 16 ? [0, HUES.length] : [16, 240];
    const gaps = Array.from({ length }, (_, at) =>
      Math.hypot(...rgbOf(first + at).map((level, part) => level - wanted[part])),
    );
    nearestKnown.set(key, (nearest = first + gaps.indexOf(Math.min(...gaps))));
  }
  return nearest;
}

/** As a background it brings black or white text, whichever reads better. */
function styleOfHex(color: HexColor, use: 'text' | 'background', { theme, colors }: Appearance): Style {
  const [red, green, blue] = rgbOfHex(color);
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 128;
  if (use === 'text') return colors === 0 || theme === 'contrast' ? {} : { fg: nearestTo(color, colors) };
  if (colors === 0) return isLight ? { inverse } : {};
  return { bg: nearestTo(color, colors), fg: nearestTo(isLight ? '#000000' : '#ffffff', colors) };
}

/** @internal */
export function isOwn(color: Color): color is HexColor {
  return color[0] === '#';
}

function isRole(color: string): color is Role {
  return Object.hasOwn(DEFAULT, color);
}

/** @internal */
export function isColor(name: string): name is Color {
  return isRole(name) || isHex(name) || HUES.some((hue) => hue === name);
}

export function checkColor(color: Color): Color {
  if (isColor(color)) return color;
  throw new Error(`Invalid color "${color}". Use one of: ${HUES.join(', ')}.`);
}

function styleOfRole(role: Role, { theme, colors }: Appearance): Style {
  const usual: Style = DEFAULT[role];
  if (colors === 256 && theme !== 'contrast') return (theme === 'colorblind' && COLORBLIND[role]) || usual;
  const changes = colors === 256 ? CONTRAST : colors === 16 ? BASIC : MONOCHROME;
  return changes[role] ?? MONOCHROME[role] ?? (usual.bold ? DEFAULT.strong : DEFAULT.text);
}

/** How `color` looks. A role always looks the same; a classic hue depends on whether it is text or background. */
export function styleOf(color: Color, use: 'text' | 'background', appearance: Appearance): Style {
  if (isRole(color)) return styleOfRole(color, appearance);
  if (isOwn(color)) return styleOfHex(color, use, appearance);
  if (appearance.colors === 0) return use === 'background' && color !== 'black' ? { inverse } : {};
  const number = HUES.indexOf(color);
  if (use === 'text') return { fg: number };
  return { bg: number, fg: HUES.indexOf(LIGHT_HUES.includes(color) ? 'black' : 'white') };
}
