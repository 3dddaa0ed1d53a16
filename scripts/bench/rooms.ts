/** A full room on loopback. The players all run in this process, and the host in another. */
import { spawn, execFileSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type ClientChannel } from 'ssh2';
import { Bejeweled } from '../../class/bejeweled';
import { makeDeal, type Deal } from '../../class/match3/deal';
import { packageVersion } from '../../class/package-info';
import type { Message, ToPlayer } from '../../class/room/messages';
import { SUBSYSTEM } from '../../src/features/rooms/ssh/library';
import { ARCADE, environment, ROOT } from '../../test/support/command';
import { spawnArcade } from '../../test/support/pseudo-terminal';

const SECONDS = 10;
const DELAY_MS = 150;
const MATCHES = 200;
const SERVE = [
  ...ARCADE.slice(1),
  ...'serve bejeweled --mode sprint --seed 1 --json --listen 127.0.0.1 --port 0'.split(' '),
];
/** Runs a host's clock faster, or the countdowns of the matches would take ten minutes. */
const HURRY = `data:text/javascript,
  const [now, wait] = [process.uptime, setTimeout];
  process.uptime = () => now() * 30;
  globalThis.setTimeout = (action, ms = 0, ...rest) => wait(action, ms / 30, ...rest);`;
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
  readonly port: number;
  readonly invitation: string;
  connect(
    open: (client: Client, opened: (error: unknown, channel: ClientChannel) => void) => void,
  ): Promise<ClientChannel>;
}

async function withHost<Result>(args: string[], use: (host: Host) => Promise<Result>): Promise<Result> {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: environment(), stdio: ['ignore', 'pipe', 'inherit'] });
  const clients: Client[] = [];
  try {
    const { port, secret, invitation } = JSON.parse((await once(createInterface(child.stdout), 'line'))[0]);
    return await use({
      child,
      port,
      invitation,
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

/** A player who speaks the room's messages, and has no screen. */
async function enter(
  host: Host,
  name: string,
  onMessage: (message: ToPlayer) => void,
): Promise<(message: object) => void> {
  const channel = await host.connect((client, opened) => client.subsys(SUBSYSTEM, opened));
  const send = (message: object): void => void channel.write(`${JSON.stringify(message)}\n`);
  createInterface(channel).on('line', (line) => onMessage(JSON.parse(line)));
  send({ type: 'hello', version: packageVersion(), name, visit: name, watch: false });
  return send;
}

async function swapTimes(host: Host, isRoom: boolean): Promise<{ times: number[]; memory: number }> {
  const times: number[] = [];
  let seated = isRoom ? 0 : 32;
  const sentAt: number[] = [];
  const players: { send(message: object): void; game: Bejeweled }[] = [];
  for (let seat = 0; seat < 32; seat++) {
    const send = await enter(host, `P${seat}`, (message) => {
      if (message.type === 'match') seated++;
      if (message.type === 'move' && message.log !== seat) times.push(performance.now() - sentAt[message.log]);
    });
    players.push({ send, game: newGame() });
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

/** The host's memory after each match. In each, 32 players make three swaps and give up. */
async function memoryOverMatches(host: Host): Promise<number[]> {
  const sizes: number[] = [];
  const players: ((message: object) => void)[] = [];
  let onOver = (): void => undefined;
  const playAll = ({ id, deal }: Message<'match'>): void => {
    const game = new Bejeweled(deal as Deal);
    for (let index = 0; index < 4; index++) {
      const move = index < 3 ? game.moves()[0] : 'resign';
      game.play(move);
      for (const send of players) send({ type: 'move', match: id, index, at: 0, move });
    }
  };
  for (let seat = 0; seat < 32; seat++)
    players.push(
      await enter(host, `P${seat}`, (message) => {
        if (seat === 0 && message.type === 'match') playAll(message);
        if (seat === 0 && message.type === 'over') onOver();
      }),
    );
  while (sizes.length < MATCHES) {
    for (const send of players) send({ type: 'ready', ready: true });
    await new Promise<void>((resolve) => (onOver = resolve));
    sizes.push(megabytes(host));
  }
  return sizes;
}

/** Listens on loopback, and holds all that passes to or from `port` for DELAY_MS. */
async function slowLineTo(port: number): Promise<number> {
  const carry = (from: Socket, to: Socket): void => {
    from.setNoDelay(true).on('error', () => to.destroy());
    from.on('data', (data) => setTimeout(() => to.write(data), DELAY_MS)).on('close', () => to.destroy());
  };
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    carry(near, far);
    carry(far, near);
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** `arcade join` in a terminal. With no animation, the time is from a key until the screen has counted its swap. */
async function ownSwapTimes(host: Host, isSlow: boolean): Promise<{ own: number[]; other: number[] }> {
  const [own, other]: number[][] = [[], []];
  let pressedAt = 0;
  const send = await enter(host, 'Other', ({ type }) => type === 'move' && other.push(performance.now() - pressedAt));
  const invitation = host.invitation.replace(`:${host.port}/`, `:${isSlow ? await slowLineTo(host.port) : host.port}/`);
  const terminal = spawnArcade(['join', invitation], { env: { ARCADE_ANIMATION: 'off' } });
  try {
    send({ type: 'ready', ready: true });
    await terminal.waitFor('when you are ready');
    terminal.send('\r');
    await terminal.waitFor('30 left');
    const game = newGame();
    for (let left = 29; left >= 10; left--) {
      const [move] = game.moves();
      const keys = keysFor(move);
      game.play(move);
      terminal.send(keys.slice(0, -1));
      await sleep(100);
      pressedAt = performance.now();
      terminal.send(keys.slice(-1));
      await terminal.waitFor(`${left} left`);
      own.push(performance.now() - pressedAt);
      await sleep(3 * DELAY_MS);
    }
    return { own: [...own], other: [...other] };
  } finally {
    await terminal.close();
  }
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
  const sizes = await withHost(['--import', HURRY, ...SERVE], memoryOverMatches);
  const near = await withHost(SERVE, (host) => ownSwapTimes(host, false));
  const far = await withHost(SERVE, (host) => ownSwapTimes(host, true));
  const median = (times: number[]): string => `${percentile(times, 0.5).toFixed(1)} ms`;
  const quarters = [1, 2, 3, 4].map((quarter) => (MATCHES * quarter) / 4);
  const compared = (part: number): string => {
    const [own, bare] = [room, relay].map(({ times }) => percentile(times, part));
    return `${own.toFixed(1)} ms, ${(own / bare).toFixed(2)}x a bare relay`;
  };
  return [
    ['32 players: a swap reaches the others, median', compared(0.5)],
    ['32 players: the same, 99th percentile', compared(0.99)],
    ['32 players: the host', `${room.memory.toFixed(0)} MB`],
    [
      `32 players: the host after ${quarters.join(', ')} matches`,
      `${quarters.map((count) => sizes[count - 1].toFixed(0)).join(', ')} MB`,
    ],
    [
      '16 ssh guests: a key is painted, 95th percentile',
      `${percentile(guests.times, 0.95).toFixed(1)} ms, of ${guests.times.length} keys`,
    ],
    ['16 ssh guests: each adds', `${guests.each.toFixed(1)} MB`],
    [
      `${DELAY_MS} ms added each way: your own swap is painted, median`,
      `${median(far.own)}; ${median(near.own)} with none added`,
    ],
    [
      `${DELAY_MS} ms added each way: it reaches another, median`,
      `${median(far.other)}; ${median(near.other)} with none added`,
    ],
  ];
}
