/** Time to the first whole frame, against bare Node's first write. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../class/random';
import { addDays } from '../../src/text/days';
import { ARCADE, scratchFile, scratchFolder } from '../../test/support/command';
import { median, Probe } from './probe';

const ROUNDS = 101;
/** The key bar is the last thing in a frame, and every one has this in it. */
const END_OF_FRAME = 'help';

function homeWithHistory(results: number): Record<string, string> {
  const home = scratchFolder();
  const lines = Array.from({ length: results }, (_, index) => {
    const date = addDays('2020-01-01', Math.floor(index / 50));
    const daily = index % 50 === 0 ? { marks: ['daily'], daily: { date, share: 'Simon' } } : { marks: [] };
    const game = ['simon', 'scramble', 'bejeweled'][index % 3];
    return JSON.stringify({
      version: 1,
      id: `r${index}`,
      game,
      mode: 'classic',
      score: index % 997,
      status: 'over',
      date,
      seed: 's',
      ...daily,
    });
  });
  writeFileSync(join(home, 'results.jsonl'), `${lines.join('\n')}\n`);
  return { ARCADE_HOME: home };
}

async function firstFrame(command: string[], env?: Record<string, string>, lingerMs = 0): Promise<number> {
  const probe = new Probe(command, env);
  const ms = (await probe.sees(END_OF_FRAME)) - probe.startedAt;
  await sleep(lingerMs);
  await probe.stop();
  return ms;
}

export async function measure(): Promise<[string, string][]> {
  const cases: [label: string, command: string[], env?: Record<string, string>][] = [
    [
      'bare Node',
      [
        process.execPath,
        scratchFile('bare.js', `process.stdout.write('${END_OF_FRAME}'); setTimeout(() => {}, 9000);`),
      ],
    ],
    ['menu', ARCADE],
    ...['scramble', 'bejeweled', 'simon'].map((game): [string, string[]] => [game, [...ARCADE, game]]),
    ['menu, with 1,000 results', ARCADE, homeWithHistory(1000)],
    ['menu, with 100,000 results', ARCADE, homeWithHistory(100_000)],
    ['bejeweled resumed, with 100,000 results', [...ARCADE, 'bejeweled'], homeWithHistory(100_000)],
  ];
  // The first run of each writes its code cache and the summary of the results.
  for (const [, command, env] of cases) await firstFrame(command, env, 600);
  const times = cases.map((): number[] => []);
  // Shuffled, so that no case always follows the same one, or always meets the same part of a round.
  const random = new Random('start-up');
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, command, env]] of random.shuffled([...cases.entries()]))
      times[index].push(await firstFrame(command, env));
  }
  const medians = times.map(median);
  return cases.map(([label], index) => [
    `first frame: ${label}`,
    `${medians[index].toFixed(1)} ms, ${(medians[index] / medians[0]).toFixed(2)}×`,
  ]);
}
