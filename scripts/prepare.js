// npm runs this after `npm install`, before `npm pack`, and for `npx arcade` or an install from git.
// In those last two cases nothing may be installed yet, so it first fetches what the build needs.
const { execFileSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const run = (...args) => execFileSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });

if (!existsSync(join(root, 'node_modules', 'typescript'))) {
  run(
    process.env.npm_execpath,
    'ci',
    '--ignore-scripts',
    '--include=dev',
    '--global=false',
    '--dry-run=false',
    `--prefix=${root}`,
  );
}
run(join(__dirname, 'build.js'), '--if-stale');
