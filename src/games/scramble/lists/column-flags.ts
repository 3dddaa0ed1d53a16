/** --word-column and --clue-column. */
import type { Flags } from '../../../contract/flags';
import type { Choice } from './columns';

export const COLUMN_FLAGS = {
  word: "the list's column of words, by number or header; or all",
  clue: "the list's column of clues, by number or header; or none",
};

export function choiceIn(flags: Flags): Choice {
  return { word: flags['word-column']?.toString(), clue: flags['clue-column']?.toString() };
}
