/** The quest's map: a landscape for each chapter with its road and its rival, and a sign for each kind of quest. */
import { scatter } from '../../../src/animation/easing';
import { LAND, STOPS } from '../../../src/games/bejeweled/quests/road';
import { emoji, linear, outlined, type Art } from '../svg';

const UNIT = 100 / LAND.down;
const WIDTH = UNIT * LAND.across;

const sky = (top: string, bottom: string): string =>
  linear('sky', [
    [0, top],
    [0.45, bottom],
  ]) + `<rect width="${WIDTH}" height="100" fill="url(#sky)"/>`;

function hills(y: number, height: number, count: number, color: string): string {
  const step = WIDTH / count;
  const waves = Array.from({ length: count + 1 }, () => `q${step / 4} ${-height} ${step / 2} 0t${step / 2} 0`);
  return `<path d="M${-step * scatter(y)} ${y}${waves.join('')}V100H${-WIDTH}z" fill="${color}"/>`;
}

/** Its top is of another colour: snow, or lava. */
function peak(x: number, top: number, color: string, cap: string): string {
  return `<path d="M${x - 44} ${top + 52}L${x} ${top}L${x + 44} ${top + 52}z" fill="${color}"/><path d="M${x} ${top}l11 13l-6 -2l-5 5l-5 -5l-6 2z" fill="${cap}"/>`;
}

const disc = (x: number, y: number, radius: number, color: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}"/>`;
const row = (name: string, size: number, y: number, xs: readonly number[]): string =>
  xs.map((x) => emoji(name, size, x, y + 3 * scatter(x))).join('');

function road(color: string): string {
  const points = STOPS.map(({ x, y, width }) => [UNIT * (x + width / 2), UNIT * (y + width - 0.5)]);
  const bends = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    return `C${(fromX + x) / 2} ${fromY} ${(fromX + x) / 2} ${y} ${x} ${y}`;
  });
  const [[, first], [, last]] = [points[0], points[points.length - 1]];
  return `<path d="M-5 ${first}L${points[0].join(' ')}${bends.join('')}L${WIDTH + 5} ${last}" fill="none" stroke="${color}" stroke-width="6"/>`;
}

const orchard = (top: string, bottom: string, trees: string): string =>
  sky(top, bottom) +
  disc(178, 13, 9, '#ffe27a') +
  hills(33, 12, 2, '#5fae52') +
  trees +
  hills(46, 8, 3, '#3f9442') +
  hills(84, 8, 2, '#2f7c3a');

const SCENES: Record<string, [scenery: string, road: string]> = {
  orchard: [orchard('#3f8fd8', '#b4e0f0', row('deciduous-tree', 26, 20, [66, 94, 122, 150])), '#e0c488'],
  coast: [
    sky('#2a78c8', '#c4ecf4') +
      disc(182, 12, 8, '#fff4c0') +
      hills(24, 1, 9, '#1e86b8') +
      emoji('sailboat', 28, 100, 17) +
      hills(35, 3, 6, '#38b4c8') +
      hills(45, 6, 3, '#e8fafa') +
      hills(48, 6, 3, '#e8cc88') +
      emoji('palm-tree', 38, 152, 26) +
      hills(88, 6, 2, '#d8b870'),
    '#a87c48',
  ],
  desert: [
    sky('#a8385c', '#ffb858') +
      disc(176, 25, 15, '#ffe8a0') +
      '<path d="M58 38L84 9L110 38z" fill="#b8643c"/><path d="M84 9L110 38H90z" fill="#84402e"/>' +
      hills(36, 10, 2, '#d8883c') +
      row('cactus', 24, 26, [124, 148]) +
      hills(52, 12, 2, '#c47030') +
      hills(86, 10, 1, '#a85828'),
    '#f4d494',
  ],
  peaks: [
    sky('#182858', '#6c9cd0') +
      disc(186, 11, 6, '#f4f4dc') +
      [peak(4, 24, '#4c608c', '#fff'), peak(128, 9, '#4c608c', '#fff'), peak(224, 10, '#4c608c', '#fff')].join('') +
      [peak(78, 3, '#687ca8', '#fff'), peak(166, 16, '#687ca8', '#fff')].join('') +
      hills(52, 8, 3, '#dce8f8') +
      hills(86, 8, 2, '#bcd0ec'),
    '#6c80ac',
  ],
  volcano: [
    sky('#200810', '#b03818') +
      [peak(44, 20, '#381820', '#381820'), peak(170, 18, '#381820', '#381820')].join('') +
      '<path d="M56 56L102 14h20L168 56z" fill="#4c2428"/><path d="M102 14h20l-5 10l5 16l-9 -10l-5 12l0 -18z" fill="#ff8c1c"/>' +
      emoji('fire', 18, 112, 8) +
      hills(52, 7, 4, '#301820') +
      hills(95, 4, 5, '#e85414'),
    '#f08c2c',
  ],
};

const IN_FLOWER =
  orchard('#e878a8', '#ffe4b8', row('deciduous-tree', 28, 22, [16, 46, 76, 164, 194, 224])) +
  row('cherry-blossom', 9, 15, [10, 22, 40, 52, 70, 82, 158, 170, 188, 200, 218, 230]) +
  row('tulip', 11, 92, [8, 40, 72, 104, 136, 168, 200, 232]);

const RIVALS = ['chipmunk', 'crab', 'camel', 'owl', 'dragon'];
const SIGNS = {
  harvest: 'strawberry',
  alchemy: 'coin',
  butterflies: 'butterfly',
  bombs: 'bomb',
  balance: 'balance-scale',
  avalanche: 'rock',
  walls: 'brick',
  mine: 'pick',
  poker: 'spade-suit',
};
const PLAQUE = '<rect x="3" y="3" width="94" height="94" rx="22" fill="#fff8e4" stroke="#4c3420" stroke-width="6"/>';

const land = (name: string, body: string): Art => ({ name, size: 320, shape: WIDTH / 100, body });

export const ART: Art[] = [
  ...Object.entries(SCENES).map(([name, [scenery, color]]) => land(`land/${name}`, scenery + road(color))),
  land('land/spring', IN_FLOWER),
  { name: 'sign/chosen', size: 96, body: '<rect x="4" y="4" width="92" height="92" rx="24" fill="#ffaf00"/>' },
  ...RIVALS.map((icon, index) => ({ name: `rival/${index + 1}`, size: 160, body: outlined(emoji(icon, 90)) })),
  ...Object.entries(SIGNS).map(([name, icon]) => ({
    name: `sign/${name}`,
    size: 96,
    body: PLAQUE + outlined(emoji(icon, 66)),
  })),
];
