/** How the other themes, and terminals with few colours, differ from the default theme. */
import type { Role, Style } from './themes';

/** The roles that a theme changes. */
type Changes = Readonly<Partial<Record<Role, Style>>>;

const bold = true;
const underline = true;
const inverse = true;

/** For NO_COLOR, and the base of the contrast and 16-colour themes. Other roles keep only their weight.
 * Games add marks of their own, so that nothing is told by style alone either. */
export const MONOCHROME: Changes = {
  title: { inverse, bold },
  selected: { inverse, bold },
  notice: { inverse },
  cursor: { inverse },
  bracket: { inverse, bold },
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
export const CONTRAST: Changes = {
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
export const COLORBLIND: Changes = {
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
export const BASIC: Changes = {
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
