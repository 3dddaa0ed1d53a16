import { USUAL } from '../../../class/anagram/deal';
import type { Flags, GameOption } from '../../contract/flags';
import type { GameMemory } from '../../contract/memory';
import { MOST } from './check-deal';
import { COLUMN_FLAGS, hasChoice } from './lists/column-flags';
import { LANGUAGES } from '../../text/languages';
import { BANDS } from './word-data';

const remembered = (): typeof import('./lists/remembered') => require('./lists/remembered');
const packed = (): typeof import('./lists/unpack/open') => require('./lists/unpack/open');

export const ROUND_WORDS = 15;
const LIST_MODES = ['classic', 'timed', 'learn'];

export const OPTIONS: readonly GameOption[] = [
  {
    name: 'words',
    kind: 'file',
    open: (path) => packed().openPacked(path),
    modes: LIST_MODES,
    description: 'play your own word list, with or without clues',
  },
  { name: 'sheet', kind: 'text', modes: LIST_MODES, description: COLUMN_FLAGS.sheet },
  { name: 'word-column', kind: 'text', modes: LIST_MODES, description: COLUMN_FLAGS.word },
  { name: 'clue-column', kind: 'text', modes: LIST_MODES, description: COLUMN_FLAGS.clue },
  {
    name: 'count',
    kind: 'number',
    min: 1,
    max: MOST,
    usual: USUAL.count,
    usualIn: { learn: ROUND_WORDS },
    modes: ['classic', 'twist', 'learn'],
    description: 'words in a game, or rounds of twist',
  },
  {
    name: 'strikes',
    kind: 'number',
    min: 1,
    max: MOST,
    usual: USUAL.maxStrikes,
    modes: ['classic'],
    description: 'wrong guesses that end the game',
  },
  {
    name: 'passes',
    kind: 'number',
    min: 0,
    max: MOST,
    usual: USUAL.maxPasses,
    modes: ['classic'],
    description: 'words that you may skip',
  },
  {
    name: 'difficulty',
    kind: 'choice',
    choices: BANDS,
    modes: ['classic', 'timed'],
    description: 'words of one difficulty',
  },
  {
    name: 'language',
    kind: 'choice',
    choices: Object.keys(LANGUAGES),
    usual: 'en',
    modes: [...LIST_MODES, 'twist'],
    description: 'built-in words in another language',
  },
  {
    name: 'drill',
    kind: 'choice',
    choices: ['missed'],
    modes: ['learn'],
    description: 'practise words that are not due',
  },
];

/** A list is read as the player chose before, and the built-in words are in the language of their setting. */
export function defaultFlags(given: Flags, memory: GameMemory, setting: (name: string) => string | undefined): Flags {
  if (given.words === undefined) return { language: setting('language') ?? 'en' };
  return hasChoice(given) ? {} : (remembered().rememberedFlags(memory, String(given.words)) ?? {});
}
