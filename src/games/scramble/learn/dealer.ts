/** Deals a round of `learn`: the words that are due, then new ones. */
import { basename } from 'node:path';
import type { Entry, FirstTry, LearnDeal, LearnWord } from '../../../../class/anagram/deal';
import { withAnagramsFrom } from '../../../../class/anagram/options';
import { dealWord } from '../../../../class/anagram/orders';
import type { Random } from '../../../../class/random';
import type { Dealer, DealRequest } from '../../../contract/game';
import { daysBetween } from '../../../text/days';
import { ownEntry } from '../lists/entries';
import type { ListedWord } from '../lists/word-list';
import { COMMANDS, QUESTIONS } from '../speech';
import { answersIn, isOffensive, plainClueFor } from '../word-data';
import { isWellKnown, reviewed, studyDay, type Card } from './cards';
import { listId } from './notes';
import { Schedule } from './schedule';

const ROUND = { words: 15, gap: 3, hintsEach: 3 };
/** How many hard words a player begins with, who has no list and has missed none. */
const FIRST_WORDS = 5;

type Cards = ReadonlyMap<string, Card>;

function builtInList({ missed }: Schedule, random: Random): { name: string; words: ListedWord[] } {
  const words = [...missed].map(([word, clue]) => ({ word, clue }));
  if (words.length > 0) return { name: 'those that you have missed', words };
  const hardest = answersIn('step-6');
  const places = random.shuffled(Array.from({ length: hardest.length }, (_, place) => place)).slice(0, FIRST_WORDS);
  return {
    name: 'the hard ones, as you have missed none yet',
    words: places.map((place) => hardest.at(place)).map(({ word, clue = '' }) => ({ word, clue })),
  };
}

function learnWord(entry: Entry, card: Card | undefined, today: string, random: Random): LearnWord {
  const addDays = (firstTry: FirstTry): number => Math.max(0, daysBetween(today, reviewed(card, firstTry, today).due));
  return {
    ...dealWord(entry, random, isOffensive),
    clueIsFree: true,
    isNew: !card,
    isDue: card !== undefined && card.due <= today,
    // Without its letters to go by, plain mode would take a word such as QUIT for the command.
    hasTiles: !entry.clue || !isWellKnown(card) || [...COMMANDS, ...QUESTIONS].includes(entry.word.toLowerCase()),
    days: { right: addDays('right'), helped: addDays('helped'), missed: addDays('missed') },
  };
}

/** The longest overdue first, and new words in the list's own order. With neither, those that are due soonest. */
function planRound(words: readonly ListedWord[], cards: Cards, today: string) {
  const waitOf = ({ word }: ListedWord): number => daysBetween(today, cards.get(word)?.due ?? today);
  const seen = words.filter(({ word }) => cards.get(word)).sort((a, b) => waitOf(a) - waitOf(b));
  const due = seen.filter((word) => waitOf(word) <= 0);
  const unseen = words.filter(({ word }) => !cards.get(word));
  const isExtra = due.length + unseen.length === 0;
  const reviews = (isExtra ? seen : due).slice(0, ROUND.words);
  const fresh = unseen.slice(0, ROUND.words - reviews.length);
  const next = seen.at(Math.max(due.length, reviews.length));
  const left = {
    due: Math.max(0, due.length - reviews.length),
    unseen: unseen.length - fresh.length,
    nextIn: next ? waitOf(next) : null,
  };
  return { reviews, fresh, left };
}

/** `own` is the list given with --words. The schedule is read for each deal, as the round before has changed it. */
export function learnDealer({ flags, history }: DealRequest, own?: readonly ListedWord[]): Dealer<LearnDeal> {
  return (_seed, random) => {
    const { now, memory } = history();
    const today = studyDay(now);
    const schedule = new Schedule(memory);
    const { name, words } = own ? { name: basename(String(flags.words)), words: own } : builtInList(schedule, random);
    const id = listId(flags);
    const { cards, shared } = schedule.cardsFor(flags, words);
    const { reviews, fresh, left } = planRound(words, cards, today);
    const chosen = [...random.shuffled(reviews), ...random.shuffled(fresh)].map(({ word, clue }) =>
      ownEntry({ word, clue: (!own && plainClueFor(word)) || clue }),
    );
    const spellings = words.map(({ word }) => word);
    const gone = [...(schedule.lists.get(id)?.words.keys() ?? [])].filter((word) => !cards.has(word));
    return {
      kind: 'learn',
      words: withAnagramsFrom(spellings, chosen).map((entry) => learnWord(entry, cards.get(entry.word), today, random)),
      maxHints: ROUND.hintsEach * chosen.length,
      timeMs: null,
      gap: ROUND.gap,
      list: { id, name, size: words.length, ...left, gone, shared },
    };
  };
}
