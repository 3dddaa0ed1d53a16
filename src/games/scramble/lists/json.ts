/** Makes a table of a word list in JSON. */
import { cleanText } from '../../../../class/drawing/text';
import { UserError } from '../../../user-error';
import { roleOf } from './names';
import type { Table } from './table';
import { MOST_COLUMNS } from './limits';

type Fields = Record<string, unknown>;

const DEEPEST = 5;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function isJson(text: string, name: string): boolean {
  return /\.json[l5]?$/i.test(name) || /^(?:\{(?!\{)|\[\s*["'[{])/.test(text.trimStart());
}

function parse(text: string, name: string): unknown {
  const lines = text.trim().split('\n');
  const isLineEach = lines.length > 1 && lines.every((line) => /^\{.*\}$/.test(line.trim()));
  const whole = isLineEach ? `[${text.replace(/\}(?= *\n\s*\{)/g, '},')}]` : text;
  try {
    return JSON.parse(whole);
  } catch {
    try {
      // It is slower, but forgives what people add by hand, and says where a fault is.
      return (require('json5') as typeof import('json5')).parse(whole);
    } catch (error) {
      const { message, lineNumber } = error as Error & { lineNumber: number };
      const cause = cleanText(message).replace(/^JSON5: | at \d+:\d+$/g, '');
      throw new UserError(`${name}: the JSON is broken on line ${lineNumber}: ${cause}.`);
    }
  }
}

/** Several meanings become one clue. */
function cellOf(value: unknown): string {
  if (typeof value === 'string') return cleanText(value).trim();
  const parts = [value].flat().filter((part) => typeof part === 'string' || typeof part === 'number');
  return cleanText(parts.join(', ')).trim();
}

/** The entries of a list, which may lie under a name, as in `{"title": "…", "cards": […]}`, or under several. */
function itemsIn(value: unknown, depth = 0): unknown[] {
  if (depth > DEEPEST) return [];
  const holdsList = (field: unknown): boolean => Array.isArray(field) && field.length > 0;
  const isEntry = (fields: Fields): boolean =>
    Object.entries(fields).some(
      ([key, field]) => typeof field === 'string' && ['word', 'side'].includes(roleOf(key) ?? ''),
    );
  const isGroup = (item: unknown): item is Fields =>
    isFields(item) &&
    Object.entries(item).some(
      ([key, field]) => holdsList(field) && (roleOf(key) === 'word' || isFields((field as unknown[])[0])),
    ) &&
    !(depth > 0 && isEntry(item));
  if (Array.isArray(value)) return value.flatMap((item) => (isGroup(item) ? itemsIn(item, depth + 1) : [item]));
  if (!isFields(value)) return [];
  const fields = Object.entries(value);
  const named = fields.filter(
    ([key, field]) => typeof field === 'object' && /^(words|cards|terms|vocab\w*|entries|items|data|list)$/i.test(key),
  );
  const lists = named.length > 0 ? named : fields.filter(([, field]) => holdsList(field));
  if (named.length > 0 || isGroup(value) || (lists.length > 0 && lists.length === fields.length))
    return lists.flatMap(([, field]) => itemsIn(field, depth + 1));
  return fields.map(([word, field]) => (isFields(field) ? { word, ...field } : [word, field]));
}

export function readJson(text: string, name: string): Table {
  const items = itemsIn(parse(text.replace(/^```\w*$/gm, ''), name));
  const keys = new Set<string>();
  for (const item of items) if (isFields(item)) for (const key of Object.keys(item)) keys.add(key);
  const names = [...keys].slice(0, MOST_COLUMNS);
  const wordAt = Math.max(
    0,
    names.findIndex((key) => roleOf(key) === 'word'),
  );
  const cellsOf = (item: unknown): unknown[] => {
    if (isFields(item)) return names.map((key) => item[key]);
    return Array.isArray(item) ? item : [...Array<string>(wordAt).fill(''), item];
  };
  const rows = items.map((item, index) => ({ cells: cellsOf(item).map(cellOf), line: index + 1 }));
  return {
    rows: rows.filter(({ cells }) => cells.some(Boolean)),
    format: 'JSON',
    declared: { names: names.length > 0 ? names.map(cleanText) : undefined },
  };
}
