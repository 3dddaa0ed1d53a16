/** `classic` and `zen`, which climb through levels. */
import type { Deal } from '../../../../class/match3/deal';
import type { BejeweledView } from '../../../../class/match3/events';
import { countOf } from '../../../text/format';
import type { Gauge } from '../draw/panel';
import type { BoardMode } from './mode';

const BACKDROPS = ['dusk', 'lagoon', 'desert', 'aurora', 'volcano', 'forest', 'nebula', 'harbour'];
const MULTIPLIED = 'Points are multiplied by the level.';

function backdrop({ level }: BejeweledView): string {
  return `backdrop/${BACKDROPS[((level ?? 1) - 1) % BACKDROPS.length]}`;
}

function gauges({ level, levelGems, levelGoal, shufflesLeft }: BejeweledView, { rules: { shuffles } }: Deal): Gauge[] {
  const [gems, goal, left] = [levelGems ?? 0, levelGoal ?? 1, shufflesLeft ?? 0];
  const climb: Gauge = {
    label: 'LEVEL',
    value: `${level ?? 1}`,
    note: [[`${Math.min(gems, goal)}/${goal} gems`, 'muted']],
    meter: gems / goal,
  };
  if (!shuffles) return [climb];
  return [
    climb,
    {
      label: 'SHUFFLES',
      value: `${left}`,
      note: [
        ['●'.repeat(left), 'info'],
        ['○'.repeat(shuffles - left), 'line'],
      ],
      small: true,
    },
  ];
}

export const classic: BoardMode = {
  name: 'classic',
  summary: 'Special gems and levels, until no swap is left.',
  goal: ({ rules }) =>
    `${MULTIPLIED} The game ends when no swap is left, after ${countOf(rules.shuffles ?? 0, 'spare shuffle')}.`,
  gauges,
  backdrop,
};

export const zen: BoardMode = {
  name: 'zen',
  summary: 'No end, no hurry, and you can undo.',
  goal: () => `${MULTIPLIED} The game never ends.`,
  gauges,
  backdrop,
};
