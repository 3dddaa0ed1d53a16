/** What Scramble's words cost: dealing in a process that has just started, and reading a very long word list. */
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../class/random';
import { dataPath } from '../../class/package-info';
import { arcade, ROOT, scratchFile } from '../../test/support/command';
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

/** From the start of the command until it has printed the first word and exited. */
function loadList(alphabet: string, lineFor: (word: string) => string): string {
  const random = new Random('list');
  const randomWord = (): string =>
    Array.from({ length: 4 + random.below(9) }, () => random.pick([...alphabet])).join('');
  const lines = ['Term 1', ...Array.from({ length: LIST_WORDS }, () => lineFor(randomWord()))];
  const list = scratchFile('list.csv', lines.join('\r\n'));
  return medianMs(() => {
    const began = performance.now();
    const { status, stderr } = arcade(['scramble', '--json', '--words', list]);
    if (status !== 0) throw new Error(stderr);
    return performance.now() - began;
  });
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
    ['Scramble: --words with 100,000 words', loadList(LATIN, (word) => word)],
    ['Scramble: the same, in Cyrillic', loadList('абвгдеёжзийклмнопрстуфхцчшщыэюя', (word) => word)],
    [
      'Scramble: the same, with accents and quoted clues',
      loadList(`${LATIN}éèüñ`, (word) => `${word},"a clue, quoted"`),
    ],
    ...Object.entries(simulateMonth()).map(([kind, days]): [string, string] => [
      `Scramble: days of 30 on which learn asks a ${kind} word`,
      days.toFixed(1),
    ]),
    ['Scramble: the size of its words on disk', `${(bytes / 1e6).toFixed(1)} MB`],
  ];
}
