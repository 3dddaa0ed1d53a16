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
import { quest as goal } from '../class/match3/goals/quest';
import { chapterOfQuest, QUESTS } from '../class/match3/quests/list';
import { rulesOfQuest } from '../class/match3/quests/quest';
import { Position } from '../class/match3/rules/position';
import { POLICIES } from '../class/match3/solver/policies';
import { Simulation } from '../class/match3/solver/simulation';
import { Random } from '../class/random';

const WANTED_WINS = [0.85, 0.65, 0.48, 0.33, 0.2];
const SPARE_SWAPS = 30;

/** The limit that each game would have needed, the least first. A game that is lost needs Infinity. */
function limitsNeeded(number: number, games: number): number[] {
  const rules = rulesOfQuest(QUESTS[number - 1], number);
  const swapLimit = (rules.swapLimit ?? 0) + SPARE_SWAPS;
  const random = new Random(`tuning ${number}`);
  return Array.from({ length: games }, () => {
    const mode = { rules: { ...rules, swapLimit }, goal };
    const position = Position.opening(mode, boardFor(rules, random), new Refill(random, rules.fruits));
    let needed = 0;
    while (position.status === 'playing') {
      needed = Math.max(needed, swapLimit - (position.swapsLeft ?? 0) + 1);
      position.play(POLICIES.greedy(position, random));
    }
    return position.status === 'won' ? needed : Infinity;
  }).sort((a, b) => a - b);
}

function suggest(number: number, games: number): string {
  const needed = limitsNeeded(number, games);
  const wanted = WANTED_WINS[chapterOfQuest(number)];
  const [limit, two, three] = [1, 1 / 2, 1 / 6].map((share) => needed[Math.floor(games * wanted * share)]);
  const ever = Math.round((100 * needed.filter(Number.isFinite).length) / games);
  if (limit === Infinity) return `none: greedy wins only ${ever}% with swaps to spare`;
  const forTwo = Math.max(2, limit - two);
  return `[${limit}, ${forTwo}, ${Math.max(forTwo + 2, limit - three)}]`;
}

function measure(quest: number, policy: 'greedy' | 'solver', games: number): string {
  if (games === 0) return '-';
  const simulation = new Simulation({ mode: 'quest', quest, policy, fruits: 7, seed: '1', maxMoves: Infinity });
  simulation.run(games, Infinity);
  return `${Math.round((100 * simulation.wins) / games)}% in ${simulation.medianMoves}`;
}

const [greedyGames = 200, solverGames = 20, ...chosen] = process.argv.slice(2).map(Number);
console.log('quest\tname\tswaps\tgreedy\tsolver\tsuggested');
for (const number of chosen.length > 0 ? chosen : QUESTS.map((_, index) => index + 1)) {
  const { name, swaps } = QUESTS[number - 1];
  const rates = [measure(number, 'greedy', greedyGames), measure(number, 'solver', solverGames)];
  console.log([number, name, swaps[0], ...rates, suggest(number, greedyGames)].join('\t'));
}
