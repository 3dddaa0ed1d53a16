/** How the duel's computer players fare against each other. */
import { swapNames } from '../../class/match3/board/cells';
import { chooseSwap, SKILLS, type Skill } from '../../class/match3/duel/computer';
import { dealBoardForTwo, duelOn } from '../../class/match3/duel/deal';
import { Duel } from '../../class/match3/duel/duel';
import { Random } from '../../class/random';

const GREEDY = { slips: 0, refills: 0 };
const thinking: number[] = [];

/** 1 if the first seat wins, 0 if it loses, and a half for a draw. */
function play(skills: readonly Skill[], seed: string): number {
  const random = new Random(`bench ${seed}`);
  const duel = new Duel(duelOn(dealBoardForTwo({ seed }, random)));
  while (duel.status === 'playing') {
    const [skill, began] = [skills[duel.seats.turn], performance.now()];
    const swap = chooseSwap(duel.position, skill, random, duel.hasReply);
    if (skill === SKILLS.at(-1)) thinking.push(performance.now() - began);
    duel.play(`swap ${swapNames(swap).join(' ')}`);
  }
  return (Math.sign(duel.seats.scores[0] - duel.seats.scores[1]) + 1) / 2;
}

function share(games: number, outcome: (seed: string, index: number) => number): string {
  const total = Array.from({ length: games }, (_, index) => outcome(`${index}`, index)).reduce((a, b) => a + b);
  return `${((100 * total) / games).toFixed(1)}% of ${games}`;
}

const beats = (one: Skill, other: Skill): string =>
  share(400, (seed, index) => (index % 2 ? play([one, other], seed) : 1 - play([other, one], seed)));

export async function measure(): Promise<[string, string][]> {
  const rows: [string, string][] = [
    ...SKILLS.slice(1).map((skill, i): [string, string] => [`level ${i + 2} beats ${i + 1}`, beats(skill, SKILLS[i])]),
    ['level 5 beats greedy', beats(SKILLS[4], GREEDY)],
    ...SKILLS.map((skill, index): [string, string] => [
      `the first seat wins between two of level ${index + 1}`,
      share(2000, (seed) => play([skill, skill], seed)),
    ]),
  ];
  thinking.sort((a, b) => a - b);
  const at = (part: number): string => thinking[Math.floor(part * (thinking.length - 1))].toFixed(1);
  return [...rows, ['level 5 thinks, median and 99th percentile', `${at(0.5)} ms, ${at(0.99)} ms`]];
}
