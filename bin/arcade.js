#!/usr/bin/env node
// Runs the bundled command through V8's code cache, which spares most of the compiling. Any doubt about a cache means no cache.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const { Script } = require('node:vm');

const CACHE_AFTER_MS = 250;
const MOST_BYTES = 8 * 1024 * 1024;
const PIECE_BYTES = 64 * 1024;
const LENGTH_DIGITS = 8;
const LATER = 'later:';

const dist = path.join(__dirname, '..', 'dist');
const bundle = path.join(dist, 'arcade.js');

/** Beside the bundle if that can be written, else in the user's own cache folder. */
function cachePaths(name) {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const userCache = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && `${HOME}/.cache`);
  return [`${dist}/cache/${name}.bin`, ...(userCache ? [`${userCache}/terminal-arcade/${name}.bin`] : [])];
}

/** Fresh memory is slow to touch, so the bundle and then its cache are read into the same. */
const memory = Buffer.allocUnsafeSlow(MOST_BYTES);

function withFile(file, use) {
  const descriptor = fs.openSync(file, 'r');
  try {
    const next = (length, at = 0) => memory.subarray(at, at + fs.readSync(descriptor, memory, at, length));
    return use(next);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** V8 checks little and crashes on damaged data, so the file holds a stamp, a length and the data twice, and all must agree. */
function readCache(file, stamp) {
  try {
    return withFile(file, (next) => {
      if (!next(stamp.length).equals(stamp)) return undefined;
      const data = next(Number(next(LENGTH_DIGITS).toString('latin1')));
      for (let at = 0; at < data.length; at += PIECE_BYTES)
        if (!next(PIECE_BYTES, data.length).equals(data.subarray(at, at + PIECE_BYTES))) return undefined;
      return data.length > 0 ? data : undefined;
    });
  } catch {
    return undefined;
  }
}

function writeCache(file, stamp, data) {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, Buffer.concat([stamp, Buffer.from(`${data.length}`.padEnd(LENGTH_DIGITS)), data, data]));
    return true;
  } catch {
    return false;
  }
}

/** Runs one of the build's scripts, and gives what it exports. */
function runCached(file, cacheName, requireFor) {
  const source = withFile(file, (next) => next(MOST_BYTES).toString('latin1'));
  // A script's first line holds a hash of the rest.
  const stamp = Buffer.from(`${process.version} ${process.arch} ${source.slice(0, source.indexOf('\n'))}\n`);
  const files = cachePaths(cacheName);
  const cachedData = files.reduce((found, file) => found ?? readCache(file, stamp), undefined);
  const script = new Script(source, { filename: file, cachedData });
  if (process.stdout.isTTY && (!cachedData || script.cachedDataRejected)) {
    const write = () => files.some((file) => writeCache(file, stamp, script.createCachedData()));
    // A first part keeps just what its frame has run. Any other script waits until the pictures are up too.
    const hasFirstFrame = () => cacheName.endsWith('-first') && process.stdin.isRaw;
    setImmediate(() => (hasFirstFrame() ? write() : setTimeout(write, CACHE_AFTER_MS).unref()));
  }
  const result = {};
  script.runInThisContext()(requireFor, dist, result);
  return result.exports;
}

/** A later part is read only when one of its exports is first used. See scripts/build/split.ts. */
function runInParts(command) {
  const runPart = (part) => runCached(`${dist}/parts/${command}-${part}.js`, `${command}-${part}`, requireFor);
  const loaders = {};
  const take = (id) => {
    const [part, file] = id.split(':');
    return (loaders[part] ??= (part === 'first' ? first : runPart(part)).loaders())[file]();
  };
  // The first use of any name loads the module, which then takes the proxy's place.
  const standIn = (id) => {
    const names = Object.create(new Proxy({}, { get: (_, name) => Object.setPrototypeOf(names, take(id))[name] }));
    return names;
  };
  const requireFor = (id) => {
    if (id.startsWith(LATER)) return standIn(id.slice(LATER.length));
    return id.endsWith('.ts') ? take(id) : require(id);
  };
  const first = runPart('first');
  first.main();
}

function run() {
  // A cache holds the functions that have run, and each command runs its own.
  const command = /^[a-z]{1,16}$/.test(process.argv[2] ?? '') ? process.argv[2] : 'menu';
  if (fs.existsSync(`${dist}/parts/${command}-first.js`)) runInParts(command);
  else runCached(bundle, command, require);
}

/** npm 12 runs no `prepare` script for `npx arcade`, so a fresh clone builds itself here. */
function buildCheckout() {
  const prepare = path.join(__dirname, '..', 'scripts', 'prepare.js');
  console.error('arcade: installing and building. This happens once, and takes about a minute.');
  require('node:child_process').spawnSync(process.execPath, [prepare], { stdio: ['ignore', 2, 2] });
  return fs.existsSync(bundle);
}

if (!fs.existsSync(bundle) && !buildCheckout()) {
  console.error('arcade: the build failed. Run "npm install" in its folder to see why.');
  process.exitCode = 1;
} else if (process.env.CONSOLE_VERBOSITY?.toLowerCase() === 'debug') {
  // Node maps stack traces back to the source only for files that it loads itself.
  process.setSourceMapsEnabled(true);
  require(bundle);
} else run();
