/** Chooses among a workbook's sheets or a package's decks, and makes tables of them. */
import { cleanLine, truncate } from '../../../../class/drawing/text';
import { listOf } from '../../../text/format';
import { UserError } from '../../../user-error';
import { isPlayable } from './card';
import { visibleText } from './cells';
import { rowsOf, type Table } from './table';
import type { Sheet, Unpacked } from './unpack/unpacked';
import { ROWS_SAMPLED } from './limits';

export interface Tables {
  /** At least one, and the main one first. */
  readonly tables: readonly Table[];
  readonly sheets: readonly string[];
  /** The name of the sheet that was read, or `all`. */
  readonly sheet?: string;
  /** A sentence on sheets that the player did not choose to leave out. */
  readonly leftOut?: string;
}

const MOST_NAMED = 6;
const LONGEST_NAME = 40;

function quoted(names: readonly string[]): string[] {
  const shown = names.slice(0, MOST_NAMED).map((name) => `"${truncate(name, LONGEST_NAME)}"`);
  return names.length > MOST_NAMED ? [...shown, `${names.length - MOST_NAMED} more`] : shown;
}

/** A name comes before a number, since a sheet may be called 2024. A deck may be given without its parents, or be only a parent. */
function findSheet(names: readonly string[], wanted: string): string | undefined {
  const lower = wanted.trim().toLowerCase();
  const named = names.find((name) => name.toLowerCase() === lower);
  const child = names.find((name) => name.toLowerCase().endsWith(`::${lower}`));
  const parent = names.find((name) => name.toLowerCase().startsWith(`${lower}::`))?.slice(0, lower.length);
  return named ?? names[Number(lower) - 1] ?? child ?? parent;
}

/** Notes of one kind share their fields, and so make one table, whichever decks they are in. */
function joinAlike(sheets: readonly Sheet[]): Sheet[] {
  const groups = new Map<unknown, Sheet[]>();
  for (const sheet of sheets) {
    const key = sheet.fields?.join('\n') ?? sheet;
    if (!groups.get(key)?.push(sheet)) groups.set(key, [sheet]);
  }
  return [...groups.values()].map((group) => ({
    ...group[0],
    rows: group.map(({ rows }) => rows).reduce((all, more) => all.concat(more)),
  }));
}

/** A workbook may open with a page of instructions. */
function holdsCards({ rows }: Sheet): boolean {
  const sample = rows.slice(0, ROWS_SAMPLED).map((cells) => cells.filter(Boolean));
  const cards = sample.filter((cells) => cells.length > 1 || cells.some(isPlayable));
  return cards.length * 2 > sample.filter(({ length }) => length > 0).length;
}

/** Without a choice, it reads every deck of a package, or the first sheet of a workbook that has cards. */
export function readSheets({ kind, sheets: all }: Unpacked, file: string, choice?: string): Tables {
  const sheets = [...new Set(all.map(({ name }) => cleanLine(name)))];
  if (sheets.length === 0) throw new UserError(`${file} has no usable word. It is empty.`);
  const isAll =
    choice === undefined ? kind === 'deck' : choice.trim().toLowerCase() === 'all' && !sheets.includes(choice);
  const name = isAll
    ? undefined
    : choice === undefined
      ? cleanLine((all.find(holdsCards) ?? all[0]).name)
      : findSheet(sheets, choice);
  if (!isAll && name === undefined)
    throw new UserError(
      `--sheet: ${file} has no ${kind} "${choice}". Use ${listOf(['all', ...quoted(sheets)], 'or')}.`,
    );
  const isChosen = (sheet: Sheet): boolean => isAll || `${cleanLine(sheet.name)}::`.startsWith(`${name}::`);
  const source =
    name === undefined ? (kind === 'deck' ? 'an Anki package' : 'every sheet') : `the ${kind} ${quoted([name])[0]}`;
  const tables = joinAlike(all.filter(isChosen)).map(({ fields, rows }): Table => ({
    rows: rowsOf(rows.map((cells) => cells.map(visibleText))),
    format: source,
    declared: fields && { names: fields.map(cleanLine) },
  }));
  const others = choice === undefined && !isAll ? sheets.filter((other) => other !== name) : [];
  return {
    tables: kind === 'deck' ? tables.sort((a, b) => b.rows.length - a.rows.length) : tables,
    sheets,
    sheet: name ?? 'all',
    leftOut: others.length > 0 ? `Add --sheet NAME for ${listOf(quoted(others), 'or')}, or --sheet all.` : undefined,
  };
}
