/** Plays Simon in a terminal the way a person does: by watching the lights. */
import { PADS } from '../../class/simon';
import { startArcade } from './terminal';

export const GAME_OVER = 'Game Over, Press Any Key to Restart';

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
export async function startSimon(args = [], options = {}) {
  const terminal = startArcade(['simon', ...args], options);
  const story = [];
  terminal.pty.onData(() => {
    const at = performance.now();
    terminal.emulator.write('', () => {
      const { text } = terminal;
      const hub = /(?<=[│|] +)(Watch|Your turn|. Right|Wrong!|Last|Longest)/.exec(text)?.[0];
      const lit = litPad(text);
      if (hub !== story.at(-1)?.hub || lit !== story.at(-1)?.lit) story.push({ hub, lit, at });
    });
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

  /** Watches and repeats until `level` has been shown, and gives its sequence. */
  async function reach(level) {
    for (;;) {
      const colors = await watch();
      if (colors.length >= level) return colors;
      terminal.send(keysFor(colors));
    }
  }

  return Object.assign(terminal, { story, watch, reach });
}
