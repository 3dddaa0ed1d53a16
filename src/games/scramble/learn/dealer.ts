/** Deals a round of `learn`: the words that are due, then new ones. */
import { basename } from 'node:path';
import type { Entry, FirstTry, LearnDeal, LearnWord } from '../../../../class/anagram/deal';
import { dealWord } from '../../../../class/anagram/orders';
import type { Random } from '../../../../class/random';
import type { Flags } from '../../../contract/flags';
import type { Dealer, DealRequest } from '../../../contract/game';
import { daysBetween } from '../../../text/days';
import { UserError } from '../../../user-error';
import { MOST } from '../check-deal';
import { entriesFor, type WordList } from '../lists/entries';
import type { ListedWord } from '../lists/listed-words';
import { ROUND_WORDS } from '../options';
import { COMMANDS, QUESTIONS } from '../speech';
import { LANGUAGES, type Language } from '../../../text/languages';
import { answersIn, courseIn, isOffensive, languageOf, plainClueFor } from '../word-data';
import { isRecalled, reviewed, studyDay, type Card } from './cards';
import { listId, namesList } from './notes';
import { Schedule } from './schedule';
import { mostMissed } from './study';

const ROUND = { gap: 3, hintsEach: 3 };
/** How many hard words a player begins with, who has no list and has missed none. */
const FIRST_WORDS = 5;

type Cards = ReadonlyMap<string, Card>;

function builtInList(language: Language, { missed }: Schedule, random: Random): WordList & { name: string } {
  const spelling = 'usual';
  if (language !== 'en')
    return { name: `the ${LANGUAGES[language]} course`, words: courseIn(language), spelling, isForeign: true };
  const words = [...missed].map(([word, clue]) => ({ word, clue }));
  if (words.length > 0) return { name: 'those that you have missed', words, spelling };
  const hardest = answersIn('step-6');
  const places = random.shuffled(Array.from({ length: hardest.length }, (_, place) => place)).slice(0, FIRST_WORDS);
  return {
    name: 'the hard ones, as you have missed none yet',
    words: places.map((place) => hardest.at(place)).map(({ word, clue = '' }) => ({ word, clue })),
    spelling,
  };
}

function learnWord(entry: Entry, card: Card | undefined, today: string, random: Random, language: Language): LearnWord {
  const addDays = (firstTry: FirstTry): number => Math.max(0, daysBetween(today, reviewed(card, firstTry, today).due));
  return {
    ...dealWord(entry, random, (text) => isOffensive(text, language)),
    clueIsFree: true,
    isNew: !card,
    isDue: card !== undefined && card.due <= today,
    // Without its letters to go by, plain mode would take a word such as QUIT for the command.
    hasTiles:
      !entry.clue || !isRecalled(card) || [...COMMANDS, ...QUESTIONS, 'typo'].includes(entry.word.toLowerCase()),
    days: { right: addDays('right'), helped: addDays('helped'), missed: addDays('missed') },
  };
}

function drillOf(seen: readonly ListedWord[], cards: Cards): ListedWord[] {
  const byWord = new Map(seen.map((listed) => [listed.word, listed]));
  const missed = mostMissed(cards).flatMap(([word]) => byWord.get(word) ?? []);
  if (missed.length === 0) throw new UserError('You have missed no word of this list, so there is nothing to drill.');
  return missed;
}

/** The longest overdue first, and new words in the list's own order. With neither, those that are due soonest. */
function planRound(words: readonly ListedWord[], cards: Cards, today: string, { count = ROUND_WORDS, drill }: Flags) {
  const waitOf = ({ word }: ListedWord): number => daysBetween(today, cards.get(word)?.due ?? today);
  const seen = words.filter(({ word }) => cards.get(word)).sort((a, b) => waitOf(a) - waitOf(b));
  const due = seen.filter((word) => waitOf(word) <= 0);
  const unseen = words.filter(({ word }) => !cards.get(word));
  const isExtra = due.length + unseen.length === 0;
  const reviews = (drill ? drillOf(seen, cards) : isExtra ? seen : due).slice(0, Number(count));
  const fresh = drill ? [] : unseen.slice(0, Number(count) - reviews.length);
  const asked = new Set(reviews);
  const next = seen.find((word) => !asked.has(word) && waitOf(word) > 0);
  const left = {
    due: due.filter((word) => !asked.has(word)).length,
    unseen: unseen.length - fresh.length,
    nextIn: next ? waitOf(next) : null,
  };
  return { reviews, fresh, left };
}

/** `own` is the list given with --words. The schedule is read for each deal, as the round before has changed it. */
export function learnDealer({ flags, history }: DealRequest, own?: WordList): Dealer<LearnDeal> {
  const language = languageOf(flags);
  return (_seed, random) => {
    const { now, memory } = history();
    const today = studyDay(now);
    const schedule = new Schedule(memory);
    const list = own ? { ...own, name: basename(String(flags.words)) } : builtInList(language, schedule, random);
    const { name, words, spelling } = list;
    const id = listId(flags);
    const { cards, shared } = schedule.cardsFor(flags, words);
    const { reviews, fresh, left } = planRound(words, cards, today, flags);
    const chosen = [...random.shuffled(reviews), ...random.shuffled(fresh)].map((listed) => ({
      ...listed,
      clue: (!namesList(flags) && plainClueFor(listed.word)) || listed.clue,
    }));
    const gone = [...(schedule.lists.get(id)?.words.keys() ?? [])].filter((word) => !cards.has(word));
    return {
      kind: 'learn',
      words: entriesFor(chosen, list).map((entry) => learnWord(entry, cards.get(entry.word), today, random, language)),
      maxHints: Math.min(MOST, ROUND.hintsEach * chosen.length),
      timeMs: null,
      gap: ROUND.gap,
      spelling,
      list: { id, name, size: words.length, ...left, gone, shared },
    };
  };
}
