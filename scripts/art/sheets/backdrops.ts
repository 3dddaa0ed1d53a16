/** Landscapes to go behind a board. They are dark and simple, so that the gems stand out and sixels stay few. */
import { scatter } from '../../../src/animation/easing';
import { blurred, linear, radial, type Art } from '../svg';

const SIZE = 448;

function sky(top: string, middle: string, bottom: string): string {
  return `${linear('sky', [
    [0, top],
    [0.45, middle],
    [0.8, bottom],
  ])}<rect width="100" height="100" fill="url(#sky)"/>`;
}

function stars(count: number, lowest = 55): string {
  const star = (index: number): string =>
    `<circle cx="${100 * scatter(3 * index)}" cy="${lowest * scatter(3 * index + 1)}" r="${0.15 + 0.25 * scatter(3 * index + 2)}" fill="#fff" fill-opacity=".6"/>`;
  return Array.from({ length: count }, (_, index) => star(index)).join('');
}

function orb(x: number, y: number, radius: number, color: string): string {
  const id = `orb${x}`;
  return `${radial(
    id,
    [
      [0.3, color, 0.25],
      [1, color, 0],
    ],
    x,
    y,
    2.4 * radius,
  )}<rect width="100" height="100" fill="url(#${id})"/><circle cx="${x}" cy="${y}" r="${radius}" fill="${color}" fill-opacity=".4"/>`;
}

/** A range whose peaks are about `y`. With few, rounded ones it is hills, dunes or waves. */
function ridge(y: number, height: number, peaks: number, color: string, isRound = false): string {
  const step = 100 / peaks;
  const outline = Array.from({ length: peaks + 1 }, (_, index) => {
    const x = (index - scatter(y)) * step;
    const top = y - height * (0.4 + 0.6 * scatter(y + index));
    return isRound
      ? `Q${x + step / 4} ${top} ${x + step / 2} ${y}T${x + step} ${y}`
      : `L${x + step / 2} ${top}L${x + step} ${y + height / 5}`;
  });
  return `<path d="M${-step * scatter(y)} ${y}${outline.join('')}V100H-50z" fill="${color}"/>`;
}

function glow(id: string, color: string, path: string): string {
  return blurred(id, 5, `<path d="${path}" fill="none" stroke="${color}" stroke-width="13"/>`);
}

function towers(y: number, color: string, windows: string): string {
  const tower = (index: number): string => {
    const [x, top] = [index * 9 - y / 20, y - 26 * scatter(y + index)];
    const lit = [0, 1, 2, 3].map(
      (pane) =>
        `<rect x="${x + 1.5 + 3 * (pane % 2)}" y="${top + 3 + 16 * scatter(index * 4 + pane)}" width="1.2" height="1.6" fill="${windows}"/>`,
    );
    return `<rect x="${x}" y="${top}" width="8" height="60" fill="${color}"/>${lit.join('')}`;
  };
  return Array.from({ length: 12 }, (_, index) => tower(index)).join('');
}

const SCENES: Record<string, string> = {
  plain: '<rect width="100" height="100"/>',
  dusk:
    sky('#141238', '#35205c', '#7a3560') +
    stars(40) +
    orb(68, 58, 11, '#a85c66') +
    ridge(68, 22, 4, '#34204f') +
    ridge(80, 16, 5, '#221640') +
    ridge(93, 10, 2, '#140e2a', true),
  lagoon:
    sky('#061c38', '#0b3f5c', '#17707a') +
    stars(25) +
    orb(30, 28, 9, '#5d97a6') +
    ridge(62, 14, 2, '#0b3a4c', true) +
    ridge(70, 4, 4, '#0c4a62', true) +
    ridge(81, 5, 3, '#09384f', true) +
    ridge(92, 6, 2, '#06273c', true),
  desert:
    sky('#2a1230', '#5c2434', '#8f4a26') +
    orb(36, 56, 15, '#b06a34') +
    ridge(66, 14, 1, '#5c2c22', true) +
    ridge(79, 14, 2, '#43201e', true) +
    ridge(92, 12, 1, '#2b1418', true),
  aurora:
    sky('#050f24', '#08233a', '#0c3a48') +
    glow('green', '#14805c', 'M-5 45Q25 10 50 32T105 14') +
    glow('violet', '#4a2c8c', 'M-5 22Q30 0 60 12T105 0') +
    stars(50) +
    ridge(76, 24, 3, '#24485e') +
    ridge(92, 14, 5, '#0c1e30'),
  volcano:
    sky('#16060c', '#3c0e14', '#6e1c14') +
    orb(56, 44, 6, '#b04a1c') +
    '<path d="M5 90L47 44h18L105 92z" fill="#220c12"/><path d="M52 44l-4 16 4 8-6 18 10-16-2-10 6-16z" fill="#8c2c14"/>' +
    ridge(92, 14, 4, '#12060a'),
  forest:
    sky('#08201e', '#0f3c30', '#2c6440') +
    orb(72, 24, 8, '#6c9468') +
    ridge(62, 20, 11, '#17482f') +
    ridge(78, 24, 8, '#0f3424') +
    ridge(96, 28, 6, '#082018'),
  nebula:
    sky('#0c0828', '#1a0e3c', '#100a30') +
    glow('pink', '#621e74', 'M0 85Q40 60 55 45T100 10') +
    glow('blue', '#1c3a8c', 'M0 30Q40 50 100 75') +
    stars(90, 100) +
    orb(76, 76, 12, '#3c3480') +
    '<ellipse cx="76" cy="76" rx="22" ry="4" fill="none" stroke="#6458a8" stroke-width="1.2" transform="rotate(-20 76 76)"/>',
  harbour:
    sky('#0a1230', '#1c2c5c', '#484478') +
    stars(25, 40) +
    orb(24, 22, 7, '#8088b4') +
    towers(70, '#1e2450', '#5c5c88') +
    towers(92, '#0e1230', '#94783c'),
  storm:
    sky('#0c1020', '#1c2648', '#28386c') +
    '<path d="M62 10L42 48h11L38 86L68 40H56L72 10z" fill="#4c60a4"/>' +
    `<g transform="rotate(180 50 50)">${ridge(78, 14, 3, '#242c4c', true) + ridge(89, 12, 2, '#161c34', true)}</g>` +
    ridge(92, 14, 4, '#0a0e1c'),
};

export const ART: Art[] = Object.entries(SCENES).map(([name, body]) => ({
  name: `backdrop/${name}`,
  size: name === 'plain' ? 16 : SIZE,
  body,
}));
