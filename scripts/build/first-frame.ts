/** Finds the modules that a command's first frame uses, by running the compiled library as far as that frame. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';

/** Each game takes one of these as its first move. */
const OPENING_MOVES = 'start\nhint\n';
const ENVIRONMENT = { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8', ARCADE_SOUND: 'off' };

// The next two run in a process of their own, so they can use nothing else from this file.

function startAsAtTerminal(): void {
  require('node:tty').isatty = (): boolean => true;
  process.stdin.setRawMode = () => process.stdin;
  require(process.argv[1]);
}

function reportAtFirstFrame(): void {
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
  setImmediate(() => {
    require('node:fs').writeFileSync(3, JSON.stringify(Object.keys(require.cache)));
    process.exit();
  });
}

/** Gives what the process wrote to each descriptor. */
function run(steps: (() => void)[], args: string[], env: NodeJS.ProcessEnv, input = ''): (string | null)[] {
  const script = steps.map((step) => `(${step})();`).join('');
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

function modulesUsed(command: string, env: NodeJS.ProcessEnv, flags: string[] = []): string[] {
  const report = run([reportAtFirstFrame, startAsAtTerminal], command === 'menu' ? [] : [command, ...flags], env)[3];
  return (JSON.parse(report ?? '') as string[]).map((file) =>
    relative('dist', file).replaceAll(sep, '/').replace(/\.js$/, '.ts'),
  );
}

/** Gives a player results, unfinished games, a daily, and a league with a friend in it. */
function makeRegular(games: readonly string[], player: NodeJS.ProcessEnv, friend: NodeJS.ProcessEnv): void {
  const finished = `${OPENING_MOVES}resign\n`;
  for (const game of games) run([startAsAtTerminal], [game, '--plain'], player, `${finished}start\n${OPENING_MOVES}`);
  for (const env of [player, friend]) run([startAsAtTerminal], ['daily', games[0], '--plain'], env, finished);
  run([], ['league', 'add', run([], ['daily', '--share'], friend)[1] ?? ''], player);
}

/** For the menu and each game: what the usual first frames use. Any other has to wait for the rest to be read. */
export function firstFrameModules(games: readonly string[]): [command: string, modules: Set<string>][] {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-build-'));
  const [newcomer, regular, friend] = ['new', 'regular', 'friend'].map((name) => ({ ARCADE_HOME: join(folder, name) }));
  try {
    makeRegular(games, regular, friend);
    return ['menu', ...games].map((command) => {
      const used = [
        modulesUsed(command, newcomer),
        modulesUsed(command, { ...newcomer, ARCADE_GRAPHICS: 'emoji' }, ['--seed', '1']),
        modulesUsed(command, { ...regular, TERM: 'xterm-kitty' }),
      ];
      return [command, new Set(used.flat())];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
