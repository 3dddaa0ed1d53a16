/** What the quest's mechanics add to the board, and the prizes of its chapters. */
import { emoji, filtered, linear, outlined, radial, type Art } from '../svg';

const plate = (top: string, bottom: string, rim: string): string =>
  linear('metal', [
    [0, top],
    [1, bottom],
  ]) + `<rect x="3" y="3" width="94" height="94" rx="9" fill="url(#metal)" stroke="${rim}" stroke-width="3"/>`;

const RIVETS = [13, 87].flatMap((x) => [13, 87].map((y) => `<circle cx="${x}" cy="${y}" r="5" fill="#2a3040"/>`));

const BRICKS = [0, 1, 2].flatMap((row) =>
  [0, 1, 2].map(
    (col) =>
      `<rect x="${col * 50 - (row % 2) * 25 + 2}" y="${row * 33.3 + 2}" width="46" height="29" rx="3" fill="${(row + col) % 2 ? '#b06a4c' : '#9a5840'}"/>`,
  ),
);

const CELLS: Record<string, string> = {
  hole: '<rect width="100" height="100" fill="#05060a"/>',
  lead: plate('#5a647c', '#3e465a', '#2a3040'),
  'thick-lead': plate('#b4bed4', '#8690a8', '#e0e6f4') + RIVETS.join(''),
  gold: plate('#c8921c', '#7a5200', '#ffd860'),
  wall: `<rect width="100" height="100" fill="#34221c"/>${BRICKS.join('')}`,
  pan: '<circle cx="50" cy="50" r="47" fill="#fff" fill-opacity=".16" stroke="#e8d8a0" stroke-width="3"/>',
  'bomb-glow':
    radial('glow', [
      [0.6, '#ff2030', 0.9],
      [1, '#ff2030', 0.3],
    ]) + '<rect x="2" y="2" width="96" height="96" rx="16" fill="url(#glow)"/>',
  bomb:
    '<path d="M66 26Q72 8 86 12" fill="none" stroke="#e8d0a0" stroke-width="6"/><circle cx="88" cy="12" r="9" fill="#ffc428"/>' +
    '<circle cx="47" cy="57" r="39" fill="#14141c" stroke="#c8c8d8" stroke-width="4"/>',
};

const PRIZES = {
  key: 'old-key',
  compass: 'compass',
  jar: 'amphora',
  crystal: 'gem-stone',
  crown: 'crown',
  tree: 'deciduous-tree',
};
const SHADOW = '<feColorMatrix values="0 0 0 0 1  0 0 0 0 1  0 0 0 0 1  0 0 0 .4 0"/>';

export const ART: Art[] = [
  ...Object.entries(CELLS).map(([name, body]) => ({ name: `quest/${name}`, size: 80, body })),
  ...Object.entries(PRIZES).flatMap(([name, icon]) => [
    { name: `quest/${name}`, size: 200, body: outlined(emoji(icon, 90)) },
    { name: `quest/${name}-shadow`, size: 128, body: filtered('shadow', SHADOW, emoji(icon, 92)) },
  ]),
];
