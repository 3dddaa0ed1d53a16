/** Prints the time of each move of one game against the strongest computer, in a fresh process as on the screen. */
import { readFileSync } from 'node:fs';
import { Bejeweled } from '../../class/bejeweled';
import { makeDeal } from '../../class/match3/deal';
import { SKILLS } from '../../class/match3/duel/computer';
import { dealBoardForTwo, duelOn } from '../../class/match3/duel/deal';
import { Duel } from '../../class/match3/duel/duel';
import { QUESTS } from '../../class/match3/quests/list';
import { Random } from '../../class/random';
import { rehearsal } from '../../src/games/bejeweled/duel/rehearsal';

const FRAME_MS = 16;

/** The milliseconds that this thread has run for. Linux brings the count up to date as the thread sleeps. */
async function threadTime(): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
  return Number(readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[0]) / 1e6;
}

/** Time spent waiting for a busy processor is left out. */
async function timed(work: () => unknown): Promise<number> {
  const began = await threadTime();
  work();
  return (await threadTime()) - began;
}

async function main(mode: string, seed: string): Promise<void> {
  const random = new Random(seed);
  const duel = mode === 'duel' ? duelOn(dealBoardForTwo({ seed }, random), SKILLS.length) : undefined;
  const deal = duel ?? makeDeal({ quest: QUESTS.length, seed });
  const game = duel ? new Duel(duel) : new Bejeweled(deal);
  const [slices, moves, pending] = [[] as number[], [] as number[], rehearsal(deal)];
  for (let isDone = false; !isDone;) slices.push(await timed(() => (isDone = pending.next().done === true)));
  while (game.status === 'playing') moves.push(await timed(() => game.play(random.pick(game.moves()))));
  console.log(JSON.stringify({ slices, moves }));
}

void main(process.argv[2], process.argv[3]);
