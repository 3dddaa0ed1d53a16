/** Does what the README tells a newcomer to do, in a fresh clone of the last commit, under each npm that is named. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { removeScratchFolders, ROOT, scratchFolder } from '../test/support/command';

/** What `npm run` puts in the environment would point the inner npm back at this checkout. */
const OUTSIDE = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_(local_)?prefix|package|lifecycle|execpath|command)|INIT_CWD)/i.test(name),
  ),
);

function check(version: string): void {
  const [tools, clone] = [scratchFolder(), scratchFolder()];
  const env = {
    ...OUTSIDE,
    ARCADE_HOME: scratchFolder(),
    PATH: [join(tools, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  };
  const run = (command: string, args: string[], cwd = clone): string => {
    const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8', input: '' });
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /EBADENGINE|does not support Node/);
    return stdout;
  };

  run('npm', ['install', '--prefix', tools, '--no-audit', '--no-fund', `npm@${version}`], tools);
  assert.match(run('npm', ['--version']), new RegExp(`^${version}\\b`));
  run('git', ['-c', 'core.autocrlf=true', 'clone', '--quiet', ROOT, clone]);
  const began = Date.now();
  for (const game of ['scramble', 'bejeweled', 'simon'])
    assert.match(run('npx', ['--yes', 'arcade', game, '--json']), /"status":"playing"/);
  console.log(
    `npm ${version}: a fresh clone played all three games within ${Math.round((Date.now() - began) / 1000)} s`,
  );
  assert.doesNotMatch(run('git', ['ls-files', '--eol', 'src']), /w\/crlf/);

  if (process.argv.includes('--test')) {
    run('npm', ['ci']);
    console.log(`npm ${version}, Node ${process.versions.node}: ${/\d+ passing.*/.exec(run('npm', ['test']))?.[0]}`);
  }
  if (!process.argv.includes('--omit-dev')) return;
  run('git', ['clean', '-xdfq']);
  run('npm', ['ci', '--omit=dev']);
  assert.match(run('node', ['bin/arcade.js', 'simon', '--json']), /"status":"playing"/);
  assert.ok(!existsSync(join(clone, 'node_modules', 'esbuild')), 'the tools of the build were left installed');
  console.log(`npm ${version}: it plays after npm ci --omit=dev too`);
}

try {
  for (const version of process.argv.slice(2).filter((arg) => !arg.startsWith('-'))) check(version);
} finally {
  removeScratchFolders();
}
