import { USUAL } from '../../../class/anagram/deal';
import type { GameOption } from '../../contract/flags';
import { MOST } from './check-deal';
import { COLUMN_FLAGS } from './lists/column-flags';
import { BANDS } from './word-data';

const LIST_MODES = ['classic', 'timed', 'learn'];

export const OPTIONS: readonly GameOption[] = [
  { name: 'words', kind: 'file', modes: LIST_MODES, description: 'play your own word list, with or without clues' },
  { name: 'word-column', kind: 'text', modes: LIST_MODES, description: COLUMN_FLAGS.word },
  { name: 'clue-column', kind: 'text', modes: LIST_MODES, description: COLUMN_FLAGS.clue },
  {
    name: 'count',
    kind: 'number',
    min: 1,
    max: MOST,
    usual: USUAL.count,
    modes: ['classic', 'twist'],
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
];
