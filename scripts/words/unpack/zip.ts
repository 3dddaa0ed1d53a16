/** Reads chosen files of a zip, without touching the others. */
import { openPromise, type Entry, type ZipFile } from 'yauzl';
import { checkSize, Refusal } from '../../../src/games/scramble/lists/unpack/unpacked';

export class Zip {
  private constructor(
    private readonly file: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  static async open(path: string, isWanted: (name: string) => boolean): Promise<Zip> {
    const file = await openPromise(path, { autoClose: false });
    const entries = new Map<string, Entry>();
    for await (const entry of file.eachEntry()) if (isWanted(entry.fileName)) entries.set(entry.fileName, entry);
    return new Zip(file, entries);
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  /** The stated sizes are checked first, and yauzl stops at a file that is larger than it says. */
  async read(names: readonly string[]): Promise<Record<string, Buffer>> {
    const entries = names.flatMap((name) => this.entries.get(name) ?? []);
    if (entries.some((entry) => entry.isEncrypted()))
      throw new Refusal('is locked with a password. Save it without one');
    checkSize(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));
    const files: Record<string, Buffer> = {};
    for (const entry of entries) {
      const bytes = (files[entry.fileName] = Buffer.alloc(entry.uncompressedSize));
      let at = 0;
      for await (const chunk of await this.file.openReadStreamPromise(entry)) at += (chunk as Buffer).copy(bytes, at);
    }
    return files;
  }
}
