/** Shows a list's first cards as they were read, with keys to choose the sheet and the columns. */
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Canvas } from '../../../../class/drawing/canvas';
import { pad, truncate, wrap, type Line } from '../../../../class/drawing/text';
import Screen from '../../../../class/screen';
import type { TextFile } from '../../../contract/flags';
import type { Heading, Page, Stage } from '../../../contract/scene';
import { countOf } from '../../../text/format';
import { UserError } from '../../../user-error';
import { tidyClue } from './cells';
import { choiceIn, flagsFor, hasChoice } from './column-flags';
import type { Choice } from './columns';
import { rememberChoice, rememberedFlags } from './remembered';
import { describeSkipped, readList, type Reading } from './word-list';

const WIDEST = 76;
const LABEL_WIDTH = 10;
const MOST_SKIPPED = 3;

type Place = Pick<Stage, 'memory' | 'flags' | 'files' | 'localTime' | 'open' | 'switchTo'>;

function following(values: readonly string[], value: string | undefined): string {
  return values[(values.indexOf(value ?? '') + 1) % values.length];
}

class Preview implements Page {
  readonly help = [
    'These are the first cards of your list, as they were read. If they look wrong, choose other columns.',
    'Your choice is remembered for this file. To see this page again, press l at the end of a game.',
  ];
  /** The last reading that had cards. */
  private reading: Reading;
  /** Why the choice in hand gives none. */
  private fault?: string;

  constructor(
    private readonly file: TextFile,
    private choice: Choice,
    accept: (choice: Choice) => void,
  ) {
    this.reading = readList(file, choice);
    Screen.addCommand('return', 'play', () => this.fault || accept(this.choice));
    Screen.addCommand('w', 'words', () => this.nextWords());
    Screen.addCommand('c', 'clues', () => this.nextClues());
    Screen.addCommand('r', 'reverse', () => this.reverse());
    const { sheets } = this.reading;
    if (sheets.length > 1)
      Screen.addCommand('s', 'sheet or deck', () =>
        this.choose({ sheet: following([...sheets, 'all'], this.shown.sheet) }),
      );
  }

  heading(): Heading {
    const { words, skipped } = this.reading;
    const counts = `${countOf(words.length, 'card')}${skipped.length > 0 ? `, ${skipped.length} skipped` : ''}`;
    return { subtitle: basename(this.file.name), figures: this.fault ? '' : counts };
  }

  paint(body: Canvas): void {
    const page = body.middle(Math.min(WIDEST, body.width), body.height);
    const { sheet, word, clue } = this.shown;
    const { sheets, words, skipped } = this.reading;
    const setting = (label: string, value: string): Line => [
      [pad(label, LABEL_WIDTH), 'muted'],
      [truncate(value, page.width - LABEL_WIDTH), 'accent'],
    ];
    const top: Line[] = [
      [['Is your list read correctly?', 'strong']],
      '',
      ...(sheets.length > 1 ? [setting('From', sheet ?? '')] : []),
      setting('Words', word === 'all' ? 'every cell' : this.describeColumn(word)),
      setting('Clues', clue === 'none' ? 'no column' : this.describeColumn(clue)),
      [['─'.repeat(page.width), 'line']],
    ];
    const width = Math.floor(page.width * 0.4);
    const remarks = [
      skipped.length > 0 && `Skipped ${describeSkipped(skipped, MOST_SKIPPED)}.`,
      this.file.doubt,
    ].flatMap((remark) => (remark ? wrap([[remark, 'accent']], page.width) : []));
    const cards = words
      .slice(0, page.height - top.length - remarks.length - (remarks.length > 0 ? 3 : 2))
      .map((card): Line => [
        [pad(truncate(card.written ?? card.word, width - 2), width), 'strong'],
        truncate(tidyClue(card.clue, card.word), page.width - width),
      ]);
    const below = this.fault ? wrap([[this.fault, 'bad']], page.width) : [...cards, '', ...remarks];
    [...top, ...below].forEach((line, y) => page.text(0, y + 1, line));
  }

  /** The choice, with what the reader chose where the player has not. */
  private get shown(): Choice & { word: string; clue: string } {
    const { sheet, columns } = this.reading;
    const word = columns.word === 'all' ? 'all' : String(columns.word + 1);
    const read = { sheet, word, clue: columns.clue === undefined ? 'none' : String(columns.clue + 1) };
    return this.fault ? { ...read, ...this.choice } : read;
  }

  private get numbers(): string[] {
    return this.reading.headers.map((_, index) => String(index + 1));
  }

  private describeColumn(number: string): string {
    const header = this.reading.headers[Number(number) - 1];
    return `column ${number}${header ? ` (${header})` : ''}`;
  }

  /** Words that move onto the clues' column trade places with them. */
  private nextWords(): void {
    const { word, clue } = this.shown;
    const next = following([...this.numbers, 'all'], word);
    const keepsClues = next !== 'all' && word !== 'all';
    this.choose({ ...this.sheetChoice, word: next, ...(keepsClues && { clue: next === clue ? word : clue }) });
  }

  private nextClues(): void {
    const { word, clue } = this.shown;
    const others = this.numbers.filter((number) => number !== word);
    if (word !== 'all') this.choose({ ...this.sheetChoice, word, clue: following([...others, 'none'], clue) });
  }

  private reverse(): void {
    const { word, clue } = this.shown;
    if (clue !== 'none') this.choose({ ...this.sheetChoice, word: clue, clue: word });
  }

  private get sheetChoice(): Choice {
    return this.choice.sheet === undefined ? {} : { sheet: this.choice.sheet };
  }

  private choose(choice: Choice): void {
    this.choice = choice;
    try {
      this.reading = readList(this.file, choice);
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.fault = error.message;
    }
  }
}

/** A pipe cannot be read again, so there is no other way to read it. */
function fileOf({ files, flags }: Place): TextFile | undefined {
  return files.words && statSync(String(flags.words), { throwIfNoEntry: false })?.isFile() ? files.words : undefined;
}

/** Whether this is the first game with a file, and no flag says how to read it. */
export function needsPreview(stage: Place): boolean {
  const { flags, memory } = stage;
  return fileOf(stage) !== undefined && !hasChoice(flags) && !rememberedFlags(memory, String(flags.words));
}

export function canPreview(stage: Place): boolean {
  return fileOf(stage) !== undefined;
}

export function openPreview(stage: Place): void {
  const { flags, memory } = stage;
  const file = fileOf(stage);
  if (!file) return;
  const first = choiceIn(flags);
  stage.open(
    (_host, close) =>
      new Preview(file, first, (choice) => {
        rememberChoice(memory, String(flags.words), choice, stage.localTime);
        const others = Object.entries(flags).filter(([name]) => !(name in flagsFor(first)));
        close(() => choice === first || stage.switchTo({ ...Object.fromEntries(others), ...flagsFor(choice) }));
      }),
  );
}
