/** `arcade words`: how a list is read, before anyone plays it. */
import type { Command as Program } from 'commander';
import { resolve } from 'node:path';
import type { Deal } from '../../../../class/anagram/deal';
import { pad, widthOf, type Line } from '../../../../class/drawing/text';
import { HELP_GROUP, type CommandTools } from '../../../contract/own-commands';
import type { Flags } from '../../../contract/flags';
import type { GameMemory } from '../../../contract/memory';
import { oneOf } from '../../../text/arguments';
import { UserError } from '../../../user-error';
import { LANGUAGES } from '../../../text/languages';
import { courseIn, languageOf } from '../word-data';
import { daysBetween, inDays } from '../../../text/days';
import { countOf, formatNumber, listOf } from '../../../text/format';
import { isWellKnown, studyDay, type Card } from '../learn/cards';
import { Schedule } from '../learn/schedule';
import { describeMisses, describeWeek, dueThisWeek, mostMissed, streakOf } from '../learn/study';
import { tidyClue } from './cells';
import { choiceIn, COLUMN_FLAGS, flagsFor, hasChoice } from './column-flags';
import { answersOf } from './entries';
import { rememberedFlags } from './remembered';
import { openPacked } from './unpack/open';
import { readList, type Reading } from './word-list';

const WIDEST_WORD = 24;
const MOST_MISSES_SHOWN = 10;

interface ShownWord {
  readonly word: string;
  readonly clue: string | null;
  readonly due: string | null;
  readonly stage: 'new' | 'learning' | 'known';
  readonly answers: readonly string[];
  /** On how many days it was missed. */
  readonly missed: number;
}

type Shown = Pick<Reading, 'words' | 'skipped' | 'how' | 'otherwise' | 'spelling'>;

function stageOf(card: Card | undefined): ShownWord['stage'] {
  return !card ? 'new' : isWellKnown(card) ? 'known' : 'learning';
}

function linesOf(words: readonly ShownWord[], { how, otherwise, skipped }: Shown, today: string): Line[] {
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

function studyLines(schedule: Schedule, cards: ReadonlyMap<string, Card>, today: string): Line[] {
  const missed = mostMissed(cards).slice(0, MOST_MISSES_SHOWN);
  return [
    `This week: ${describeWeek(dueThisWeek(cards.values(), today))}. Your streak is ${countOf(streakOf(schedule.studyDays, today), 'day')}.`,
    ...(missed.length > 0 ? ['Most often missed, to practise with --drill missed:'] : []),
    ...missed.map(([word, card]): Line => ['  ', [word, 'strong'], `, ${describeMisses(card)}`]),
  ];
}

/** A file as a game would read it, or a built-in course. */
function readingFor(
  tools: CommandTools<Deal>,
  memory: GameMemory,
  path: string | undefined,
  given: Flags,
): { flags: Flags; reading: Shown } {
  const language = languageOf(given);
  if ((path === undefined) === (language === 'en'))
    throw new UserError(`Give a file, or else --language with ${listOf(Object.keys(LANGUAGES).slice(1), 'or')}.`);
  if (path === undefined) {
    const how = `The ${LANGUAGES[language]} course. Its meanings are model-written.`;
    return { flags: { language }, reading: { words: courseIn(language), skipped: [], how, spelling: 'usual' } };
  }
  const flags = {
    words: resolve(path),
    ...(hasChoice(given) ? flagsFor(choiceIn(given)) : rememberedFlags(memory, path)),
  };
  return { flags, reading: readList(openPacked(path) ?? tools.readFile(path), choiceIn(flags)) };
}

export function addCommands(program: Program, tools: CommandTools<Deal>): void {
  const command = program
    .command('words')
    .helpGroup(HELP_GROUP.progress)
    .description('Show how a word list is read, and how far it is learnt.')
    .argument('[file]', 'a list for scramble --words')
    .option('--language <name>', 'a built-in course, in place of a file', oneOf('--language', Object.keys(LANGUAGES)))
    .option('--sheet <name>', COLUMN_FLAGS.sheet)
    .option('--word-column <c>', COLUMN_FLAGS.word)
    .option('--clue-column <c>', COLUMN_FLAGS.clue);
  tools.addDisplayFlags(command).action((path: string | undefined) => {
    const options = command.opts<{
      language?: string;
      sheet?: string;
      wordColumn?: string;
      clueColumn?: string;
      json?: boolean;
    }>();
    // As plain, since it never takes the full screen.
    const frontEnd = tools.prepareDisplay({ ...options, plain: !options.json });
    const { language = 'en', sheet, wordColumn: word, clueColumn: clue } = options;
    const { now, memory } = tools.history();
    const { flags, reading } = readingFor(tools, memory, path, { language, ...flagsFor({ sheet, word, clue }) });
    const [today, schedule] = [studyDay(now), new Schedule(memory)];
    const { cards } = schedule.cardsFor(flags, reading.words);
    const words = reading.words.map((listed): ShownWord => {
      const card = cards.get(listed.word);
      return {
        word: listed.word,
        clue: (listed.clue && tidyClue(listed.clue, listed.word)) || null,
        due: card?.due ?? null,
        stage: stageOf(card),
        answers: answersOf(listed, reading.spelling),
        missed: card?.missed ?? 0,
      };
    });
    const { skipped, how, otherwise = null } = reading;
    if (frontEnd === 'json') tools.print.json({ words, skipped, how, otherwise });
    else
      tools.print.lines([
        ...linesOf(words, reading, today),
        ...(cards.size > 0 ? studyLines(schedule, cards, today) : []),
      ]);
  });
}
