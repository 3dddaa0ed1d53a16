/** What the unpacker finds in a workbook or an Anki package. */

/** A sheet that is not empty, or the notes of one kind in one deck. */
export interface Sheet {
  readonly name: string;
  /** The names of a note's fields. */
  readonly fields?: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Unpacked {
  readonly kind: 'sheet' | 'deck';
  readonly sheets: readonly Sheet[];
}

/** The unpacker's one line of output. The cause follows the file's name in a sentence. */
export type Reply = Unpacked | { readonly cause: string };

/** These apply to the text that is unpacked. Sound and pictures never are. */
export const LIMITS = { megabytes: 100, rows: 250_000, seconds: 30, heapMegabytes: 512 };

/** A reason to refuse a file, in words that follow its name. */
export class Refusal extends Error {}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.megabytes * 2 ** 20)
    throw new Refusal(`is too large: the limit is ${LIMITS.megabytes} MB unpacked, not counting sound and pictures`);
}

export function checkRows(count: number): void {
  if (count > LIMITS.rows) throw new Refusal(`is too large: the limit is ${LIMITS.rows.toLocaleString('en')} rows`);
}
