// Runs commands of the built arcade with pipes in memory. See `throughPipes` for why it is a thread.
const { join } = require('node:path');
const { Readable, Writable } = require('node:stream');
const { workerData } = require('node:worker_threads');

const built = (path) => require(join(__dirname, '..', '..', 'dist', path));
const { systemClock } = built('class/terminal/process-terminal');
const { runCli } = built('src/cli');
const { loadGames } = built('src/games');
const { Player } = built('src/player/player');

async function run({ args, input, env }) {
  const result = { status: undefined, stdout: '', stderr: '' };
  const exitTasks = new Set();
  const into = (name) =>
    new Writable({
      decodeStrings: false,
      write(text, _encoding, done) {
        if (result.status === undefined) result[name] += text;
        done();
      },
    });
  const terminal = {
    env,
    input: Readable.from([Buffer.from(input)], { objectMode: false }),
    output: into('stdout'),
    errors: into('stderr'),
    hasKeyboard: false,
    hasScreen: false,
    size: { width: 80, height: 24 },
    setRawMode() {},
    onResize() {},
    atExit: (task) => (exitTasks.add(task), () => exitTasks.delete(task)),
    exit(status) {
      for (const task of [...exitTasks].reverse()) if (exitTasks.delete(task)) task();
      result.status ??= status;
    },
  };
  const folders = { data: env.ARCADE_HOME, config: env.ARCADE_HOME };
  const player = new Player({ terminal, clock: systemClock, folders, random: Math.random });
  await runCli(player, { games: loadGames, library: () => built('src') }, args);
  terminal.exit(0);
  return result;
}

const { port, answered } = workerData;
port.on('message', async (request) => {
  port.postMessage(await run(request));
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});
