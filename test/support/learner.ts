/** A player of `learn` whose memory and calendar are in hand, with no disk and no clock. */
import type { LearnDeal } from '../../class/anagram/deal';
import { Playthrough } from '../../class/playthrough';
import { Random } from '../../class/random';
import { scramble } from '../../src/games/scramble';
import { entryOf, Memory } from '../../src/store/memory';
import { addDays } from '../../src/text/days';
import { testArcade } from './memory-terminal';

export class Learner {
  today = '2027-01-01';
  hour = '12:00';
  readonly warnings: string[] = [];
  readonly memory = new Memory(testArcade().player.store, 'scramble', false);
  private rounds = 0;

  get now(): string {
    return `${this.today}T${this.hour}:00.000+00:00`;
  }

  wait(days: number): void {
    this.today = addDays(this.today, days);
  }

  deal(text?: string, path = '/lists/spanish.txt', mode = 'learn'): LearnDeal {
    const [flags, files] = text === undefined ? [{}, {}] : [{ words: path }, { words: { name: path, text } }];
    const warn = (message: string): void => void this.warnings.push(message);
    const dealer = scramble.dealer({ mode, flags, files, sample: false, untimed: true, history: () => this, warn });
    return dealer(this.today, new Random(this.today)) as LearnDeal;
  }

  /** Plays a game to its end. A word that `knows` denies is passed the first time, and 'hint' asks for one first. */
  play(
    text: string | undefined,
    knows: (word: string) => boolean | 'hint' = () => true,
    path = '/lists/spanish.txt',
    mode = 'learn',
  ) {
    const deal = this.deal(text, path, mode);
    const game = new Playthrough(scramble.engine(deal));
    const asked = new Set<string>();
    while (game.status === 'playing') {
      const { clue, letters } = game.view();
      const word = deal.words.find((word) => (letters ? word.orders[0] === letters : word.clue === clue))?.word ?? '';
      const answer = asked.has(word) || knows(word);
      if (answer === 'hint') game.play('hint');
      game.play(answer ? `guess ${word}` : 'pass');
      asked.add(word);
    }
    const flags: Record<string, string> = text === undefined ? {} : { words: path };
    const notes = scramble.progress({
      deal,
      view: () => game.view(),
      status: game.status,
      marks: [],
      flags,
      events: [],
    });
    const round = `round${this.rounds++}`;
    this.memory.add(notes.map(([key, value]) => entryOf(round, key, JSON.parse(JSON.stringify(value)), this.now)));
    return { deal, view: game.view() };
  }
}

const LEVELS = { known: 1, middling: 0.75, hard: 0.3 };

/** On how many of 30 days each kind of word is asked, on average. The learner plays a round whenever one is called for. */
export function simulateMonth(wordsEach = 10): Record<keyof typeof LEVELS, number> {
  const random = new Random('learner');
  const kinds = Object.keys(LEVELS) as (keyof typeof LEVELS)[];
  const words = new Map(
    Array.from({ length: kinds.length * wordsEach }, (_, index) => [
      `WORD${String.fromCharCode(65 + (index % 26), 65 + Math.floor(index / 26))}`,
      kinds[index % kinds.length],
    ]),
  );
  const text = [...words.keys()].map((word, index) => `${word}\tmeaning ${index}`).join('\n');
  const learner = new Learner();
  const asked = { known: 0, middling: 0, hard: 0 };
  for (let day = 0; day < 30; day++, learner.wait(1)) {
    if (!learner.deal(text).words.some(({ isNew, isDue }) => isNew || isDue)) continue;
    learner.play(text, (word) => {
      const kind = words.get(word) ?? 'hard';
      asked[kind] += 1 / wordsEach;
      return random.below(100) < 100 * LEVELS[kind];
    });
  }
  return asked;
}
