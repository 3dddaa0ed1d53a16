/** What each look costs: frames and bytes in a cascade, keys, rest, a slow link, memory and start-up. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Bejeweled } from '../../class/bejeweled';
import { MoveAnimation } from '../../src/games/bejeweled/move-animation';
import { ARCADE, scratchFile } from '../../test/support/command';
import { KEY, keysForSwap } from '../../test/support/keys';
import { median, Probe, type ProbeOptions } from './probe';

type Figures = [string, string][];

const SEED = 'pictures';
const ZEN = [...ARCADE, 'bejeweled', '--mode', 'zen', '--seed', SEED];
const LOOKS: ProbeOptions[] = [{ look: 'kitty' }, { look: 'blocks', cols: 120, rows: 36 }, { look: 'sixel' }];
const CASCADES = 6;
const MEGABIT = 125;
const FRAME_END = '\x1b[?2026l';

/** A game in which each swap is the one with the most steps, so that most are cascades. */
function* greatSwaps(): Generator<{ move: string; steps: number; ms: number }, never> {
  const game = new Bejeweled({ mode: 'zen', seed: SEED });
  const stepsOf = (move: string): number => {
    const steps = [game.play(move)].flat().filter((event) => 'step' in event).length;
    game.undo();
    return steps;
  };
  for (;;) {
    const [{ move, steps }] = game
      .moves()
      .map((each) => ({ move: each, steps: stepsOf(each) }))
      .sort((a, b) => b.steps - a.steps);
    const before = game.view();
    const events = game.play(move);
    yield { move, steps, ms: new MoveAnimation(before, game.view(), Array.isArray(events) ? events : []).ms };
  }
}

async function started(options: ProbeOptions): Promise<Probe> {
  const probe = new Probe(ZEN, {}, options);
  await probe.sees(FRAME_END);
  await sleep(options.bytesPerMs ? 3000 : 500);
  return probe;
}

/** Only the time in which gems move is counted, from the very first cascade on. */
async function cascades(probe: Probe, swaps: ReturnType<typeof greatSwaps>): Promise<string> {
  let [frames, bytes, ms] = [0, 0, 0];
  for (let counted = 0; counted < CASCADES;) {
    const swap = swaps.next().value;
    const before = probe.bytes;
    let seen = 0;
    probe.watcher = (data) => (seen += data.split(FRAME_END).length - 1);
    probe.send(keysForSwap(swap.move));
    await sleep(swap.ms);
    if (swap.steps > 1)
      [frames, bytes, ms, counted] = [frames + seen, bytes + probe.bytes - before, ms + swap.ms, counted + 1];
    await sleep(700);
  }
  return `${((1000 * frames) / ms).toFixed(0)} frames a second, ${(bytes / frames / 1000).toFixed(1)} KB a frame`;
}

async function inPlay(options: ProbeOptions, name: string): Promise<Figures> {
  const probe = await started(options);
  const swaps = greatSwaps();
  const cascade = await cascades(probe, swaps);
  const keys: number[] = [];
  for (let press = 0; press < 60; press++) {
    const painted = probe.sees(FRAME_END);
    const sentAt = performance.now();
    probe.send(press % 2 ? KEY.up : KEY.down);
    keys.push((await Promise.race([painted, sleep(200, NaN)])) - sentAt);
    await sleep(15);
  }
  await sleep(1000);
  const { bytes, cpuMs } = probe;
  await sleep(2000);
  const idle = `${probe.bytes - bytes} bytes, ${probe.cpuMs - cpuMs} ms of CPU`;
  const memory: string[] = [];
  for (let swap = 1; swap <= 150; swap++) {
    probe.send(keysForSwap(swaps.next().value.move));
    await sleep(200);
    if (swap % 50 === 0) memory.push(probe.megabytes.toFixed(0));
  }
  await probe.stop();
  return [
    [`${name}: a cascade`, cascade],
    [`${name}: key to the end of its frame`, `${median(keys.filter(Number.isFinite)).toFixed(1)} ms`],
    [`${name}: at rest for 2 s`, idle],
    [`${name}: memory after 50, 100 and 150 more swaps`, `${memory.join(', ')} MB`],
  ];
}

/** Space is pressed in the middle of each move, and shows as a word in the key bar. */
async function overSlowLink(options: ProbeOptions): Promise<string> {
  const probe = await started({ ...options, bytesPerMs: MEGABIT });
  const swaps = greatSwaps();
  const waits: number[] = [];
  for (let swap = 0; swap < 8; swap++) {
    const { move, ms } = swaps.next().value;
    probe.send(keysForSwap(move));
    await sleep(ms / 2);
    const shown = probe.sees('Holding');
    const sentAt = performance.now();
    probe.send(' ');
    waits.push((await shown) - sentAt);
    probe.send(' ');
    await sleep(ms / 2 + 500);
  }
  await probe.stop();
  return `median ${median(waits).toFixed(0)} ms, worst ${Math.max(...waits).toFixed(0)} ms`;
}

async function startUp(options: ProbeOptions, game: string): Promise<string> {
  const bare = [process.execPath, scratchFile('bare.js', "process.stdout.write('help'); setTimeout(() => {}, 9000);")];
  const [bares, firsts, wholes]: number[][] = [[], [], []];
  for (let round = 0; round < 12; round++) {
    for (const command of [bare, [...ARCADE, game]]) {
      const probe = new Probe(command, {}, options);
      let lastAt = 0;
      probe.watcher = () => (lastAt = performance.now());
      (command === bare ? bares : firsts).push((await probe.sees('help')) - probe.startedAt);
      if (command !== bare) wholes.push((await sleep(350), lastAt - probe.startedAt));
      await probe.stop();
    }
  }
  return [firsts, wholes].map((times) => `${(median(times) / median(bares)).toFixed(2)}×`).join(', ');
}

export async function measure(): Promise<Figures> {
  const figures: Figures = [];
  for (const options of LOOKS) {
    const name = `${options.look} ${options.cols ?? 80}×${options.rows ?? 24}`;
    for (const game of ['bejeweled', 'scramble', 'simon'])
      figures.push([`${name}: ${game}'s first frame, and all its pictures`, await startUp(options, game)]);
    figures.push(...(await inPlay(options, name)), [
      `${name}: a key in mid-move, at 1 Mbit/s`,
      await overSlowLink(options),
    ]);
  }
  return figures;
}
