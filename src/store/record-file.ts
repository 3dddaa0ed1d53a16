import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { causeOf, UserError } from '../user-error';
import { trySaving } from './disk';
import { moveLine, readRecord, recordText, type StoredRecord } from './record';

/** The copy of the game that `--record` asks for. */
export class RecordFile {
  private record?: StoredRecord;
  private movesStored = 0;

  /** Fails before play begins if the file cannot be written, or holds something that is not ours to replace. */
  constructor(private readonly path: string) {
    try {
      appendFileSync(path, '');
    } catch (error) {
      throw new UserError(`Cannot write the record ${path}: ${causeOf(error)}.`);
    }
    try {
      if (statSync(path).size > 0) readRecord(path);
    } catch {
      throw new UserError(`${path} exists and is not a record that this version can replace. Choose another name.`);
    }
  }

  /** Brings the file up to date. A different record replaces the last. */
  sync(record: StoredRecord): void {
    const { log } = record;
    const stored = trySaving(() => {
      if (record !== this.record) writeFileSync(this.path, recordText(record));
      else
        for (let index = this.movesStored; index < log.length; index++)
          appendFileSync(this.path, moveLine(index + 1, log[index]));
    });
    this.record = stored ? record : undefined;
    this.movesStored = log.length;
  }
}
