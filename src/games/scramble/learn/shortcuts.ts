/** The lists that the menu offers, with the words due in each. */
import { basename } from 'node:path';
import type { Flags } from '../../../contract/flags';
import type { GameMemory, Shortcut } from '../../../contract/memory';
import { daysBetween, inDays } from '../../../text/days';
import { countOf } from '../../../text/format';
import { LANGUAGES } from '../../../text/languages';
import { languageOf } from '../word-data';
import { studyDay } from './cards';
import { MISSED_LIST, namesList } from './notes';

const schedule = (): typeof import('./schedule') => require('./schedule');

/** All that the menu needs of a list. */
interface Overview {
  readonly flags: Flags;
  readonly unseen: number;
  /** How many words fall due on each day, earliest first. */
  readonly dues: readonly (readonly [day: string, words: number])[];
}

/** The most lately played first, and the missed built-in words last. */
function overviews(memory: GameMemory): Overview[] {
  if (memory.recall('schedule', 'list', 'missed').length === 0) return [];
  const { lists, missed } = new (schedule().Schedule)(memory);
  const builtIn = { gone: new Set(), words: new Map(), ...lists.get(MISSED_LIST), flags: {}, size: missed.size };
  const own = [...lists.values()].filter(({ flags }) => namesList(flags));
  return [...own.sort((a, b) => b.used.localeCompare(a.used)), ...(missed.size > 0 ? [builtIn] : [])].map(
    ({ flags, size = 0, words, gone }) => {
      const days = [...words].flatMap(([word, { card }]): string[] => (gone.has(word) ? [] : [card.due])).sort();
      const dues = new Map<string, number>();
      for (const day of days) dues.set(day, (dues.get(day) ?? 0) + 1);
      return { flags, unseen: size - days.length, dues: [...dues] };
    },
  );
}

export function labelOf(flags: Flags): string {
  if (flags.words !== undefined) return basename(String(flags.words));
  return namesList(flags) ? LANGUAGES[languageOf(flags)] : 'Missed words';
}

function shortcutTo({ flags, unseen, dues }: Overview, today: string): Shortcut {
  const due = dues.reduce((sum, [day, words]) => (day <= today ? sum + words : sum), 0);
  const parts = [
    due > 0 && `${countOf(due, 'word')} due`,
    unseen > 0 && (due > 0 ? `${unseen} new` : countOf(unseen, 'new word')),
    due === 0 && dues.length > 0 && `next due ${inDays(daysBetween(today, dues[0][0]))}`,
  ];
  const about = parts.filter(Boolean).join(', ') || 'not begun';
  // The missed words are English, whatever the player's setting.
  return {
    label: labelOf(flags),
    about,
    mode: 'learn',
    flags: namesList(flags) ? flags : { language: 'en' },
    isDue: due > 0,
  };
}

function coursesBesides(begun: readonly Shortcut[]): Shortcut[] {
  return Object.entries(LANGUAGES)
    .filter(([language, label]) => language !== 'en' && !begun.some((shortcut) => shortcut.label === label))
    .map(([language, label]) => ({
      label,
      about: 'a course of everyday words',
      mode: 'learn',
      flags: { language },
      isDue: false,
    }));
}

/** Those with words due come first, and the courses that are not begun last. */
export function shortcuts(memory: GameMemory, now: string): Shortcut[] {
  const begun = memory
    .cached('lists', () => overviews(memory))
    .map((overview) => shortcutTo(overview, studyDay(now)))
    .sort((a, b) => Number(b.isDue) - Number(a.isDue));
  return [...begun, ...coursesBesides(begun)];
}
