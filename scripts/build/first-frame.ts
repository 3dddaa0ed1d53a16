/** Finds the modules that a command needs as it starts, by running the compiled library. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import type { Environment } from '../../class/terminal/terminal';

/** Each game takes one of these as its first move. */
const OPENING_MOVES = 'start\nhint\n';
/** This PATH has no program that plays sound, so the build is silent. */
const ENVIRONMENT = { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8', PATH: resolve('dist/parts') };
/** Long enough for the renderer to stop waiting for the terminal's answers, and draw its pictures. */
const PICTURES_UP_MS = 250;

export interface Needed {
  /** For the usual first frame. */
  readonly first: ReadonlySet<string>;
  /** For its pictures and sound, and for other common first frames. */
  readonly second: ReadonlySet<string>;
}

// The next two run in a process of their own, so they can use nothing else from this file.

function startAsAtTerminal(): void {
  require('node:tty').isatty = (): boolean => true;
  process.stdin.setRawMode = () => process.stdin;
  // A build must not depend on which daily is today's, or on midnight.
  require('./class/terminal/process-terminal').systemClock.date = (): Date => new Date(2027, 0, 4, 12);
  require(process.argv[1]);
}

function reportModules(afterMs: number): void {
  const { prototype } = require('node:module');
  const load = prototype.require;
  // One of our modules is loaded only when something is taken from it, as it will be once the bundle is split.
  prototype.require = function (this: NodeJS.Module, id: string): unknown {
    if (!id.startsWith('.') || !this.filename.startsWith(process.cwd())) return load.call(this, id);
    const real = (): new () => object => load.call(this, id);
    return new Proxy(class {}, {
      get: (_, name) => Reflect.get(real(), name),
      construct: (_, args) => Reflect.construct(real(), args),
    });
  };
  // The arcade exits when its input ends, so it gets input that never does.
  Object.defineProperty(process, 'stdin', { value: new (require('node:stream').PassThrough)() });
  const report = (): void => {
    require('node:fs').writeFileSync(3, JSON.stringify(Object.keys(require.cache)));
    process.exit();
  };
  setImmediate(() => (afterMs > 0 ? setTimeout(report, afterMs) : report()));
}

/** Gives what the process wrote to each descriptor. `prelude` is code to run before the command. */
function run(args: string[], env: Environment, { input = '', prelude = '' } = {}): (string | null)[] {
  const script = `${prelude};(${startAsAtTerminal})();`;
  const { status, output } = spawnSync(process.execPath, ['-e', script, resolve('dist/src/main.js'), ...args], {
    cwd: 'dist',
    env: { ...ENVIRONMENT, ...env },
    input,
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`"arcade ${args.join(' ')}" failed.`);
  return output;
}

function modulesUsed(args: string[], env: Environment, afterMs = 0): string[] {
  const report = run(args, env, { prelude: `(${reportModules})(${afterMs})` })[3];
  return (JSON.parse(report ?? '') as string[]).map((file) =>
    relative('dist', file).replaceAll(sep, '/').replace(/\.js$/, '.ts'),
  );
}

/** Gives a player a daily, and a league with a friend in it. */
function joinLeague(game: string, player: Environment, friend: Environment): void {
  for (const env of [player, friend]) run(['daily', game, '--plain'], env, { input: `${OPENING_MOVES}resign\n` });
  run(['league', 'add', run(['daily', '--share'], friend)[1] ?? '', '--plain'], player);
}

/** For the menu and each game. */
export function firstFrameModules(games: readonly string[]): [command: string, needed: Needed][] {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-build-'));
  const [newcomer, regular, member, friend] = [0, 1, 2, 3].map((at) => ({ ARCADE_HOME: join(folder, `${at}`) }));
  try {
    for (const game of games)
      run([game, '--plain'], regular, { input: `${OPENING_MOVES}resign\nstart\n${OPENING_MOVES}` });
    joinLeague(games[0], member, friend);
    return ['menu', ...games].map((command) => {
      const [bare, flagged] = command === 'menu' ? [[], []] : [[command], [command, '--seed', '1']];
      const first = [modulesUsed(flagged, newcomer), modulesUsed(bare, regular)];
      const second = [
        modulesUsed(bare, { ...member, ARCADE_GRAPHICS: 'emoji' }),
        ...['blocks', 'kitty', 'sixel'].map((look) =>
          modulesUsed(bare, { ...regular, ARCADE_GRAPHICS: look }, PICTURES_UP_MS),
        ),
      ];
      return [command, { first: new Set(first.flat()), second: new Set(second.flat()) }];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
