/** Deals `jumble`: a finale, and a word from each of six steps of difficulty to carry its letters. */
import { USUAL, type Entry, type JumbleDeal } from '../../../class/anagram/deal';
import { dealWord } from '../../../class/anagram/orders';
import { Random } from '../../../class/random';
import { daysBetween } from '../../text/days';
import { FIRST_DAILY } from './stars';
import { answersIn, isOffensive, JUMBLE_STEPS, type Answers } from './word-data';

const FINALE_POINTS = 3;
/**
 * The words are parted into sets, and the daily spends a month on each in turn, in a new order every time round. So a
 * word is back after 12 × 31 + 1 days at the soonest, and no day needs to know of more than its own month.
 */
const SETS = 13;
const DAYS_A_SET = 31;
const MOST_TRIES = 200;

interface Puzzle {
  readonly finale: Entry;
  readonly words: readonly Entry[];
  readonly rings: readonly number[][];
}

/** Where `letters` lie in `word`, each in a place of its own, if it has them all. */
function placesOf(letters: readonly string[], word: string): number[] | undefined {
  const places: number[] = [];
  for (const letter of letters) {
    let place = word.indexOf(letter);
    if (places.includes(place)) place = word.indexOf(letter, place + 1);
    if (place < 0) return undefined;
    places.push(place);
  }
  return places.sort((a, b) => a - b);
}

/** Shares out the finale's letters, one or two to a step, and takes the first word of each step that has its share. */
function tryToHide(finale: Entry, steps: readonly Entry[][], random: Random): Puzzle | undefined {
  const letters = random.shuffled([...finale.word]);
  const words: Entry[] = [];
  const rings: number[][] = [];
  for (const step of steps) {
    const share = letters.splice(0, Math.floor(letters.length / (JUMBLE_STEPS - words.length)));
    const entry = step.find(
      ({ word }) => word.includes(share[0]) && placesOf(share, word) && !finale.word.includes(word),
    );
    if (!entry) return undefined;
    words.push(entry);
    rings.push(placesOf(share, entry.word) ?? []);
  }
  return { finale, words, rings };
}

/** Puzzles from one set, no two of which share a word. A finale whose letters the words left cannot carry is passed over. */
function* puzzlesOf(set: number, random: Random): Generator<Puzzle> {
  const shuffledSet = (answers: Answers): Entry[] =>
    random.shuffled(
      Array.from({ length: Math.ceil((answers.length - set) / SETS) }, (_, index) => answers.at(index * SETS + set)),
    );
  const steps = Array.from({ length: JUMBLE_STEPS }, (_, step) => shuffledSet(answersIn(`step-${step + 1}`)));
  for (const finale of shuffledSet(answersIn('finales'))) {
    let puzzle: Puzzle | undefined;
    for (let tries = 0; !puzzle && tries < MOST_TRIES; tries++) puzzle = tryToHide(finale, steps, random);
    if (!puzzle) continue;
    puzzle.words.forEach((entry, step) => steps[step].splice(steps[step].indexOf(entry), 1));
    yield puzzle;
  }
}

function dailyPuzzle(date: string): Puzzle {
  const day = daysBetween(FIRST_DAILY, date);
  const month = Math.floor(day / DAYS_A_SET);
  const random = new Random(`jumble month ${month}`);
  // A month that runs out of words is dealt again, for all its days alike.
  for (;;) {
    const puzzles = [...puzzlesOf(month % SETS, random)];
    if (puzzles.length >= DAYS_A_SET) return puzzles[day % DAYS_A_SET];
  }
}

export function dealJumble(random: Random, daily?: string): JumbleDeal {
  const [{ finale, words, rings }] = daily ? [dailyPuzzle(daily)] : puzzlesOf(random.below(SETS), random);
  const { maxStrikes, maxPasses, maxHints } = USUAL;
  return {
    kind: 'jumble',
    words: [
      ...words.map((entry) => dealWord(entry, random, isOffensive)),
      { ...dealWord(finale, random, isOffensive), clueIsFree: true },
    ],
    maxHints,
    timeMs: null,
    maxStrikes,
    maxPasses,
    passMs: 0,
    rings,
    finalePoints: FINALE_POINTS,
  };
}
