/** A full room on loopback. The players all run in this process, and the host in another. */
import { spawn, execFileSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type ClientChannel } from 'ssh2';
import { Bejeweled } from '../../class/bejeweled';
import { makeDeal } from '../../class/match3/deal';
import { packageVersion } from '../../class/package-info';
import { SUBSYSTEM } from '../../src/features/rooms/ssh/library';
import { ARCADE, environment, ROOT } from '../../test/support/command';

const SECONDS = 10;
const SERVE = [
  ...ARCADE.slice(1),
  ...'serve bejeweled --mode sprint --seed 1 --json --listen 127.0.0.1 --port 0'.split(' '),
];
/** Passes each line to everyone, and does nothing else. */
const RELAY = `
  const { Server, utils } = require('./dist/data/ssh2.js'), all = [];
  const server = new Server({ hostKeys: [utils.generateKeyPairSync('ed25519').private] }, (client) => {
    client.setNoDelay(true);
    client.on('error', () => {}).on('authentication', (attempt) => attempt.accept());
    client.on('session', (accept) => accept().on('subsystem', (accept) => {
      const channel = accept();
      all.push(channel.on('data', (data) => all.forEach((other) => other.write(data))));
    }));
  }).listen(0, '127.0.0.1', () => console.log(JSON.stringify({ port: server.address().port, secret: 'relay' })));`;

interface Host {
  readonly child: ChildProcess;
  connect(
    open: (client: Client, opened: (error: unknown, channel: ClientChannel) => void) => void,
  ): Promise<ClientChannel>;
}

async function withHost<Result>(args: string[], use: (host: Host) => Promise<Result>): Promise<Result> {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: environment(), stdio: ['ignore', 'pipe', 'inherit'] });
  const clients: Client[] = [];
  try {
    const { port, secret } = JSON.parse((await once(createInterface(child.stdout), 'line'))[0]);
    return await use({
      child,
      async connect(open) {
        const client = new Client().connect({ host: '127.0.0.1', port, username: secret, authHandler: ['none'] });
        clients.push(client.setNoDelay(true));
        await once(client, 'ready');
        client.on('error', () => undefined);
        return new Promise((resolve, reject) =>
          open(client, (error, channel) => (error ? reject(error) : resolve(channel))),
        );
      },
    });
  } finally {
    for (const client of clients) client.destroy();
    child.kill();
  }
}

const megabytes = ({ child }: Host): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`])) / 1024;
const percentile = (times: number[], part: number): number =>
  times.sort((a, b) => a - b)[Math.floor(part * (times.length - 1))];
const newGame = (): Bejeweled => new Bejeweled(makeDeal({ mode: 'sprint', seed: '1' }));

/** Each of `players` acts once a second, and they are spread evenly over it. */
function everySecond<Player>(
  players: Player[],
  act: (player: Player, seat: number, second: number) => unknown,
): Promise<unknown> {
  const began = performance.now();
  return Promise.all(
    players.map(async (player, seat) => {
      for (let second = 0; second < SECONDS; second++) {
        await sleep(began + (second + seat / players.length) * 1000 - performance.now());
        await act(player, seat, second);
      }
    }),
  );
}

async function swapTimes(host: Host, isRoom: boolean): Promise<{ times: number[]; memory: number }> {
  const times: number[] = [];
  let seated = isRoom ? 0 : 32;
  const sentAt: number[] = [];
  const players: { send(message: object): void; game: Bejeweled }[] = [];
  for (let seat = 0; seat < 32; seat++) {
    const channel = await host.connect((client, opened) => client.subsys(SUBSYSTEM, opened));
    createInterface(channel).on('line', (line) => {
      const { type, log } = JSON.parse(line);
      if (type === 'match') seated++;
      if (type === 'move' && log !== seat) times.push(performance.now() - sentAt[log]);
    });
    players.push({ send: (message) => channel.write(`${JSON.stringify(message)}\n`), game: newGame() });
    players[seat].send({ type: 'hello', version: packageVersion(), name: `P${seat}`, visit: `${seat}`, watch: false });
  }
  for (const { send } of players) send({ type: 'ready', ready: true });
  do await sleep(500);
  while (seated < 32);
  await everySecond(players, ({ send, game }, log, index) => {
    const [move] = game.moves();
    game.play(move);
    sentAt[log] = performance.now();
    send({ type: 'move', match: 1, index, at: 0, move, log });
  });
  await sleep(1000);
  if (times.length !== 32 * 31 * SECONDS) throw new Error(`Only ${times.length} swaps arrived.`);
  return { times, memory: megabytes(host) };
}

/** The keys that make a swap, from wherever the cursor is. */
function keysFor(move: string): string {
  const [col, row] = [move.charCodeAt(5) - 97, Number(move[6]) - 1];
  return `${'\x1b[A\x1b[D'.repeat(7)}${'\x1b[B'.repeat(row)}${'\x1b[C'.repeat(col)}${move[5] === move[8] ? 's' : 'd'}`;
}

/** Each guest swaps, and presses ? while the gems fall. The time is until the help arrives. */
async function guestTimes(host: Host): Promise<{ times: number[]; each: number }> {
  const times: number[] = [];
  const before = megabytes(host);
  const guests = [];
  for (let seat = 0; seat < 16; seat++) {
    const env = { ARCADE_GRAPHICS: 'blocks' };
    const channel = await host.connect((client, opened) =>
      client.shell({ term: 'xterm-256color', cols: 80, rows: 24 }, { env }, opened),
    );
    const guest = { channel, game: newGame(), askedAt: 0 };
    channel.setEncoding('utf8').on('data', (text: string) => {
      if (!guest.askedAt || !text.includes('How to play')) return;
      times.push(performance.now() - guest.askedAt);
      guest.askedAt = 0;
      channel.write('\r');
    });
    await once(channel, 'data');
    channel.write(`G${seat}\r`);
    guests.push(guest);
  }
  await sleep(1000);
  for (const { channel } of guests) channel.write('\r');
  await sleep(4500);
  await everySecond(guests, async (guest) => {
    const [move] = guest.game.moves();
    guest.game.play(move);
    guest.channel.write(keysFor(move));
    await sleep(400);
    guest.askedAt = performance.now();
    guest.channel.write('?');
  });
  await sleep(500);
  return { times, each: (megabytes(host) - before) / guests.length };
}

export async function measure(): Promise<[string, string][]> {
  const room = await withHost(SERVE, (host) => swapTimes(host, true));
  const relay = await withHost(['-e', RELAY], (host) => swapTimes(host, false));
  const guests = await withHost(SERVE, guestTimes);
  const compared = (part: number): string => {
    const [own, bare] = [room, relay].map(({ times }) => percentile(times, part));
    return `${own.toFixed(1)} ms, ${(own / bare).toFixed(2)}x a bare relay`;
  };
  return [
    ['32 players: a swap reaches the others, median', compared(0.5)],
    ['32 players: the same, 99th percentile', compared(0.99)],
    ['32 players: the host', `${room.memory.toFixed(0)} MB`],
    [
      '16 ssh guests: a key is painted, 95th percentile',
      `${percentile(guests.times, 0.95).toFixed(1)} ms, of ${guests.times.length} keys`,
    ],
    ['16 ssh guests: each adds', `${guests.each.toFixed(1)} MB`],
  ];
}
