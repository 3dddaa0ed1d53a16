/** What Scramble's words cost: dealing in a process that has just started, and reading a very long word list. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../class/random';
import { dataPath } from '../../class/package-info';
import { ANKI_FORMATS, ankiPackage, workbook } from '../../test/scramble/packed-files';
import { environment, ROOT, scratchFile } from '../../test/support/command';
import { simulateMonth } from '../../test/support/learner';
import { median } from './probe';

const RUNS = 5;
const LIST_WORDS = 100_000;
const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** Prints the milliseconds of a first deal, with no code warm and no file read yet. */
const FIRST_DEAL = `
  const { Random } = require('./dist/class/random');
  const { dealer } = require('./dist/src/games/scramble/dealer');
  const began = performance.now();
  dealer({ mode: process.argv[1], flags: {}, files: {} })('1', new Random('1'));
  console.log(performance.now() - began);`;

function medianMs(run: () => number): string {
  const ms = median(Array.from({ length: RUNS }, run));
  return `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

function firstDeal(mode: string): string {
  return medianMs(() => Number(execFileSync(process.execPath, ['-e', FIRST_DEAL, mode], { cwd: ROOT })));
}

/** Has each process note its peak memory as it exits. Node's own maxRSS would start from that of this benchmark. */
const NOTE_MEMORY = `process.on('exit', () => {
  const { appendFileSync, readFileSync } = require('node:fs');
  appendFileSync(process.env.PEAKS, /VmHWM:\\s*(\\d+ )/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
});`;

/** From the start of the command until it has exited, and the peak memory of its largest process. */
function timeCommand(args: readonly string[]): string {
  const [peaks, probe] = [scratchFile('peaks', ''), scratchFile('memory.js', NOTE_MEMORY)];
  const time = medianMs(() => {
    const env = environment({ PEAKS: peaks, NODE_OPTIONS: `--require "${probe}"` });
    const began = performance.now();
    execFileSync(process.execPath, [join(ROOT, 'bin', 'arcade.js'), ...args], { env, stdio: 'ignore' });
    return performance.now() - began;
  });
  const kilobytes = Math.max(...readFileSync(peaks, 'utf8').split(' ').map(Number));
  return `${time}, ${Math.round(kilobytes / 1024)} MB`;
}

function loadList(name: string, content: string | Uint8Array): string {
  return timeCommand(['scramble', '--json', '--words', scratchFile(name, content)]);
}

function randomWords(alphabet: string): () => string {
  const random = new Random('list');
  return () => Array.from({ length: 4 + random.below(9) }, () => random.pick([...alphabet])).join('');
}

function wordsAlone(alphabet: string): string {
  return loadList('list.txt', Array.from({ length: LIST_WORDS }, randomWords(alphabet)).join('\r\n'));
}

/** Every fourth card has an article and a plural, and every fourth an alternative. */
async function cardsInEachFormat(): Promise<[string, string][]> {
  const word = randomWords(`${LATIN}äöü`);
  const fronts = [word, () => `die ${word()}, -n`, word, () => `${word()} / ${word()}`];
  const cards = Array.from({ length: LIST_WORDS }, (_, index) => [fronts[index % 4](), `${word()}, ${word()}`]);
  const notes = cards.map(([Front, Back], index) => ({ deck: `Unit ${index % 5}`, fields: { Front, Back } }));
  const csv = cards.map((cells) => `"${cells.join('","')}"`).join('\r\n');
  const rows: [string, string][] = [
    ['Scramble: --words with 100,000 cards in CSV', loadList('list.csv', csv)],
    ['Scramble: the same in .xlsx', loadList('list.xlsx', workbook({ Words: cards }))],
  ];
  for (const format of ANKI_FORMATS)
    rows.push([`Scramble: the same in .apkg, as ${format}`, loadList('list.apkg', await ankiPackage(format, notes))]);
  return [
    ...rows,
    ['Scramble: arcade words --json with the CSV', timeCommand(['words', '--json', scratchFile('list.csv', csv)])],
  ];
}

export async function measure(): Promise<[label: string, figure: string][]> {
  const folder = dataPath('words');
  const bytes = readdirSync(folder, { recursive: true, encoding: 'utf8' }).reduce(
    (sum, name) => sum + statSync(join(folder, name)).size,
    0,
  );
  return [
    ...['classic', 'timed', 'twist', 'jumble'].map((mode): [string, string] => [
      `Scramble: the first deal of ${mode}`,
      firstDeal(mode),
    ]),
    ['Scramble: --words with 100,000 words', wordsAlone(LATIN)],
    ['Scramble: the same, in Cyrillic', wordsAlone('абвгдеёжзийклмнопрстуфхцчшщыэюя')],
    ...(await cardsInEachFormat()),
    ...Object.entries(simulateMonth()).map(([kind, days]): [string, string] => [
      `Scramble: days of 30 on which learn asks a ${kind} word`,
      days.toFixed(1),
    ]),
    ['Scramble: the size of its words on disk', `${(bytes / 1e6).toFixed(1)} MB`],
  ];
}
