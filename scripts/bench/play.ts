/** What play costs: latency, bytes, idling, memory, saving and resuming. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../class/random';
import { loadGames } from '../../src/games';
import { Session } from '../../src/session/session';
import { Save } from '../../src/store/saves';
import { ARCADE, scratchFolder } from '../../test/support/command';
import { KEY, keysForSwap } from '../../test/support/keys';
import { testArcade } from '../../test/support/memory-terminal';
import { median, Probe } from './probe';

const GAMES = loadGames();

type Figures = [string, string][];

const PRESSES = 200;
const IDLE_MS = 3000;
const MOVES = 10_000;
const ZEN = ['bejeweled', '--mode', 'zen', '--seed', 'bench'];

async function started(args: string[], env?: Record<string, string>): Promise<Probe> {
  const probe = new Probe([...ARCADE, ...args], env);
  await probe.sees('help');
  return probe;
}

async function keysAndIdling(name: string, args: string[], keys: string[]): Promise<Figures> {
  const probe = await started(args);
  await sleep(1000);
  const [times, sizes]: number[][] = [[], []];
  for (let press = 0; press < PRESSES; press++) {
    const before = probe.bytes;
    times.push(await probe.press(keys[press % keys.length]));
    await sleep(5);
    sizes.push(probe.bytes - before);
  }
  await sleep(1000);
  const { bytes, cpuMs } = probe;
  await sleep(IDLE_MS);
  const idle = `${probe.bytes - bytes} bytes, ${probe.cpuMs - cpuMs} ms of CPU`;
  const { megabytes } = probe;
  await probe.stop();
  return [
    [
      `${name}: key to paint, bytes, memory`,
      `${median(times).toFixed(2)} ms, ${median(sizes)} bytes, ${megabytes.toFixed(0)} MB`,
    ],
    [`${name}: idle for ${IDLE_MS / 1000} s`, idle],
  ];
}

/** The moves of a long zen game, found by playing it here. */
function longGame(): Session {
  const game = GAMES.find(({ name }) => name === 'bejeweled')!;
  const arcade = testArcade();
  // A program's games are not stored.
  arcade.player.frontEnd = 'json';
  const session = Session.open(arcade, { game, mode: 'zen', seed: 'bench' });
  const random = new Random('bench');
  for (let move = 0; move < MOVES; move++) session.play(random.pick(session.playthrough.moves() ?? []));
  return session;
}

function saving({ header, playthrough }: Session): Figures {
  const { store } = testArcade().player;
  const log: typeof playthrough.log = [];
  const save = new Save(store, 'bench', { header, log });
  const times = playthrough.log.map((move) => {
    log.push(move);
    const began = performance.now();
    save.sync();
    return (performance.now() - began) * 1000;
  });
  save.close();
  return [
    [
      'storing a move: moves 10 to 110, and the last 100 of 10,000',
      `${median(times.slice(10, 110)).toFixed(0)} µs, ${median(times.slice(-100)).toFixed(0)} µs`,
    ],
  ];
}

async function marathon({ playthrough }: Session): Promise<Figures> {
  const env = { ARCADE_HOME: scratchFolder() };
  const probe = await started(ZEN, env);
  const memory: string[] = [];
  for (const [index, { move }] of playthrough.log.entries()) {
    await probe.press(keysForSwap(move));
    if ([100, 1000, 5000, MOVES].includes(index + 1)) memory.push(probe.megabytes.toFixed(0));
  }
  await sleep(500);
  await probe.stop();

  const resumes: number[] = [];
  for (let round = 0; round < 5; round++) {
    const again = new Probe([...ARCADE, ...ZEN, '--graphics', 'emoji'], env);
    // The score, which is text in this look, shows that every move was played and came back.
    resumes.push((await again.sees(playthrough.score.toLocaleString('en'))) - again.startedAt);
    await again.stop();
  }
  return [
    ['zen: memory after 100, 1,000, 5,000 and 10,000 moves', `${memory.join(', ')} MB`],
    ['zen: first frame when resuming those 10,000 moves', `${median(resumes).toFixed(0)} ms`],
  ];
}

export async function measure(): Promise<Figures> {
  const game = longGame();
  const sideways = [KEY.right, KEY.left];
  return [
    ...(await keysAndIdling('menu', [], [KEY.down, KEY.up])),
    ...(await keysAndIdling('scramble', ['scramble'], sideways)),
    ...(await keysAndIdling('bejeweled', ['bejeweled'], sideways)),
    ...saving(game),
    ...(await marathon(game)),
  ];
}
