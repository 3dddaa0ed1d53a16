/** What butterflies, poker, the mine and ice add to the board. */
import { scatter } from '../../../src/animation/easing';
import { emoji, filtered, GREY, linear, radial, type Art } from '../svg';

const outlined = (color: string, body: string): string =>
  filtered('edge', `<feDropShadow stdDeviation="1.2" dx="0" dy="0" flood-color="${color}"/>`.repeat(2), body);

const WING =
  '<path d="M50 48C40 12 14-2 4 6C-3 16 2 44 22 52C6 60 6 84 16 94C30 100 46 78 50 58z" fill="url(#wing)" stroke="#fff" stroke-width="3.5"/>' +
  '<circle cx="15" cy="19" r="6" fill="#fff"/><circle cx="21" cy="81" r="4.5" fill="#fff"/>' +
  '<path d="M49 30Q46 12 39 6" fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>';

function ground(color: string, specks: string): string {
  const speck = (index: number): string =>
    `<ellipse cx="${8 + 84 * scatter(index)}" cy="${8 + 84 * scatter(index + 40)}" rx="${3 + 4 * scatter(index + 80)}" ry="2.5" fill="${specks}"/>`;
  return `<rect width="100" height="100" fill="${color}"/>${Array.from({ length: 11 }, (_, index) => speck(index)).join('')}`;
}

const halo = (color: string): string =>
  radial('halo', [
    [0.4, color, 0.8],
    [1, color, 0],
  ]) + '<circle cx="50" cy="50" r="50" fill="url(#halo)"/>';

const FROST = '<rect x="4" width="92" height="100" fill="#7fd4ff" fill-opacity=".72"/>';
const GLINTS =
  '<path d="M4 0h7v100H4zM91 0h5v100h-5z" fill="#eaf9ff"/><path d="M11 62L60 0h16L11 82zM50 100l41-52v12l-31 40z" fill="#fff" fill-opacity=".35"/>';

const PIECES: Record<string, readonly [size: number, body: string]> = {
  wings: [
    128,
    radial('wing', [
      [0.35, '#303030'],
      [0.7, GREY],
      [1, '#b0b0b0'],
    ]) + `${WING}<g transform="translate(100) scale(-1 1)">${WING}</g>`,
  ],
  spider: [104, halo('#ffe8e8') + outlined('#fff', emoji('spider', 88))],
  web: [80, `<g opacity=".5">${emoji('spider-web')}</g>`],
  card: [
    96,
    linear('paper', [
      [0, '#fff'],
      [1, '#dcd8ea'],
    ]) + '<rect x="9" y="2" width="82" height="96" rx="11" fill="url(#paper)"/>',
  ],
  'card-back': [
    96,
    '<rect x="11" y="4" width="78" height="92" rx="10" fill="#5a1830" stroke="#a8647c" stroke-width="4"/><path d="M50 28l16 22-16 22-16-22z" fill="#a8647c"/>',
  ],
  skull: [104, outlined('#000', emoji('skull', 92))],
  coin: [104, outlined('#402800', emoji('coin', 92))],
  soil: [64, ground('#84552f', '#633d21')],
  'deep-soil': [64, ground('#54351f', '#3a2414')],
  rock: [96, outlined('#1c1008', emoji('rock', 78))],
  boulder: [
    96,
    '<path d="M18 4h62l16 16v60L82 96H20L4 82V20z" fill="#3c4254" stroke="#14161e" stroke-width="4"/><path d="M20 8h58l12 13-22 12H30L9 22z" fill="#687088"/><path d="M30 33h38l6 36-24 12-26-14z" fill="#50586e"/>',
  ],
  gold: [96, emoji('coin', 50, 32, 62) + emoji('coin', 50, 68, 64) + emoji('coin', 54, 50, 38)],
  treasure: [96, halo('#fff0a0') + outlined('#402800', emoji('crown', 80))],
  'dig-line': [32, '<path d="M8 50h34M58 50h34" stroke="#ffe680" stroke-width="7"/>'],
  ice: [64, FROST + GLINTS],
  'ice-cap': [64, '<path d="M4 62V44l14-16 12 14 16-24 14 22 14-14 22 20v16z" fill="#f2fbff"/>'],
  snowflake: [64, outlined('#fff', emoji('snowflake', 92))],
};

export const ART: Art[] = Object.entries(PIECES).map(([name, [size, body]]) => ({
  name: `mechanic/${name}`,
  size,
  body,
}));
