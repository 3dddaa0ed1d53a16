/** Every colour on screen has a name that says what it is for. A theme says what each name looks like. */

/** Colours are numbers in the 256-colour palette. What a style leaves out shows through from below. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

const changes = (): typeof import('./theme-changes') => require('./theme-changes');

const bold = true;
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

  'ruby-pale': { fg: 16, bg: 217 },
  'amber-pale': { fg: 16, bg: 223 },
  'gold-pale': { fg: 16, bg: 229 },
  'lime-pale': { fg: 16, bg: 157 },
  'violet-pale': { fg: 16, bg: 183 },
  'steel-pale': { fg: 16, bg: 253 },
  'rose-pale': { fg: 16, bg: 153 },
  'teal-pale': { fg: 16, bg: 122 },
  'sand-pale': { fg: 16, bg: 187 },
  'wine-pale': { fg: 16, bg: 225 },
  bracket: { fg: 231, bg: 16, bold },
  bronze: { fg: 231, bg: 130 },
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

export type ThemeName = 'default' | 'contrast' | 'colorblind';

export interface Appearance {
  readonly theme: ThemeName;
  readonly colors: 0 | 16 | 256;
  readonly ascii: boolean;
  readonly graphics?: Look | 'auto';
}

/** How pictures reach the terminal. In `emoji` they are text. */
export type Look = 'kitty' | 'sixel' | 'blocks' | 'emoji';

export type Rgb = readonly [red: number, green: number, blue: number];

/** The levels of each channel in the palette's cube of colours. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** A colour of the palette. The first 16 are each terminal's own, so theirs are only typical. */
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

export function rgbOfHex(color: HexColor): Rgb {
  if (!isHex(color)) throw new Error(`Invalid color "${String(color)}". Write it as #rrggbb.`);
  const value = parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** `light` below 1 darkens it. */
export function hexOf(color: Rgb, light = 1): HexColor {
  return `#${color
    .map((level) =>
      Math.round(level * light)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

export function isLight([red, green, blue]: Rgb): boolean {
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
}

function nearestOf(candidates: readonly number[], wanted: readonly number[]): number {
  const gaps = candidates.map((index) => Math.hypot(...rgbOf(index).map((level, part) => level - wanted[part])));
  return candidates[gaps.indexOf(Math.min(...gaps))];
}

/** The nearest of the 256 colours, leaving out the first 16, which each terminal sets for itself. */
export function nearestInPalette(rgb: readonly number[]): number {
  const [red, green, blue] = rgb.map((level) =>
    CUBE_LEVELS.findIndex((step, at) => level <= (step + (CUBE_LEVELS[at + 1] ?? 255)) / 2),
  );
  const grey = Math.max(0, Math.min(23, Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10)));
  return nearestOf([16 + 36 * red + 6 * green + blue, 232 + grey], rgb);
}

function nearestTo(color: HexColor, colors: 16 | 256): number {
  return colors === 16 ? nearestOf([...HUES.keys()], rgbOfHex(color)) : nearestInPalette(rgbOfHex(color));
}

/** As a background it brings black or white text, whichever reads better. */
function styleOfHex(color: HexColor, use: 'text' | 'background', { theme, colors }: Appearance): Style {
  const isPale = isLight(rgbOfHex(color));
  if (use === 'text') return colors === 0 || theme === 'contrast' ? {} : { fg: nearestTo(color, colors) };
  if (colors === 0) return isPale ? { inverse } : {};
  return { bg: nearestTo(color, colors), fg: nearestTo(isPale ? '#000000' : '#ffffff', colors) };
}

export function isOwn(color: Color): color is HexColor {
  return color[0] === '#';
}

function isRole(color: string): color is Role {
  return Object.hasOwn(DEFAULT, color);
}

export function isColor(name: string): name is Color {
  return isRole(name) || isHex(name) || HUES.some((hue) => hue === name);
}

export function checkColor(color: Color): Color {
  if (isColor(color)) return color;
  throw new Error(`Invalid color "${color}". Use one of: ${HUES.join(', ')}.`);
}

function styleOfRole(role: Role, { theme, colors }: Appearance): Style {
  const usual: Style = DEFAULT[role];
  if (colors === 256 && theme === 'default') return usual;
  const { BASIC, COLORBLIND, CONTRAST, MONOCHROME } = changes();
  if (colors === 256 && theme === 'colorblind') return COLORBLIND[role] ?? usual;
  const changed = colors === 256 ? CONTRAST : colors === 16 ? BASIC : MONOCHROME;
  return changed[role] ?? MONOCHROME[role] ?? (usual.bold ? DEFAULT.strong : DEFAULT.text);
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

/** The one colour that stands for a name in a picture: its fill if it has one, and else its text. */
export function inkOf(color: Color, appearance: Appearance): Rgb {
  if (isOwn(color)) return rgbOfHex(color);
  const { fg, bg } = styleOf(color, 'text', appearance);
  return rgbOf(bg ?? fg ?? 231);
}
