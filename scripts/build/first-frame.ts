/** Finds the modules that a command's first frame uses, by running the compiled library as far as that frame. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';

/** Each game takes one of these as its first move. */
const OPENING_MOVES = 'start\nhint\n';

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

/** Gives what the process wrote to descriptor 3. */
function run(steps: (() => void)[], args: string[], home: string, input = ''): string {
  const script = steps.map((step) => `(${step})();`).join('');
  const { status, output } = spawnSync(process.execPath, ['-e', script, resolve('dist/src/main.js'), ...args], {
    cwd: 'dist',
    env: { ARCADE_HOME: home, TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8', ARCADE_SOUND: 'off' },
    input,
    stdio: ['pipe', 'ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`"arcade ${args.join(' ')}" failed.`);
  return output[3] ?? '';
}

function modulesUsed(command: string, home: string): string[] {
  const report = run([reportAtFirstFrame, startAsAtTerminal], command === 'menu' ? [] : [command], home);
  return (JSON.parse(report) as string[]).map((file) =>
    relative('dist', file).replaceAll(sep, '/').replace(/\.js$/, '.ts'),
  );
}

/** For the menu and each game: what a new player's first frame uses, and that of one who has results and saves. */
export function firstFrameModules(games: readonly string[]): [command: string, modules: Set<string>][] {
  const commands = ['menu', ...games];
  const home = mkdtempSync(join(tmpdir(), 'arcade-build-'));
  try {
    const whenNew = commands.map((command) => modulesUsed(command, join(home, command)));
    for (const game of games)
      run([startAsAtTerminal], [game, '--plain'], home, `${OPENING_MOVES}resign\nstart\n${OPENING_MOVES}`);
    return commands.map((command, index) => [command, new Set([...whenNew[index], ...modulesUsed(command, home)])]);
  } finally {
    rmSync(home, { recursive: true });
  }
}
