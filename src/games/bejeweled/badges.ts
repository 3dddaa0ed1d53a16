import type { Special } from '../../../class/match3/board/gems';
import type { Deal } from '../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView, ClearEvent } from '../../../class/match3/events';
import { CHAPTERS, puzzlesOf } from '../../../class/match3/puzzles/chapters';
import { PUZZLES } from '../../../class/match3/puzzles/list';
import { QUESTS } from '../../../class/match3/quests/list';
import type { Badge, BadgeInput } from '../../features/badges/part';
import { countOf, formatNumber } from '../../text/format';

type Played = BadgeInput<Deal, BejeweledView, BejeweledEvent>;

const clears = ({ events }: Played): ClearEvent[] => events.filter((event) => event.type === 'clear');
const mostInStep = (game: Played, amountOf: (step: ClearEvent) => number): number =>
  clears(game).reduce((most, step) => Math.max(most, amountOf(step)), 0);

/** Zen never ends, so that any count could be had there by patience. */
function madeInOneGame(kind: Special): (game: Played) => number {
  return (game) => {
    const count = clears(game).flatMap(({ made }) => made.filter(({ special }) => special === kind)).length;
    return game.mode === 'zen' ? Math.min(1, count) : count;
  };
}

function forScore(mode: string, title: string, goals: number[]): Badge<Played> {
  const describe = (goal: number): string => `Score ${formatNumber(goal)} in ${mode}.`;
  return { id: `bejeweled-${mode}`, title, goals, modes: [mode], describe, measure: ({ score }) => score };
}

function puzzleAtPar({ view: { ended, puzzle, swaps, par }, events }: Played): number[] {
  const isEarned = ended === 'cleared' && swaps <= (par ?? 0) && !events.some(({ type }) => type === 'hint');
  return isEarned && puzzle !== null ? [puzzle] : [];
}

function featsOfSpecials(): Badge<Played>[] {
  return [
    {
      id: 'bejeweled-combo',
      title: 'Avalanche',
      goals: [4, 7, 9],
      describe: (goal) => `Set off a combo of ${goal}.`,
      measure: ({ view }) => view.longestCombo,
    },
    {
      id: 'bejeweled-blast',
      title: 'Fruit Salad',
      goals: [20, 35, 50],
      describe: (goal) => `Clear ${goal} gems at one stroke.`,
      measure: (game) => mostInStep(game, ({ cells }) => cells.length),
    },
    {
      id: 'bejeweled-chain',
      title: 'Chain Reaction',
      goals: [2, 3, 5],
      describe: (goal) => `Set off ${goal} specials at one stroke.`,
      measure: (game) => mostInStep(game, ({ blasts }) => blasts.length),
    },
    {
      id: 'bejeweled-stars',
      title: 'Stargazer',
      goals: [2, 6, 15],
      describe: (goal) => `Make ${goal} star gems in one game, outside zen.`,
      measure: madeInOneGame('star'),
    },
    {
      id: 'bejeweled-cubes',
      title: 'Cubist',
      goals: [1, 3, 8],
      describe: (goal) =>
        goal === 1 ? 'Make a cube, with five in a line.' : `Make ${goal} cubes in one game, outside zen.`,
      measure: madeInOneGame('cube'),
    },
    {
      id: 'bejeweled-supernova',
      title: 'Supernova',
      goals: [1],
      describe: () => 'Make a supernova, with six in a line.',
      measure: madeInOneGame('supernova'),
    },
  ];
}

function featsOfPuzzles(): Badge<Played>[] {
  // Undoing is part of solving a puzzle, though it ranks the result apart. Hints are looked for among the events.
  const rules = { modes: ['puzzle'], allows: ['puzzle', 'assisted'] };
  return [
    {
      id: 'bejeweled-puzzles',
      title: 'Tidy Mind',
      goals: [5, 40, PUZZLES.length],
      ...rules,
      describe: (goal) => `Solve ${countOf(goal, 'puzzle')} at par, with no hint.`,
      measure: (game) => puzzleAtPar(game).map(String),
    },
    {
      id: 'bejeweled-chapters',
      title: 'Green Fingers',
      goals: [1, 4, CHAPTERS.length],
      ...rules,
      describe: (goal) => `Solve ${goal === 1 ? 'a chapter' : `${goal} chapters`} of puzzles at par.`,
      measure: (game) => puzzleAtPar(game).map(String),
      count: (solved) =>
        CHAPTERS.filter((chapter) => puzzlesOf(chapter).every((number) => solved.has(`${number}`))).length,
    },
  ];
}

function featsOfQuests(): Badge<Played>[] {
  const rules = { modes: ['quest'], allows: ['quest'] };
  const wonWith =
    (stars: number) =>
    ({ view: { quest } }: Played): string[] =>
      quest && quest.stars >= stars ? [`${quest.number}`] : [];
  return [
    {
      id: 'bejeweled-quests',
      title: 'Wayfarer',
      goals: [4, 20, QUESTS.length],
      ...rules,
      describe: (goal) => `Win ${goal} different quests, with no hint.`,
      measure: wonWith(1),
    },
    {
      id: 'bejeweled-quest-stars',
      title: 'Time to Spare',
      goals: [3, 15, QUESTS.length],
      ...rules,
      describe: (goal) => `Earn three stars in ${goal} quests, with no hint.`,
      measure: wonWith(3),
    },
  ];
}

function featsOfMechanics(): Badge<Played>[] {
  return [
    {
      id: 'bejeweled-butterflies',
      title: 'Open Window',
      goals: [15, 50, 120],
      modes: ['butterflies'],
      describe: (goal) => `Free ${goal} butterflies in one game.`,
      measure: ({ view }) => view.freed ?? 0,
    },
    {
      id: 'bejeweled-flush',
      title: 'Flush',
      goals: [1, 2, 4],
      modes: ['poker'],
      describe: (goal) => `Make ${goal === 1 ? 'a flush' : `${goal} flushes`} in one game of poker.`,
      measure: ({ events }) => events.filter((event) => event.type === 'hand' && event.hand === 'flush').length,
    },
    {
      id: 'bejeweled-toss',
      title: 'Nine Lives',
      goals: [1, 3, 5],
      modes: ['poker'],
      describe: (goal) => `Survive ${countOf(goal, 'toss', 'tosses')} of the coin in one game.`,
      measure: ({ events }) => events.filter((event) => event.type === 'toss' && event.survived).length,
    },
    {
      id: 'bejeweled-mine',
      title: 'Deep Seam',
      goals: [2, 6, 10],
      modes: ['mine'],
      describe: (goal) => `Reach a depth of ${goal} in the mine.`,
      measure: ({ view }) => view.depth ?? 0,
    },
    {
      id: 'bejeweled-ice',
      title: 'Icebreaker',
      goals: [60, 150, 270],
      modes: ['ice'],
      describe: (goal) => `Hold off the ice for ${goal} seconds.`,
      measure: ({ view }) => view.seconds ?? 0,
    },
  ];
}

export function badges(): Badge<Played>[] {
  return [
    ...featsOfSpecials(),
    {
      id: 'bejeweled-classic',
      title: 'Mountaineer',
      goals: [4, 7, 10],
      modes: ['classic'],
      describe: (goal) => `Reach level ${goal} in classic.`,
      measure: ({ view }) => view.level ?? 0,
    },
    forScore('sprint', 'Sprinter', [4000, 7000, 11_000]),
    forScore('lightning', 'Live Wire', [4000, 10_000, 25_000]),
    ...featsOfMechanics(),
    ...featsOfPuzzles(),
    ...featsOfQuests(),
  ];
}
