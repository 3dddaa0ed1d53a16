/** The medals of the badges. */
import { linear, radial, starPoints, type Art } from '../svg';

const METALS = {
  bronze: ['#f6c08c', '#c9772f', '#7a4114'],
  silver: ['#ffffff', '#b9c3cf', '#66717f'],
  gold: ['#fff6b8', '#f5bb1d', '#a36a00'],
  none: ['#77777760', '#77777760', '#77777790'],
};

function medal([light, metal, dark]: readonly string[], ribbon: readonly string[]): string {
  return (
    radial(
      'face',
      [
        [0, light],
        [1, metal],
      ],
      40,
      50,
      40,
    ) +
    linear('rim', [
      [0, light],
      [0.4, metal],
      [1, dark],
    ]) +
    `<path d="M20 2h22l16 32h-22z" fill="${ribbon[0]}"/><path d="M80 2h-22l-16 32h22z" fill="${ribbon[1]}"/>` +
    '<circle cx="50" cy="63" r="35" fill="url(#rim)"/>' +
    `<circle cx="50" cy="63" r="27" fill="url(#face)" stroke="${dark}" stroke-width="1.5"/>` +
    `<polygon points="${starPoints(5, 19, 8.5, 50, 64)}" fill="${dark}" stroke="${dark}" stroke-width="2" stroke-linejoin="round"/>`
  );
}

export const ART: Art[] = Object.entries(METALS).map(([name, metal]) => ({
  name: `medal/${name}`,
  size: 160,
  body: medal(metal, name === 'none' ? metal : ['#2f6fe0', '#e5484d']),
}));
