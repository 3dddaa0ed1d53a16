/** Grey art that any game may tint. */
import { blurred, GREY, linear, radial, starPoints, turned, type Art } from '../svg';

const rounded = (inset: number, radius: number, paint: string): string =>
  `<rect x="${inset}" y="${inset}" width="${100 - 2 * inset}" height="${100 - 2 * inset}" rx="${radius}" ${paint}/>`;

const OUTLINE = 'stroke="#101010" stroke-width="4" stroke-linejoin="round" paint-order="stroke"';
const ARROWS = `<path d="M24 50l18-16v10h16v-10l18 16-18 16v-10h-16v10z" fill="#b0b0b0" ${OUTLINE}/>`;
const BEAM =
  linear('beam', [
    [0, GREY, 0],
    [0.28, GREY, 0.55],
    [0.44, '#fff'],
    [0.56, '#fff'],
    [0.72, GREY, 0.55],
    [1, GREY, 0],
  ]) + '<rect width="100" height="100" fill="url(#beam)"/>';
const SPARKLE = 'M50 0Q54 46 100 50Q54 54 50 100Q46 54 0 50Q46 46 50 0z';

export const ART: Art[] = [
  {
    name: 'highlight',
    size: 128,
    body: rounded(4, 16, `fill="${GREY}" fill-opacity=".4" stroke="#909090" stroke-width="7"`),
  },
  { name: 'highlight-full', size: 128, body: rounded(4, 16, `fill="${GREY}" stroke="#fff" stroke-width="7"`) },
  { name: 'arrows-across', size: 128, body: ARROWS },
  { name: 'arrows-down', size: 128, body: turned(90, ARROWS) },
  {
    name: 'cross',
    size: 128,
    body: turned(45, `<path d="M43 28h14v15h15v14h-15v15h-14v-15h-15v-14h15z" fill="#c8c8c8" ${OUTLINE}/>`),
  },
  {
    name: 'ring',
    size: 96,
    body: `<circle cx="50" cy="50" r="43" fill="#fff" fill-opacity=".25" stroke="#b8b8b8" stroke-width="10"/>`,
  },
  {
    name: 'drop',
    size: 40,
    body: `<circle cx="50" cy="50" r="46" fill="${GREY}"/><circle cx="38" cy="36" r="16" fill="#f0f0f0"/>`,
  },
  {
    name: 'star',
    size: 80,
    body: `<polygon points="${starPoints(5, 46, 21, 50, 53)}" fill="#909090" stroke="#909090" stroke-width="6" stroke-linejoin="round"/>`,
  },
  {
    name: 'sparkle',
    size: 128,
    body:
      radial('halo', [
        [0, '#fff'],
        [0.2, '#b0b0b0', 0.8],
        [0.7, GREY, 0],
      ]) + `<circle cx="50" cy="50" r="50" fill="url(#halo)"/><path d="${SPARKLE}" fill="#f4f4f4"/>`,
  },
  { name: 'beam-across', size: 64, body: BEAM },
  { name: 'beam-down', size: 64, body: turned(90, BEAM) },
  {
    name: 'vignette',
    size: 96,
    body: blurred('soft', 5, rounded(-2, 10, `fill="none" stroke="#8c8c8c" stroke-width="24"`)),
  },
  {
    name: 'tile',
    size: 224,
    // Its face is exactly mid-grey in the middle, to match a letter that is written there as text.
    body:
      linear('face', [
        [0, '#b4b4b4'],
        [0.22, GREY],
        [0.85, GREY],
        [1, '#787878'],
      ]) +
      '<rect x="5" y="10" width="90" height="87" rx="15" fill="#505050"/>' +
      '<rect x="5" y="3" width="90" height="85" rx="15" fill="url(#face)"/>',
  },
  {
    name: 'tile-shadow',
    size: 112,
    body: `<rect x="5" y="3" width="90" height="94" rx="15" fill="${GREY}" fill-opacity=".16"/>`,
  },
  {
    name: 'slot',
    size: 224,
    body: `<rect x="7.5" y="5.5" width="85" height="89" rx="13" fill="${GREY}" fill-opacity=".1" stroke="${GREY}" stroke-width="4"/>`,
  },
];
