import type { SimonDeal, SimonEvent, SimonMode, SimonView } from '../../../class/simon';
import type { Badge, BadgeInput } from '../../features/badges/part';

type SimonBadge = Badge<BadgeInput<SimonDeal, SimonView, SimonEvent>>;

function forLength(mode: SimonMode, title: string, goals: number[], how: string, allows?: string[]): SimonBadge {
  const describe = (goal: number): string => `Repeat ${goal} colours ${how}.`;
  return { id: `simon-${mode}`, title, goals, modes: [mode], allows, describe, measure: ({ score }) => score };
}

export function badges(): SimonBadge[] {
  return [
    forLength('classic', 'Elephant', [8, 14, 22], 'in classic'),
    forLength('latest', 'No Reminders', [6, 10, 16], 'shown once each, in latest'),
    forLength('reverse', 'Mirror Mind', [5, 8, 12], 'backwards'),
    {
      id: 'simon-toy',
      title: 'Class of 1978',
      goals: [8, 14, 31],
      modes: ['toy'],
      allows: ['skill'],
      describe: (goal) => `Beat the toy at ${goal} colours.`,
      measure: ({ score, deal }) => (score === deal.goal ? score : 0),
    },
    {
      id: 'simon-add',
      title: 'Composer',
      goals: [10, 18, 31],
      modes: ['add'],
      allows: ['players'],
      describe: (goal) => `Build a tune of ${goal} in add, using all four pads.`,
      measure: ({ score, view }) => (new Set(view.sequence).size === 4 ? score : 0),
    },
    forLength('knockout', 'Party Piece', [6, 10, 15], 'together, in knockout', ['players']),
  ];
}
