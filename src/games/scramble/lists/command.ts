/** `arcade words`: how a list is read, before anyone plays it. */
import type { Command as Program } from 'commander';
import { resolve } from 'node:path';
import type { Deal } from '../../../../class/anagram/deal';
import { pad, widthOf, type Line } from '../../../../class/drawing/text';
import type { CommandTools } from '../../../contract/own-commands';
import type { Flags } from '../../../contract/flags';
import { daysBetween, inDays } from '../../../text/days';
import { countOf, formatNumber } from '../../../text/format';
import { isWellKnown, studyDay, type Card } from '../learn/cards';
import { Schedule } from '../learn/schedule';
import { tidyClue } from './cells';
import { choiceIn, COLUMN_FLAGS } from './column-flags';
import { readList, type Reading } from './word-list';

const WIDEST_WORD = 24;

interface ShownWord {
  readonly word: string;
  readonly clue: string | null;
  readonly due: string | null;
  readonly stage: 'new' | 'learning' | 'known';
}

function stageOf(card: Card | undefined): ShownWord['stage'] {
  return !card ? 'new' : isWellKnown(card) ? 'known' : 'learning';
}

function linesOf(words: readonly ShownWord[], { how, otherwise, skipped }: Reading, today: string): Line[] {
  const stateOf = ({ stage, due }: ShownWord): string =>
    due ? `${stage}, due ${inDays(daysBetween(today, due))}` : stage;
  const widest = (textOf: (word: ShownWord) => string): number =>
    words.reduce((most, word) => Math.max(most, widthOf(textOf(word))), 0);
  const count = (test: (word: ShownWord) => boolean): string => formatNumber(words.filter(test).length);
  const isBegun = words.some(({ due }) => due);
  const [wordWidth, stateWidth] = [
    Math.min(
      WIDEST_WORD,
      widest(({ word }) => word),
    ),
    isBegun ? widest(stateOf) : 0,
  ];
  const stages = (['known', 'learning', 'new'] as const).map(
    (stage) => `${count((word) => word.stage === stage)} ${stage}`,
  );
  // The summary comes last, where it is in sight after a long list.
  return [
    ...words.map((word): Line => [
      [pad(word.word, wordWidth), 'strong'],
      [isBegun ? `  ${pad(stateOf(word), stateWidth)}` : '', word.stage === 'known' ? 'good' : 'muted'],
      `  ${word.clue ?? ''}`,
    ]),
    '',
    ...skipped.map(({ line, entry, reason }): Line => [[`Skipped line ${line}, "${entry}": ${reason}.`, 'accent']]),
    how,
    ...(otherwise ? [[[otherwise, 'accent']] as const] : []),
    `${countOf(words.length, 'word')}, ${count(({ clue }) => clue !== null)} with a clue.` +
      (isBegun ? ` ${stages.join(', ')}; ${count(({ due }) => due !== null && due <= today)} due now.` : ''),
  ];
}

export function addCommands(program: Program, tools: CommandTools<Deal>): void {
  const command = program
    .command('words')
    .description('Show how a word list is read, and how far it is learnt.')
    .argument('<file>', 'a list for scramble --words')
    .option('--word-column <c>', COLUMN_FLAGS.word)
    .option('--clue-column <c>', COLUMN_FLAGS.clue);
  tools.addDisplayFlags(command).action((path: string) => {
    const options = command.opts<{ wordColumn?: string; clueColumn?: string; json?: boolean }>();
    // As plain, since it never takes the full screen.
    const frontEnd = tools.prepareDisplay({ ...options, plain: !options.json });
    const flags = {
      words: resolve(path),
      'word-column': options.wordColumn,
      'clue-column': options.clueColumn,
    } as Flags;
    const reading = readList(tools.readFile(path), choiceIn(flags));
    const { now, memory } = tools.history();
    const today = studyDay(now);
    const { cards } = new Schedule(memory).cardsFor(flags, reading.words);
    const words = reading.words.map(({ word, clue }) => ({
      word,
      clue: (clue && tidyClue(clue, word)) || null,
      due: cards.get(word)?.due ?? null,
      stage: stageOf(cards.get(word)),
    }));
    const { skipped, how, otherwise = null } = reading;
    if (frontEnd === 'json') tools.print.json({ words, skipped, how, otherwise });
    else tools.print.lines(linesOf(words, reading, today));
  });
}
