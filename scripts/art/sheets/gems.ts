/** Bejeweled's fruit and specials. */
import { blurred, emoji, filtered, linear, radial, starPoints, turned, type Art } from '../svg';

const SIZE = 176;

/** A rim in a hue of its own tells each fruit from its look-alikes, and lifts it off any backdrop. */
function fruit(name: string, icon: string, rim: string, recolor = '', size = 90): Art {
  const primitives = `
    <feGaussianBlur in="SourceAlpha" stdDeviation="2"/>
    <feComponentTransfer result="wide"><feFuncA type="linear" slope="14" intercept="-1"/></feComponentTransfer>
    <feFlood flood-color="${rim}"/><feComposite in2="wide" operator="in" result="rim"/>
    <feColorMatrix in="SourceGraphic" values="${recolor || '1.1 0 0 0 -.02  0 1.1 0 0 -.02  0 0 1.1 0 -.02'}  0 0 0 1 0" result="fruit"/>
    <feMerge><feMergeNode in="rim"/><feMergeNode in="fruit"/></feMerge>`;
  return { name: `gem/${name}`, size: SIZE, body: filtered('rimmed', primitives, emoji(icon, size)) };
}

const TONGUES =
  'M50 99C22 99 3 84 3 58C3 44 9 34 7 18C16 24 20 30 22 34C22 20 28 10 33 2C36 12 41 16 45 20C48 12 54 6 62 0C61 12 66 20 72 28C76 22 80 16 88 11C87 26 97 38 97 58C97 84 78 99 50 99z';
const shrunk = (scale: number, body: string): string =>
  `<g transform="translate(${50 * (1 - scale)} ${96 * (1 - scale)}) scale(${scale})">${body}</g>`;
const sparkle = (x: number, y: number, reach: number): string =>
  `<polygon points="${starPoints(4, reach, reach / 5, x, y)}" fill="#fff"/>`;
const RAINBOW = ['#ff4d6d', '#ffa62b', '#ffee55', '#58e06a', '#3fc5ff', '#b06bff'];

function rays(tips: number, inner: number, color: string, core: string): string {
  return (
    radial('glow', [
      [0.3, core],
      [0.62, color, 0.75],
      [1, color, 0],
    ]) +
    radial('ray', [
      [0.55, '#fff'],
      [1, core],
    ]) +
    '<circle cx="50" cy="50" r="50" fill="url(#glow)"/>' +
    `<polygon points="${starPoints(tips, 50, inner)}" fill="url(#ray)"/>` +
    turned(45, `<polygon points="${starPoints(4, 68, 17)}" fill="url(#ray)"/>`)
  );
}

export const ART: Art[] = [
  fruit('strawberry', 'strawberry', '#7a0016', '1.15 0 0 0 .02  0 1 0 0 -.04  0 0 .6 0 -.03'),
  fruit('orange', 'tangerine', '#8f3400', '1.1 0 0 0 0  0 .86 0 0 -.05  0 0 .5 0 -.05'),
  fruit('lemon', 'lemon', '#8a7a00', '1.05 0 0 0 0  0 1.2 0 0 .02  0 0 .8 0 -.05'),
  fruit('kiwi', 'kiwi-fruit', '#1c5a12', '.8 0 0 0 -.04  0 1.05 0 0 0  0 0 .8 0 -.03'),
  fruit('grape', 'grapes', '#2c0d5c', '1.45 0 0 0 .02  0 1.2 0 0 0  0 0 1.45 0 .06'),
  fruit('coconut', 'coconut', '#4a3028', '1.2 .2 0 0 -.05  0 1.42 0 0 -.03  0 .5 .8 0 -.02'),
  // Blue is the hue that no fruit has, so the watermelon lends its shape to it.
  fruit('watermelon', 'watermelon', '#0a3a8c', '0 .75 .15 0 .02  .45 .6 0 0 .05  1.1 0 .2 0 .05'),
  fruit('apple', 'green-apple', '#075a52', '.15 0 .3 0 0  0 1.05 0 0 0  0 .85 .2 0 0'),
  fruit('banana', 'banana', '#7a6a48', '1 0 0 0 .05  0 1.05 0 0 .08  0 .55 .5 0 .1'),
  fruit('cherry', 'cherries', '#7a0d55', '1.15 0 0 0 .05  .15 1 0 0 0  .6 0 .6 0 0'),
  {
    name: 'gem/flame',
    size: SIZE,
    body:
      linear('outer', [
        [0, '#ff3d12'],
        [1, '#ff8a12'],
      ]) +
      linear('inner', [
        [0, '#ffb020'],
        [0.6, '#fff06a'],
      ]) +
      `<path d="${TONGUES}" fill="url(#outer)"/>${shrunk(0.84, `<path d="${TONGUES}" fill="url(#inner)"/>`)}`,
  },
  { name: 'gem/star', size: SIZE, body: rays(4, 26, '#2aa8ff', '#aeeaff') },
  { name: 'gem/supernova', size: SIZE, body: rays(12, 33, '#ff2ad4', '#ff9bf0') },
  { name: 'gem/glint', size: SIZE, body: sparkle(68, 30, 17) + sparkle(30, 68, 10) },
  {
    name: 'gem/cube',
    size: SIZE,
    body:
      blurred(
        'aura',
        4,
        RAINBOW.map((color, index) =>
          turned(60 * index, `<path d="M50 50L28 12A44 44 0 0 1 72 12z" fill="${color}"/>`),
        ).join(''),
      ) +
      filtered(
        'edge',
        '<feDropShadow dx="0" dy="0" stdDeviation="1.5" flood-color="#001040"/>',
        emoji('gem-stone', 84, 50, 51),
      ) +
      sparkle(72, 26, 16),
  },
  { name: 'square', size: 16, body: '<rect width="100" height="100" fill="#fff" fill-opacity=".07"/>' },
  {
    name: 'fireball',
    size: 192,
    body:
      radial('heat', [
        [0, '#fff'],
        [0.3, '#ffe95a'],
        [0.65, '#ff8a12'],
        [1, '#f03010', 0.7],
      ]) +
      `<polygon points="${starPoints(11, 49, 33)}" fill="url(#heat)"/>` +
      turned(16, `<polygon points="${starPoints(11, 33, 20)}" fill="#fff6b0" fill-opacity=".8"/>`),
  },
];
