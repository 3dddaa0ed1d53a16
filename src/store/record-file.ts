import { closeSync, constants, openSync, statSync, writeFileSync } from 'node:fs';
import { causeOf, UserError } from '../user-error';
import { checkSize } from './disk';
import { moveLine, readNamedRecord, RECORD_MEGABYTES, recordText, withoutPaths, type StoredRecord } from './record';
import type { Store } from './store';

const { O_WRONLY, O_CREAT, O_NONBLOCK, O_APPEND, O_TRUNC } = constants;

/** The copy of the game that `--record` asks for. */
export class RecordFile {
  private record?: StoredRecord;
  private movesStored = 0;
  private size = 0;

  /** Fails before play begins if the file cannot be written, or holds something that is not ours to replace. */
  constructor(
    private readonly store: Store,
    private readonly path: string,
  ) {
    try {
      this.write('', O_APPEND);
    } catch (error) {
      throw new UserError(`Cannot write the record ${path}: ${causeOf(error)}.`);
    }
    try {
      if (statSync(path).size > 0) readNamedRecord(path);
    } catch {
      throw new UserError(`${path} exists and is not a record that this version can replace. Choose another name.`);
    }
  }

  /** Brings the file up to date. A different record replaces the last. */
  sync(record: StoredRecord): void {
    const { log } = record;
    const stored = this.store.trySaving(() => {
      if (record !== this.record) this.write(recordText({ header: withoutPaths(record.header), log }), O_TRUNC);
      else for (let at = this.movesStored; at < log.length; at++) this.write(moveLine(at + 1, log[at]), O_APPEND);
    });
    this.record = stored ? record : undefined;
    this.movesStored = log.length;
  }

  private write(text: string, how: number): void {
    this.size = Buffer.byteLength(text) + (how === O_APPEND ? this.size : 0);
    checkSize(this.path, this.size, RECORD_MEGABYTES);
    // Opening a pipe that nothing reads would otherwise wait for ever.
    const descriptor = openSync(this.path, O_WRONLY | O_CREAT | O_NONBLOCK | how);
    try {
      // A pipe that does not block can be full, so the text goes through an ordinary opening.
      if (text) writeFileSync(this.path, text, { flag: 'a' });
    } finally {
      closeSync(descriptor);
    }
  }
}
