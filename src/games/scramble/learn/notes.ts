/** What Scramble adds to its memory. The schedule is worked out from these notes, and docs/reference/scramble.md lists them. */
import type { Deal, FirstTry } from '../../../../class/anagram/deal';
import type { ScrambleEvent, ScrambleView } from '../../../../class/anagram/view';
import { fingerprint } from '../../../../class/random';
import type { Flags } from '../../../contract/flags';
import type { MemoryNote, PlayedGame } from '../../../contract/memory';

/** A list has been played. Only a round of learn knows more of it than its flags. */
export interface ListNote {
  readonly flags: Flags;
  readonly size?: number;
  /** Learnt words that the file has lost. */
  readonly gone?: readonly string[];
  /** Words whose cards come from another list, each with the fingerprint of the clue that it had there. */
  readonly shared?: readonly (readonly [word: string, clue: string])[];
}

/** A word's first try in a round. */
export interface AnswerNote {
  readonly list: string;
  readonly word: string;
  /** The fingerprint of its clue. */
  readonly clue: string;
  readonly firstTry: FirstTry;
  /** It replaces the answer before it, which was a typo. */
  readonly corrects?: true;
}

const LIST_FLAGS = ['words', 'word-column', 'clue-column', 'sheet', 'language'];
/** The list of built-in words that were missed in other modes. */
export const MISSED_LIST = 'missed';

/** The flags that say which list is meant. */
export function listFlags(flags: Flags): Flags {
  return Object.fromEntries(LIST_FLAGS.flatMap((name) => (flags[name] === undefined ? [] : [[name, flags[name]]])));
}

/** Whether the flags name a file or a language's course, and not the English words that were missed. */
export function namesList(flags: Flags): boolean {
  return flags.words !== undefined || flags.language !== undefined;
}

/** A list is its file's path and columns, however the file is edited. */
export function listId(flags: Flags): string {
  return namesList(flags) ? fingerprint(JSON.stringify(listFlags(flags))) : MISSED_LIST;
}

export function progress({ deal, flags, marks, view }: PlayedGame<Deal, ScrambleView, ScrambleEvent>): MemoryNote[] {
  const isOwnList = namesList(flags);
  // The list of a race is the rival's.
  if (marks.includes('race') && (deal.kind === 'learn' || isOwnList)) return [];
  // A list that is played in another mode is only noted, so that the menu can offer it.
  if (deal.kind !== 'learn' && isOwnList) return [['list', { flags: listFlags(flags) }]];
  const { lesson, played } = view();
  if (deal.kind !== 'learn')
    return played.flatMap(({ word, clue, outcome }): MemoryNote[] =>
      outcome === 'solved' ? [] : [['missed', [word, clue ?? '']]],
    );
  const { size, gone, shared } = deal.list;
  const answers = (lesson?.tried ?? []).flatMap(({ word, clue, firstTry, wasTypo }): MemoryNote[] => {
    const answer: AnswerNote = { list: listId(flags), word, clue: fingerprint(clue ?? ''), firstTry };
    // The miss was kept when it was given, and notes are never removed.
    const tries: AnswerNote[] = wasTypo
      ? [
          { ...answer, firstTry: 'missed' },
          { ...answer, corrects: true },
        ]
      : [answer];
    return [
      ...(isOwnList ? [] : [['missed', [word, clue ?? '']] as const]),
      ...tries.map((note) => ['answer', note] as const),
    ];
  });
  const list: ListNote = { flags: listFlags(flags), size, gone, shared };
  return answers.length > 0 ? [['list', list], ...answers] : [];
}
