/** Plays Simon in a terminal the way a person does: by watching the lights. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { completeDeal, PADS } from '../../class/simon';
import { recordText } from '../../src/store/record';
import { scratchFolder } from './command';
import { startArcade } from './memory-terminal';
import { spawnArcade } from './pseudo-terminal';

export const GAME_OVER = 'Game Over, Press Any Key to Restart';

/** 'grb' as green, red and blue. */
export function colorsOf(letters) {
  return [...letters].map((letter) => PADS.find((pad) => pad[0] === letter));
}

/** A data folder with a saved game that has reached the round of `letters`. */
export function homeWithGameAt(letters, rules = {}) {
  const opening = colorsOf(letters);
  const deal = completeDeal({ ...rules, opening });
  const presses = opening.flatMap((_, length) => opening.slice(0, length));
  const header = { id: 'saved', game: 'simon', mode: deal.mode, seed: '', marks: [], flags: {}, deal };
  const ARCADE_HOME = scratchFolder();
  mkdirSync(join(ARCADE_HOME, 'saves'));
  writeFileSync(
    join(ARCADE_HOME, 'saves', `simon_${deal.mode}.jsonl`),
    recordText({ header, log: presses.map((color) => ({ at: 0, move: `press ${color}` })) }),
  );
  return { ARCADE_HOME };
}

export function litPad(text) {
  return /[▶>] [GRYB] {2}(\w+) [◀<]/.exec(text)?.[1];
}

export function keysFor(colors) {
  return colors.map((color) => color[0]).join('');
}

export function otherThan(color) {
  return PADS.find((pad) => pad !== color);
}

/** Starts Simon, and keeps a `story` of each change of the hub and the lights: `{ hub, lit, at }`. */
export async function startSimon(args = [], options = {}, start = startArcade) {
  const terminal = start(['simon', ...args], options);
  const story = [];
  terminal.watchers.add(() => {
    const { text } = terminal;
    const hub = /(?<=[│┃|] +)(Watch|Your turn|Right!|Wrong!|Last|Longest)/.exec(text)?.[0];
    const lit = litPad(text);
    if (hub !== story.at(-1)?.hub || lit !== story.at(-1)?.lit) story.push({ hub, lit, at: terminal.now() });
  });
  await terminal.waitFor('Press any key');

  /** Waits for a whole playback, under `hub`, and gives the colours that lit. */
  async function watch(hub = 'Watch', then = /turn/) {
    const from = story.length - (story.at(-1)?.hub === hub ? 1 : 0);
    await terminal.waitFor(hub);
    await terminal.waitFor(then);
    const seen = story.slice(from).filter((moment) => moment.hub === hub);
    return seen.flatMap(({ lit }) => lit ?? []);
  }

  /** Presses a key to start or continue, and watches. */
  function begin(key = 'x') {
    terminal.send(key);
    return watch();
  }

  /** The game takes no key to restart in its first moments, and nothing on the screen says when those are over. */
  async function restart(key) {
    for (terminal.send(key); await terminal.pass(50), terminal.text.includes('to Restart'); terminal.send(key))
      await terminal.pass(200);
  }

  return Object.assign(terminal, { story, watch, begin, restart });
}

/** The same with the built program, which can start a sound player. */
export function spawnSimon(args, options) {
  return startSimon(args, options, spawnArcade);
}
