/**
 * Measures how hard the quests are, and suggests each one's swaps.
 *
 *   npx ts-node scripts/tune-quests.ts [GREEDY_GAMES [SOLVER_GAMES [QUEST...]]]
 *
 * Greedy plays with swaps to spare. The limit that is suggested is the one within which it wins as often as its chapter
 * should allow. Two stars take a game among its quicker half of those wins, and three among its quickest sixth.
 */
import { boardFor } from '../class/match3/deal';
import { Refill } from '../class/match3/board/refill';
import { quest as goal, starsFor, type QuestRules } from '../class/match3/goals/quest';
import { chapterOfQuest, QUESTS } from '../class/match3/quests/list';
import { rulesOfQuest } from '../class/match3/quests/quest';
import { Position } from '../class/match3/rules/position';
import { POLICIES, type PolicyName } from '../class/match3/solver/policies';
import { Random } from '../class/random';

const WANTED_WINS = [0.85, 0.68, 0.5, 0.37, 0.2];
const SPARE_SWAPS = 30;

interface Game {
  readonly swaps: number;
  /** 0 for a loss. */
  readonly stars: number;
  /** The least limit within which it would have been won, or Infinity for a loss. */
  readonly needed: number;
}

function play(number: number, policy: PolicyName, games: number, extraSwaps = 0): Game[] {
  const usual = rulesOfQuest(QUESTS[number - 1], number);
  const rules = { ...usual, swapLimit: (usual.swapLimit ?? 0) + extraSwaps };
  const random = new Random(`tuning ${number} ${extraSwaps}`);
  return Array.from({ length: games }, () => {
    const position = Position.opening({ rules, goal }, boardFor(rules, random), new Refill(random, rules.fruits));
    let needed = 0;
    while (position.status === 'playing') {
      needed = Math.max(needed, rules.swapLimit - (position.swapsLeft ?? 0) + 1);
      position.play(POLICIES[policy](position, random));
    }
    const { swaps } = position.tally;
    if (position.status !== 'won') return { swaps, stars: 0, needed: Infinity };
    return { swaps, stars: starsFor(rules.quest as QuestRules, position.swapsLeft ?? 0), needed };
  });
}

const sorted = (values: number[]): number[] => values.sort((a, b) => a - b);

function share(games: readonly Game[], stars: number): string {
  return games.length > 0
    ? `${Math.round((100 * games.filter((game) => game.stars >= stars).length) / games.length)}%`
    : '-';
}

function suggest(number: number, count: number): string {
  const games = play(number, 'greedy', count, SPARE_SWAPS);
  const needed = sorted(games.map((game) => game.needed));
  const wanted = WANTED_WINS[chapterOfQuest(number)];
  const [limit, two, three] = [1, 1 / 2, 1 / 6].map((part) => needed[Math.floor(count * wanted * part)]);
  if (limit === Infinity) return `none: greedy wins only ${share(games, 1)} with swaps to spare`;
  const forTwo = Math.max(2, limit - two);
  return `[${limit}, ${forTwo}, ${Math.max(forTwo + 2, limit - three)}]`;
}

const [greedyGames = 200, solverGames = 20, ...chosen] = process.argv.slice(2).map(Number);
console.log('quest\tname\tlimit\tgreedy wins\tin swaps\tsolver wins\twith 3 stars\tsuggested');
for (const number of chosen.length > 0 ? chosen : QUESTS.map((_, index) => index + 1)) {
  const { name, swaps } = QUESTS[number - 1];
  const [greedy, solver] = [play(number, 'greedy', greedyGames), play(number, 'solver', solverGames)];
  const wins = sorted(greedy.filter(({ stars }) => stars > 0).map((game) => game.swaps));
  const figures = [share(greedy, 1), wins[wins.length >> 1], share(solver, 1), share(solver, 3)];
  console.log([number, name, swaps[0], ...figures, suggest(number, greedyGames)].join('\t'));
}
