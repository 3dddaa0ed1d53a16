/** How the duel's computer players fare against each other, and how long they keep the screen waiting. */
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { swapNames } from '../../class/match3/board/cells';
import { chooseSwap, SKILLS, type Skill } from '../../class/match3/duel/computer';
import { dealBoardForTwo, duelOn } from '../../class/match3/duel/deal';
import { Duel } from '../../class/match3/duel/duel';
import { Random } from '../../class/random';
import { scratchFolder } from '../../test/support/command';

const GREEDY = { level: 0, slips: 0, refills: 0 };
/** Between equals, the share is then within a point of the truth 19 times in 20. */
const GAMES = { unequal: 2000, equal: 10_000, timed: 20 };

/** 1 if the first seat wins, 0 if it loses, and a half for a draw. */
function play(skills: readonly Skill[], seed: string): number {
  const random = new Random(`bench ${seed}`);
  const duel = new Duel(duelOn(dealBoardForTwo({ seed }, random)));
  for (let earned = 0; duel.status === 'playing';) {
    const { turn } = duel.seats;
    const swap = chooseSwap(duel.position, skills[turn], random, duel.outlook, earned);
    duel.play(`swap ${swapNames(swap).join(' ')}`);
    earned = duel.seats.turn === turn ? earned + 1 : 0;
  }
  return (Math.sign(duel.seats.scores[0] - duel.seats.scores[1]) + 1) / 2;
}

function share(games: number, outcome: (seed: string, index: number) => number): string {
  const total = Array.from({ length: games }, (_, index) => outcome(`${index}`, index)).reduce((a, b) => a + b);
  return `${((100 * total) / games).toFixed(1)}% of ${games}`;
}

const beats = (one: Skill, other: Skill): string =>
  share(GAMES.unequal, (seed, index) => (index % 2 ? play([one, other], seed) : 1 - play([other, one], seed)));

/** The longest that the screen waits for the computer. Each game has a fresh process, with nothing compiled yet. */
function blocks(mode: string): [string, string][] {
  const outfile = join(scratchFolder(), 'duel-turns.js');
  buildSync({ entryPoints: [join(__dirname, 'duel-turns.ts')], outfile, bundle: true, platform: 'node' });
  const games = Array.from(
    { length: GAMES.timed },
    (_, seed) =>
      JSON.parse(execFileSync(process.execPath, [outfile, mode, `${seed}`], { encoding: 'utf8' })) as Record<
        string,
        number[]
      >,
  );
  return ['slices', 'moves'].map((part) => {
    const times = games.flatMap((game) => game[part]).sort((a, b) => a - b);
    const figures = [0.5, 0.99, 1].map((place) => `${times[Math.floor(place * (times.length - 1))].toFixed(1)} ms`);
    return [`level 5 in a ${mode}, ${part}: median / 99th / worst`, figures.join(' / ')];
  });
}

export async function measure(): Promise<[string, string][]> {
  return [
    ...['duel', 'quest'].flatMap(blocks),
    ...SKILLS.slice(1).map((skill, i): [string, string] => [`level ${i + 2} beats ${i + 1}`, beats(skill, SKILLS[i])]),
    ['level 5 beats greedy', beats(SKILLS[4], GREEDY)],
    ...SKILLS.map((skill, index): [string, string] => [
      `the first seat wins between two of level ${index + 1}`,
      share(GAMES.equal, (seed) => play([skill, skill], seed)),
    ]),
  ];
}
