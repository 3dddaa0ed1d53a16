// Builds dist/: the library with its types, the derived data, and the `arcade` command as one bundle.
// --if-stale leaves out each step whose inputs have not changed; --watch builds again after every change.
const { execFileSync } = require('node:child_process');
const { existsSync, mkdirSync, readdirSync, rmSync, statSync, watch, writeFileSync } = require('node:fs');
const { join } = require('node:path');
require('ts-node/register');
const { bundle } = require('./build/bundle');
const { inlineModules } = require('./build/inline-modules');
const { removePrivateTypes } = require('./build/types');
const { bundleUnpacker, UNPACKER } = require('./build/unpacker');

process.chdir(join(__dirname, '..'));

const STAMPS = join('node_modules', '.cache', 'terminal-arcade');
const WORDS = 'dist/data/words';
const ART = 'dist/data/art';
const LOOPS = 'class/pictures/loops';
const UNPACKER_SOURCE = ['scripts/words/unpack', 'src/games/scramble/lists/unpack', 'scripts/build', 'package.json'];
const SOURCE = ['class', 'src', 'tsconfig.json', 'package.json'];

function run(program, ...args) {
  execFileSync(process.execPath, [require.resolve(program), ...args], { stdio: 'inherit' });
}

async function compileLibrary() {
  for (const folder of ['class', 'src']) rmSync(join('dist', folder), { recursive: true, force: true });
  run('typescript/bin/tsc');
  removePrivateTypes();
  await inlineModules();
}

function deriveWords() {
  // In a process of its own, so that --watch sees changes to the scripts.
  run('./words', WORDS);
}

function drawArt() {
  run('ts-node/dist/bin', 'scripts/art/index.ts', ART);
}

function compileLoops() {
  const flags = ['--runtime', 'stub', '--optimize', '--noAssert'];
  run('assemblyscript/bin/asc.js', `${LOOPS}/index.ts`, '--outFile', `${ART}/loops.wasm`, ...flags);
}

const STEPS = [
  { name: 'loops', inputs: [LOOPS, 'package.json'], output: `${ART}/loops.wasm`, build: compileLoops },
  { name: 'art', inputs: ['scripts/art', 'package.json'], output: ART, build: drawArt },
  { name: 'words', inputs: ['scripts/words', 'package.json'], output: WORDS, build: deriveWords },
  { name: 'unpacker', inputs: UNPACKER_SOURCE, output: UNPACKER, build: bundleUnpacker },
  { name: 'library', inputs: SOURCE, output: 'dist/src/index.js', build: compileLibrary },
  { name: 'bundle', inputs: [...SOURCE, 'scripts/build'], output: 'dist/arcade.js', build: bundle },
];

function lastChange(path) {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

async function build(onlyStale) {
  mkdirSync(STAMPS, { recursive: true });
  for (const { name, inputs, output, build } of STEPS) {
    const stamp = join(STAMPS, name);
    const fresh =
      existsSync(output) && existsSync(stamp) && inputs.every((input) => lastChange(input) < lastChange(stamp));
    if (onlyStale && fresh) continue;
    rmSync(stamp, { force: true });
    await build();
    writeFileSync(stamp, '');
  }
}

function keepBuilding() {
  let queue = Promise.resolve();
  let settling;
  const rebuild = () => {
    queue = queue
      .then(() => build(true))
      .then(
        () => console.log('Built. Watching for changes.'),
        () => console.log('The build failed. Watching for changes.'),
      );
  };
  for (const input of new Set(STEPS.flatMap(({ inputs }) => inputs))) {
    watch(input, { recursive: true }, () => {
      clearTimeout(settling);
      settling = setTimeout(rebuild, 100);
    });
  }
  rebuild();
}

if (process.argv.includes('--watch')) keepBuilding();
else {
  build(process.argv.includes('--if-stale')).catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
