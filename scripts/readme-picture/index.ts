/** Makes docs/arcade.gif: a race in a room, and then each game. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARCADE, playJson, removeScratchFolders, ROOT } from '../../test/support/command';
import { emulator } from '../../test/support/emulated-terminal';
import { KEY, keysForSwap } from '../../test/support/keys';
import { Probe } from '../bench/probe';
import { film, type Step } from './film';
import { COLS, ROWS, toGif, type Take } from './gif';

const SEED = ['--seed', 'film'];

function solverSwaps(args: readonly string[], count: number): string[] {
  const moves: string[] = [];
  while (moves.length < count)
    moves.push(
      `swap ${playJson(args, [...moves, 'hint'])
        .at(-1)
        .events[0].swap.join(' ')}`,
    );
  return moves;
}

function invitationIn(shown: string): string {
  const screen = emulator(COLS, ROWS);
  screen._core._writeBuffer.writeSync(shown);
  const lines = Array.from({ length: ROWS }, (_, row) => screen.buffer.active.getLine(row)?.translateToString());
  return /arcade join (\S+)/.exec(lines.join('\n'))?.[1] ?? '';
}

/** The host follows the solver, and passes three friends who take the first swap that they see. */
async function room(): Promise<Take> {
  const args = ['bejeweled', '--mode', 'sprint', ...SEED];
  const hasty: string[] = [];
  while (hasty.length < 12) hasty.push(playJson(args, hasty).at(-1).moves[0]);
  const friends: Probe[] = [];
  const say = (friend: number, move: string): void => friends[friend].send(`${JSON.stringify({ move })}\r`);
  const arrivals = ['Otter', 'Heron', 'Lynx'].map((name, friend): Step => [
    (shown) => {
      friends.push(new Probe([...ARCADE, 'join', invitationIn(shown), '--name', name, '--json']));
      say(friend, 'ready');
    },
    700,
  ]);
  const made = [0, 0, 0];
  const others = (...who: number[]): Step => [() => who.forEach((friend) => say(friend, hasty[made[friend]++])), 300];
  const race = solverSwaps(args, 3).flatMap((move): Step[] => [
    others(0, 1, 2),
    others(0, 1),
    others(0),
    [keysForSwap(move), 1300],
  ]);
  const host = ['host', ...args, '--name', 'Fox', '--listen', '127.0.0.1'];
  const take = await film(host, [['', 1500, 'unseen'], ...arrivals, ['', 800], [KEY.enter, 3600], ...race]);
  await Promise.all(friends.map((friend) => friend.stop()));
  return take;
}

/** Follows the solver, and shows the three swaps in a row that score most. */
function bejeweled(): Promise<Take> {
  const args = ['bejeweled', ...SEED];
  const moves = solverSwaps(args, 30);
  const states = playJson(args, moves);
  const gains = states.slice(3).map(({ score }, index) => score - states[index].score);
  const first = gains.indexOf(Math.max(...gains));
  const shown = moves.slice(first, first + 3).flatMap((move, index): Step[] => {
    const keys = keysForSwap(move);
    const effects = states[first + index + 1].events.length - 1;
    return [
      [keys.slice(0, -KEY.up.length), 350],
      [keys.slice(-KEY.up.length), 400 + 700 * effects],
    ];
  });
  return film(args, [[moves.slice(0, first).map(keysForSwap).join(''), 5000, 'unseen'], ['', 400], ...shown]);
}

function scramble(): Promise<Take> {
  const args = ['scramble', ...SEED, '--difficulty', 'medium'];
  const [first, second]: string[] = playJson(args, ['pass', 'pass'])
    .slice(1)
    .map(({ events }) => events.find((event: { word?: string }) => event.word).word);
  return film(args, [
    [first + KEY.enter, 1500, 'unseen'],
    ['', 400],
    [' ', 800],
    ...[...second].map((letter): Step => [letter, 170]),
    [KEY.enter, 1400],
  ]);
}

function simon(): Promise<Take> {
  const [opening] = playJson(['simon', ...SEED])[0].events[0].colors;
  const sequence: string[] = playJson(['simon', ...SEED], [`press ${opening}`])[1].events.at(-1).colors;
  const keys = sequence.map((color) => color[0]);
  // The first steps also outlast the notice that there is no sound player here.
  return film(
    ['simon', ...SEED],
    [
      [' ', 3000, 'unseen'],
      [keys[0], 2500, 'unseen'],
      [keys[0], 350],
      [keys[1], 2700],
    ],
  );
}

async function main(): Promise<void> {
  const takes = [await room(), await bejeweled(), await scramble(), await simon()];
  writeFileSync(join(ROOT, 'docs', 'arcade.gif'), await toGif(takes));
}

void main().finally(removeScratchFolders);
