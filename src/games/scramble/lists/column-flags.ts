/** --sheet, --word-column and --clue-column. */
import type { Flags } from '../../../contract/flags';
import type { Choice } from './columns';

export const COLUMN_FLAGS = {
  sheet: "a workbook's sheet or an Anki deck, by name or number; or all",
  word: "the list's column of words, by number or header; or all",
  clue: "the list's column of clues, by number or header; or none",
};

export function choiceIn(flags: Flags): Choice {
  return {
    sheet: flags.sheet?.toString(),
    word: flags['word-column']?.toString(),
    clue: flags['clue-column']?.toString(),
  };
}

export function flagsFor({ sheet, word, clue }: Choice): Flags {
  const flags = Object.entries({ sheet, 'word-column': word, 'clue-column': clue });
  return Object.fromEntries(flags.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
}

export function hasChoice(flags: Flags): boolean {
  return Object.values(choiceIn(flags)).some((value) => value !== undefined);
}
