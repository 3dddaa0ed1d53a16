import type { Deal } from '../../../class/anagram/deal';
import type { ScrambleEvent, ScrambleView, WordResult } from '../../../class/anagram/view';
import type { Badge, BadgeInput } from '../../features/badges/part';
import { formatNumber } from '../../text/format';

type Played = BadgeInput<Deal, ScrambleView, ScrambleEvent>;

const isUnaided = ({ outcome, hints }: WordResult): boolean => outcome === 'solved' && hints === 0;
const unaided = ({ view }: Played): WordResult[] => view.played.filter(isUnaided);

function longestCleanRun({ view }: Played): number {
  let [run, longest] = [0, 0];
  for (const result of view.played)
    longest = Math.max(longest, (run = isUnaided(result) && result.strikes === 0 ? run + 1 : 0));
  return longest;
}

export function badges(): Badge<Played>[] {
  return [
    {
      id: 'scramble-flawless',
      title: 'Word Perfect',
      goals: [5, 8, 10],
      modes: ['classic'],
      describe: (goal) => `Solve ${goal} in a row in classic, with no slip or hint.`,
      measure: longestCleanRun,
    },
    {
      id: 'scramble-hard',
      title: 'Deep End',
      goals: [3, 6, 10],
      modes: ['classic'],
      allows: ['difficulty hard'],
      describe: (goal) => `Solve ${goal} unaided in one game at difficulty hard.`,
      measure: (game) => (game.flags.difficulty === 'hard' ? unaided(game).length : 0),
    },
    {
      id: 'scramble-timed',
      title: 'Quick Wit',
      goals: [8, 15, 24],
      modes: ['timed'],
      describe: (goal) => `Solve ${goal} words unaided against the clock.`,
      measure: (game) => unaided(game).length,
    },
    {
      id: 'scramble-long',
      title: 'Mouthful',
      goals: [1, 10, 40],
      modes: ['classic', 'timed', 'jumble'],
      allows: ['difficulty'],
      describe: (goal) => `Solve ${goal === 1 ? 'a word' : `${goal} words`} of eight letters or more, unaided.`,
      measure: (game) => unaided(game).flatMap(({ word }) => (word.length >= 8 ? word : [])),
    },
    {
      id: 'scramble-other-word',
      title: 'Second Opinion',
      goals: [1, 5, 15],
      modes: ['classic', 'timed', 'jumble'],
      allows: ['difficulty'],
      describe: (goal) => `Answer ${goal === 1 ? 'once' : `${goal} times`} with an anagram of the word meant.`,
      measure: (game) => unaided(game).flatMap(({ word, answer }) => (answer === word ? [] : word)),
    },
    {
      id: 'scramble-brink',
      title: 'On the Brink',
      goals: [1],
      modes: ['classic', 'jumble'],
      describe: () => 'Solve every word, one strike from the end.',
      measure: ({ view }) =>
        Number(
          view.strikes + 1 === view.maxStrikes &&
            view.played.filter(({ outcome }) => outcome === 'solved').length === view.wordCount,
        ),
    },
    {
      id: 'scramble-twist',
      title: 'Twister',
      goals: [3000, 10_000, 20_000],
      modes: ['twist'],
      describe: (goal) => `Score ${formatNumber(goal)} in twist, with no hint.`,
      measure: ({ score, view }) => (view.hints === 0 ? score : 0),
    },
    {
      id: 'scramble-full-grid',
      title: 'Full Grid',
      goals: [1, 5, 20],
      modes: ['twist'],
      describe: (goal) => `Fill every blank in ${goal === 1 ? 'a round' : `${goal} rounds`} of twist.`,
      measure: (game) => unaided(game).flatMap(({ word, others }) => (others.length === 0 ? word : [])),
    },
    {
      id: 'scramble-rare',
      title: 'Lexicographer',
      goals: [2, 6, 15],
      modes: ['twist'],
      describe: (goal) => `Find ${goal} bonus words in one game of twist.`,
      measure: ({ events }) => events.filter((event) => event.type === 'points' && event.bonus).length,
    },
    {
      id: 'scramble-finale',
      title: 'Grand Finale',
      goals: [1, 7, 30],
      modes: ['jumble'],
      describe: (goal) => `Solve ${goal === 1 ? "a jumble's finale" : `${goal} finales of jumble`} unaided.`,
      measure: ({ view }) =>
        view.played
          .slice(view.wordCount - 1)
          .filter(isUnaided)
          .map(({ word }) => word),
    },
    {
      id: 'scramble-learn',
      title: 'Top of the Class',
      goals: [8, 12, 15],
      modes: ['learn'],
      allows: ['words', 'sheet', 'word-column', 'clue-column', 'language'],
      describe: (goal) => `Get ${goal} words right at the first try in learn.`,
      measure: ({ score, view }) => score - view.hints,
    },
  ];
}
