/** What a finished game adds to the schedule, and what the schedule offers the menu. */
import { basename } from 'node:path';
import type { Deal, LearnDeal } from '../../../../class/anagram/deal';
import type { ScrambleEvent, ScrambleView } from '../../../../class/anagram/view';
import { fingerprint } from '../../../../class/random';
import type { FinishedGame, GameMemory, Remembered } from '../../../contract/game';
import type { Shortcut } from '../../../contract/lasting';
import { countOf } from '../../../text/format';
import { daysBetween, inDays } from '../../../text/days';
import { reviewed } from './cards';
import {
  dueCount,
  isNewer,
  isSameFile,
  listFlags,
  MISSED_LIST,
  newListId,
  readSchedule,
  SCHEDULE_KEY,
  type Schedule,
  type StoredCard,
  type StoredList,
} from './schedule';

type Finished = FinishedGame<Deal, ScrambleView, ScrambleEvent>;

const MOST_MISSED = 2000;
const MOST_OFFERED = 8;

function afterLesson(schedule: Schedule, { list }: LearnDeal, { view, date, flags, marks }: Finished): Schedule {
  // A seeded round was dealt without the schedule, and so could not know which list is its own.
  const atSamePath = Object.keys(schedule.lists).find((id) => isSameFile(schedule.lists[id].flags, flags));
  const id = marks.includes('seeded') ? (atSamePath ?? list.id) : list.id;
  const gone = new Set(list.gone);
  const cards: Record<string, StoredCard> = {};
  for (const [word, card] of Object.entries(schedule.lists[id]?.cards ?? {}))
    cards[word] = { ...card, gone: gone.has(word) || undefined };
  const missed = { ...schedule.missed };
  for (const { word, clue, firstTry } of view.lesson?.tried ?? []) {
    cards[word] = { ...reviewed(cards[word], firstTry, date), clue: fingerprint(clue ?? '') };
    if (list.id === MISSED_LIST) missed[word] ??= clue ?? '';
  }
  const played: StoredList = { flags: listFlags(flags), used: date, size: list.size, cards };
  return { ...schedule, missed, lists: { ...schedule.lists, [id]: played } };
}

/** A list that is played in another mode is only noted, so that the menu can offer it. */
function afterOwnWords(schedule: Schedule, { date, flags }: Finished): Schedule {
  const [id, list] = Object.entries(schedule.lists).find(([, list]) => isSameFile(list.flags, flags)) ?? [
    newListId(schedule, String(flags.words)),
    { flags: listFlags(flags), cards: {} },
  ];
  return { ...schedule, lists: { ...schedule.lists, [id]: { ...list, used: date } } };
}

function afterBuiltInWords(schedule: Schedule, { view }: Finished): Schedule {
  const room = Math.max(0, MOST_MISSED - Object.keys(schedule.missed).length);
  const missed = view.played.filter(({ word, outcome }) => outcome !== 'solved' && !(word in schedule.missed));
  if (missed.length === 0) return schedule;
  const added = Object.fromEntries(missed.slice(0, room).map(({ word, clue }) => [word, clue ?? '']));
  return { ...schedule, missed: { ...schedule.missed, ...added } };
}

export function progress(remembered: Remembered, finished: Finished): Remembered {
  if (isNewer(remembered[SCHEDULE_KEY])) return {};
  const { deal, flags, marks } = finished;
  // The list of a race is the rival's.
  if (marks.includes('race') && (deal.kind === 'learn' || flags.words !== undefined)) return {};
  const before = readSchedule(remembered[SCHEDULE_KEY]);
  const afterOtherMode = flags.words === undefined ? afterBuiltInWords : afterOwnWords;
  const after = deal.kind === 'learn' ? afterLesson(before, deal, finished) : afterOtherMode(before, finished);
  return after === before ? {} : { [SCHEDULE_KEY]: after };
}

function shortcutTo(label: string, list: StoredList, today: string): Shortcut {
  const cards = Object.values(list.cards).filter(({ gone }) => !gone);
  const due = dueCount(list, today);
  const unseen = (list.size ?? 0) - cards.length;
  const [next] = cards.map((card) => card.due).sort();
  const parts = [
    due > 0 && `${countOf(due, 'word')} due`,
    unseen > 0 && (due > 0 ? `${unseen} new` : countOf(unseen, 'new word')),
    due === 0 && next && `next due ${inDays(daysBetween(today, next))}`,
  ];
  return {
    label,
    about: parts.filter(Boolean).join(', ') || 'not begun',
    mode: 'learn',
    flags: list.flags,
    isDue: due > 0,
  };
}

/** Those with words due first, then the most lately played. */
export function shortcuts(memory: GameMemory, today: string): Shortcut[] {
  const { lists, missed } = readSchedule(memory.recall(SCHEDULE_KEY));
  const { [MISSED_LIST]: builtIn = { flags: {}, used: today, cards: {} }, ...own } = lists;
  const size = Object.keys(missed).length;
  return [
    ...Object.values(own)
      .sort((a, b) => daysBetween(a.used, b.used))
      // A file that was noted in another mode, and then turned out to be a moved list, is offered once.
      .filter(
        (list, _, all) =>
          list.size !== undefined || !all.some((other) => other !== list && isSameFile(other.flags, list.flags)),
      )
      .map((list) => shortcutTo(basename(String(list.flags.words)), list, today)),
    ...(size > 0 ? [shortcutTo('Missed words', { ...builtIn, size }, today)] : []),
  ]
    .sort((a, b) => Number(b.isDue) - Number(a.isDue))
    .slice(0, MOST_OFFERED);
}
