/** Finds the modules that a command's first frame uses, by running the compiled library as far as that frame. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';

/** Has saves and results, which take more code to read than an empty folder. */
const RETURNING_PLAYER = 'test/release/04a6338/home';

/** Runs in a process of its own, so it can use nothing else from this file. */
function printModulesUsed(): void {
  const { prototype } = require('node:module');
  const load = prototype.require;
  // A module is then loaded only when something is taken from it. A class, which has no names to take, cannot wait.
  prototype.require = function (this: NodeJS.Module, id: string): unknown {
    if (!id.startsWith('.') || !this.filename.startsWith(process.cwd())) return load.call(this, id);
    const real = (): new () => object => load.call(this, id);
    return new Proxy(class {}, {
      get: (_, name) => Reflect.get(real(), name),
      construct: (_, args) => Reflect.construct(real(), args),
    });
  };
  require('node:tty').isatty = (): boolean => true;
  process.stdin.setRawMode = () => process.stdin;
  setImmediate(() => {
    require('node:fs').writeFileSync(3, JSON.stringify(Object.keys(require.cache)));
    process.exit();
  });
  require(process.argv[1]);
}

function modulesUsed(command: string, home: string): string[] {
  const { output } = spawnSync(
    process.execPath,
    ['-e', `(${printModulesUsed})()`, resolve('dist/src/main.js'), ...(command === 'menu' ? [] : [command])],
    {
      cwd: 'dist',
      env: { ARCADE_HOME: home, TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' },
      stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
      encoding: 'utf8',
    },
  );
  if (!output[3]) throw new Error(`"arcade ${command}" ended before its first frame.`);
  return (JSON.parse(output[3]) as string[]).map((file) =>
    relative('dist', file).replaceAll(sep, '/').replace(/\.js$/, '.ts'),
  );
}

export function firstFrameModules(command: string): Set<string> {
  const home = mkdtempSync(join(tmpdir(), 'arcade-build-'));
  try {
    const whenNew = modulesUsed(command, home);
    cpSync(RETURNING_PLAYER, home, { recursive: true });
    return new Set([...whenNew, ...modulesUsed(command, home)]);
  } finally {
    rmSync(home, { recursive: true });
  }
}
