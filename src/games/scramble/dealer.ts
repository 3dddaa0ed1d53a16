/** Chooses the words of a game, from the built-in answers or from the player's own list. */
import { USUAL, type Deal, type DealtWord, type Entry } from '../../../class/anagram/deal';
import { sortedLetters } from '../../../class/anagram/letters';
import { dealWord } from '../../../class/anagram/orders';
import { STARTER_WORDS } from '../../../class/anagram/starter-words';
import type { Random } from '../../../class/random';
import { UserError } from '../../user-error';
import type { Dealer, DealRequest } from '../../contract/game';
import { type Language } from '../../text/languages';
import {
  anagramsOf,
  answersIn,
  BANDS,
  isOffensive,
  languageOf,
  partByRarity,
  type Answers,
  type Band,
} from './word-data';
import { dealJumble } from './jumble';
import { choiceIn, hasChoice } from './lists/column-flags';
import type { WordList } from './lists/entries';

const learn = (): typeof import('./learn/dealer') => require('./learn/dealer');
const entries = (): typeof import('./lists/entries') => require('./lists/entries');
const wordList = (): typeof import('./lists/word-list') => require('./lists/word-list');

/** More words than anyone can type in the time. */
const TIMED = { count: 120, timeMs: 90_000, passMs: 5000 };
const TWIST = { timeMs: 120_000, shortest: 3, pointsFactor: 10 };
/** The part of a game that each band takes. Few players get past the first twenty words of `timed`. */
const SHARES = { classic: { easy: 0.4, medium: 0.4, hard: 0.2 }, timed: { easy: 0.15, medium: 0.45, hard: 0.4 } };

type Chooser = (count: number, random: Random) => Entry[];

/** One from each of `count` equal stretches of a file, so that they grow harder. It shuns anagrams of those `dealt`. */
function spreadOver(answers: Answers, wanted: number, random: Random, dealt: Set<string>): Entry[] {
  const count = Math.min(wanted, answers.length);
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [index, index + 1].map((edge) => Math.floor((edge * answers.length) / count));
    const drawn = random.below(to - from);
    for (let step = 0; ; step++) {
      const entry = answers.at(from + ((drawn + step) % (to - from)));
      const letters = sortedLetters(entry.word);
      if (dealt.has(letters) && step + 1 < to - from) continue;
      dealt.add(letters);
      return entry;
    }
  });
}

function oneFile(name: Band | 'twist', language: Language): Chooser {
  return (count, random) => spreadOver(answersIn(name, language), count, random, new Set());
}

function risingThroughBands(shares: Record<Band, number>, language: Language): Chooser {
  return (count, random) => {
    const dealt = new Set<string>();
    const sizes = BANDS.map((band) => answersIn(band, language).length);
    let wanted = count;
    return BANDS.flatMap((band, index) => {
      // In a very long game, a band makes up for what the harder ones lack.
      const inHarderBands = sizes.slice(index + 1).reduce((sum, size) => sum + size, 0);
      const share = Math.min(wanted, Math.max(Math.ceil(count * shares[band]), wanted - inHarderBands));
      const entries = spreadOver(answersIn(band, language), share, random, dealt);
      wanted -= entries.length;
      return entries;
    });
  };
}

function ownWords(list: WordList): Chooser {
  return (count, random) => {
    const chosen = random.shuffled(list.words).slice(0, count);
    return entries().entriesFor(
      chosen.sort((a, b) => a.word.length - b.word.length),
      list,
    );
  };
}

/** Adds the shorter words that hide in an answer. */
function withHiddenWords(entry: Entry): Entry {
  const selections = [...sortedLetters(entry.word)].reduce<string[]>(
    (parts, letter) => parts.flatMap((part) => [part, part + letter]),
    [''],
  );
  const hidden = [...new Set(selections)].filter((part) => part.length >= TWIST.shortest).flatMap(anagramsOf);
  return { ...entry, ...partByRarity(hidden.filter((word) => word.toUpperCase() !== entry.word)) };
}

function listOf({ flags, files, warn }: DealRequest): WordList | undefined {
  if (!files.words && hasChoice(flags))
    throw new UserError('--sheet, --word-column and --clue-column choose among the parts of a list: add --words FILE.');
  const builtIn = ['difficulty', 'language'].find((name) => flags[name]);
  if (files.words && builtIn)
    throw new UserError(`--${builtIn} chooses among the built-in words, so it cannot go with --words.`);
  return files.words && wordList().readWordList(files.words, warn, choiceIn(flags));
}

function chooserFor({ mode, flags, sample }: DealRequest): Chooser {
  const language = languageOf(flags);
  if (flags.difficulty) return oneFile(flags.difficulty as Band, language);
  if (sample && language === 'en')
    return (count) => STARTER_WORDS.slice(0, mode === 'twist' ? Math.min(count, 2) : count);
  if (mode === 'twist') return oneFile('twist', language);
  return risingThroughBands(mode === 'timed' ? SHARES.timed : SHARES.classic, language);
}

export function dealer(request: DealRequest): Dealer<Deal> {
  const { mode, flags, untimed } = request;
  if (mode === 'jumble') return (_seed, random) => dealJumble(random, request.daily);
  const list = listOf(request);
  if (mode === 'learn') return learn().learnDealer(request, list);
  const { maxHints } = USUAL;
  const language = languageOf(flags);
  const choose = list ? ownWords(list) : chooserFor(request);
  // Other languages ship no dictionary, so their rounds come with the hidden words.
  const findsHidden = mode === 'twist' && language === 'en';
  const count = Number(flags.count ?? (mode === 'timed' ? TIMED.count : USUAL.count));
  return (_seed, random) => {
    const words: DealtWord[] = choose(count, random).map((entry) =>
      dealWord(findsHidden ? withHiddenWords(entry) : entry, random, (text) => isOffensive(text, language)),
    );
    if (mode === 'twist') return { kind: 'twist', words, maxHints, ...TWIST, timeMs: untimed ? null : TWIST.timeMs };
    if (mode === 'timed')
      return {
        kind: 'scramble',
        words,
        maxStrikes: null,
        maxPasses: null,
        maxHints,
        timeMs: TIMED.timeMs,
        passMs: TIMED.passMs,
      };
    const maxStrikes = Number(flags.strikes ?? USUAL.maxStrikes);
    const maxPasses = Number(flags.passes ?? USUAL.maxPasses);
    return { kind: 'scramble', words, maxStrikes, maxPasses, maxHints, timeMs: null, passMs: 0 };
  };
}
