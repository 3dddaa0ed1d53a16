import type { Deal } from '../../../class/anagram/deal';
import { Jumble } from '../../../class/anagram/jumble';
import { Learn } from '../../../class/anagram/learn';
import { rulesOf } from '../../../class/anagram/rules';
import { Twist } from '../../../class/anagram/twist';
import type { ScrambleEvent, ScrambleView } from '../../../class/anagram/view';
import type { Engine } from '../../../class/engine';
import { Scramble } from '../../../class/scramble';
import type { Game } from '../../contract/game';
import { countOf } from '../../text/format';
import { withBuzzer } from './buzzer';
import { checkDeal } from './check-deal';
import { paintCover } from './cover';
import { daily } from './daily';
import { progress } from './learn/notes';
import { shortcuts } from './learn/shortcuts';
import { defaultFlags, OPTIONS } from './options';
import { racing } from './racing';

const badges = (): typeof import('./badges') => require('./badges');
const dealer = (): typeof import('./dealer') => require('./dealer');
const narrator = (): typeof import('./narrator') => require('./narrator');
const scene = (): typeof import('./scene') => require('./scene');
const wordsCommand = (): typeof import('./lists/command') => require('./lists/command');

function howToMove({ kind }: Deal, plain: boolean): string {
  if (!plain) return scene().HOW_TO_TYPE;
  const onward = kind === 'twist' ? 'next' : 'pass';
  return (
    `Type a word to guess it. You can also type ${onward}, hint or shuffle. ` +
    `A command that could be an answer counts as a guess, unless you add brackets, as in hint().`
  );
}

function engineFor(deal: Deal): Engine<ScrambleView, ScrambleEvent> {
  if (deal.kind === 'twist') return new Twist(deal);
  if (deal.kind === 'jumble') return new Jumble(deal);
  if (deal.kind === 'learn') return new Learn(deal);
  return new Scramble(deal);
}

const alone: Game<Deal, ScrambleView, ScrambleEvent> = {
  name: 'scramble',
  title: 'Scramble',
  summary: 'Find the word in the jumbled letters.',
  modes: [
    { name: 'classic', summary: 'Ten words, three strikes and three passes.' },
    { name: 'timed', summary: 'As many words as you can in 90 seconds.', inPlain: 'refused' },
    { name: 'twist', summary: 'Find all the words that hide in six letters.', inPlain: 'untimed' },
    { name: 'jumble', summary: 'Six words, whose ringed letters spell a seventh.' },
    { name: 'learn', summary: 'Learn a word list for good, a round a day.' },
  ],
  options: OPTIONS,
  examples: [
    ['scramble --mode twist', 'find every word in six letters'],
    ['scramble --difficulty easy --count 5', 'a short and gentle game'],
    ['scramble --mode learn --language es', 'a course in Spanish'],
    ['scramble --words spelling.csv', 'practise your own words'],
    ['scramble --mode learn --words deck.txt', 'learn them for good'],
  ],
  instructions: (deal, plain) => [...rulesOf(deal), howToMove(deal, plain)],
  dealer: (request) => dealer().dealer(request),
  checkDeal,
  engine: engineFor,
  get narrator() {
    return narrator().narrator;
  },
  scene: (stage) => new (scene().ScrambleScene)(stage),
  sound: 'effects',
  detail: ({ played, round, hints }) =>
    [round && `round ${played.length}`, hints > 0 && countOf(hints, 'hint')].filter(Boolean).join(', '),
  addCommands: (program, tools) => wordsCommand().addCommands(program, tools),
  progress,
  defaultFlags,
  shortcuts,
  // Plain mode has no clock, so a game played there gives no time, and ranks after those that do.
  tieBreak: ({ strikes }, { deal, log }) =>
    deal.kind === 'jumble' ? [strikes, log.at(-1)?.at || Number.MAX_SAFE_INTEGER] : undefined,
  describeTieBreak: ([strikes, ms]) =>
    `${countOf(strikes, 'strike')}, ${ms === Number.MAX_SAFE_INTEGER ? 'untimed' : `in ${(ms / 1000).toFixed(1)} seconds`}`,
  daily,
  badges: () => badges().badges(),
  racing,
  rooms: { unfit: ['learn'] },
  paintCover,
};

export const scramble = withBuzzer(alone);
