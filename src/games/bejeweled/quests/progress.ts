/** How far the player has come, worked out from the wins in the game's memory. */
import { chapterOfQuest, QUESTS, questsIn, WINS_TO_GO_ON } from '../../../../class/match3/quests/list';
import type { GameMemory, MemoryNote } from '../../../contract/memory';

export const MOST_STARS = 3;
const NUMBERS = QUESTS.map((_, index) => index + 1);
const keyFor = (number: number): string => `quest ${number}`;

export const noteOfWin = (number: number, stars: number): MemoryNote => [keyFor(number), stars];

export class QuestProgress {
  private readonly best = new Map<string, number>();
  private readonly wins = new Map<string, number>();

  constructor(memory: GameMemory) {
    for (const { key, value } of memory.recall(...NUMBERS.map(keyFor))) {
      if (value !== 1 && value !== 2 && value !== MOST_STARS) continue;
      this.best.set(key, Math.max(value, this.best.get(key) ?? 0));
      this.wins.set(key, (this.wins.get(key) ?? 0) + 1);
    }
  }

  /** The first open quest that is not won, from `first` on and then from the start. */
  next(first = 1): number | undefined {
    const waiting = NUMBERS.filter((number) => this.stars(number) === 0 && this.isOpen(chapterOfQuest(number)));
    return waiting.find((number) => number >= first) ?? waiting.at(0);
  }

  /** Gives 0 for a quest that is not won. */
  stars(number: number): number {
    return this.best.get(keyFor(number)) ?? 0;
  }

  isWonOnce(number: number): boolean {
    return this.wins.get(keyFor(number)) === 1;
  }

  starsIn(chapter?: number): number {
    return (chapter === undefined ? NUMBERS : questsIn(chapter)).reduce((sum, number) => sum + this.stars(number), 0);
  }

  wonIn(chapter?: number): number {
    return (chapter === undefined ? NUMBERS : questsIn(chapter)).filter((number) => this.stars(number) > 0).length;
  }

  isOpen(chapter: number): boolean {
    return chapter === 0 || this.wonIn(chapter - 1) >= WINS_TO_GO_ON;
  }

  isFinished(chapter: number): boolean {
    return questsIn(chapter).every((number) => this.stars(number) > 0);
  }
}
