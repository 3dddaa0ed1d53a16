// Builds a checkout. npm runs this after `npm install`, before `npm pack` and for an install from git, and
// bin/arcade.js does when it finds no build. Nothing may be installed yet, so it first fetches what the build needs.
const { execFileSync, execSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { devDependencies } = require('../package.json');

const root = join(__dirname, '..');
const options = { cwd: root, stdio: ['ignore', 2, 2] };
const canBuild = () => Object.keys(devDependencies).every((name) => existsSync(join(root, 'node_modules', name)));
const install = (flags) =>
  execSync(`npm ci ${flags} --ignore-scripts --no-audit --no-fund --global=false --dry-run=false --prefix=.`, options);

const lacksTools = !canBuild();
if (lacksTools) install('--include=dev');
execFileSync(process.execPath, [join(__dirname, 'build.js'), '--if-stale'], options);
// `npm ci --omit=dev` gets a build, and then only the packages that it asked for.
if (lacksTools && /^(ci|install)$/.test(process.env.npm_command) && process.env.NODE_ENV === 'production')
  install('--omit=dev');
