/** Plays the real program in a pseudo-terminal that answers as kitty does, and makes docs/arcade.gif of what it sends. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ARCADE, playJson, removeScratchFolders, ROOT } from '../../test/support/command';
import { KEY, keysForSwap } from '../../test/support/keys';
import { Probe } from '../bench/probe';
import { COLS, ROWS, toGif, type Take } from './gif';

/** Keys, and how long to watch after them. What happens during steps marked `unseen` is cut. */
type Step = readonly [keys: string, ms: number, unseen?: 'unseen'];

const SEED = ['--seed', 'film'];
const FRAME_END = '\x1b[?2026l';

async function film(args: readonly string[], steps: readonly Step[]): Promise<Take> {
  const probe = new Probe(
    [...ARCADE, ...args],
    { ARCADE_SOUND: 'on', PATH: '' },
    { look: 'kitty', cols: COLS, rows: ROWS },
  );
  const take: { at: number; bytes: string }[] = [];
  let beganAt = Infinity;
  let pending = '';
  probe.watcher = (data) => {
    pending += data;
    // A frame with pictures may come in several reads, and is shown whole.
    if (pending.lastIndexOf('\x1b[?2026h') > pending.lastIndexOf(FRAME_END)) return;
    take.push({ at: Math.max(0, performance.now() - beganAt), bytes: pending });
    pending = '';
  };
  await probe.sees(FRAME_END);
  for (const [keys, ms, unseen] of steps) {
    if (!unseen) beganAt = Math.min(beganAt, performance.now());
    probe.send(keys);
    await sleep(ms);
  }
  probe.watcher = undefined;
  take.push({ at: performance.now() - beganAt, bytes: '' });
  await probe.stop();
  return take;
}

/** Follows the solver, and shows the three swaps in a row that score most. */
function bejeweled(): Promise<Take> {
  const args = ['bejeweled', ...SEED];
  const moves: string[] = [];
  while (moves.length < 30)
    moves.push(
      `swap ${playJson(args, [...moves, 'hint'])
        .at(-1)
        .events[0].swap.join(' ')}`,
    );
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
  const takes = [await bejeweled(), await scramble(), await simon()];
  writeFileSync(join(ROOT, 'docs', 'arcade.gif'), await toGif(takes));
}

void main().finally(removeScratchFolders);
