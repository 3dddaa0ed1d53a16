/** The round toy. A pad is drawn as the top left quarter, whose corner 100, 100 is the toy's middle, and then turned. */
import { blurred, GREY, linear, radial, turned, type Art } from '../svg';

/** In reading order. */
const TURNS = [0, 90, 270, 180];
const [INNER, OUTER, GAP] = [46, 88, 7];
const along = (radius: number): number => 100 - Math.sqrt(radius ** 2 - GAP ** 2);
const EDGE = 100 - GAP;
const PAD = `M${along(OUTER)} ${EDGE}A${OUTER} ${OUTER} 0 0 1 ${EDGE} ${along(OUTER)}V${along(INNER)}A${INNER} ${INNER} 0 0 0 ${along(INNER)} ${EDGE}z`;

const pad = (paint: string, width = 7): string =>
  `<path d="${PAD}" fill="${paint}" stroke="${paint}" stroke-width="${width}" stroke-linejoin="round"/>`;
const GLOSS =
  '<path d="M19 76A84 84 0 0 1 76 19" fill="none" stroke="#fff" stroke-opacity=".3" stroke-width="2.5" stroke-linecap="round"/>';

const DARK =
  radial(
    'dome',
    [
      [0.44, '#606060'],
      [0.56, GREY],
      [0.8, GREY],
      [0.92, '#646464'],
    ],
    100,
    100,
    100,
  ) +
  pad('#4c4c4c') +
  pad('url(#dome)', 3) +
  GLOSS;
const LIT =
  radial(
    'bulb',
    [
      [0, '#ececec'],
      [0.4, '#bcbcbc'],
      [1, GREY],
    ],
    53,
    53,
    52,
  ) +
  blurred('spill', 3.2, pad(GREY, 13)) +
  pad('#d8d8d8') +
  pad('url(#bulb)', 3);

export const ART: Art[] = [
  {
    name: 'simon/body',
    size: 640,
    // The hub is the colour of the theme's `hub`, on which its words are written.
    body:
      linear('rim', [
        [0, '#5a5e6c'],
        [1, '#24262e'],
      ]) +
      '<circle cx="50" cy="50" r="49.2" fill="#0c0c10" stroke="url(#rim)" stroke-width="1.4"/>' +
      '<circle cx="50" cy="50" r="18.6" fill="#1c1c1c" stroke="url(#rim)" stroke-width="1.2"/>',
  },
  ...TURNS.flatMap((degrees, index) => [
    { name: `simon/pad-${index}`, size: 352, body: turned(degrees, DARK) },
    { name: `simon/lit-${index}`, size: 224, body: turned(degrees, LIT) },
  ]),
  {
    name: 'simon/halo',
    size: 256,
    body: `<circle cx="50" cy="50" r="46.5" fill="none" stroke="${GREY}" stroke-width="3.6"/>`,
  },
  {
    name: 'simon/cursor',
    size: 128,
    body: '<circle cx="50" cy="47" r="43" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="4"/>',
  },
];
