/** Prints the text of a workbook or an Anki package as JSON. The build makes it into dist/data/unpack/unpack.js. */
import { Refusal, type Reply } from '../../../src/games/scramble/lists/unpack/unpacked';
import { COLLECTIONS, readDecks } from './anki';
import { readWorkbook, WORKBOOK } from './workbook';
import { Zip } from './zip';

async function unpack(path: string): Promise<Reply> {
  try {
    const zip = await Zip.open(path, (name) => COLLECTIONS.includes(name) || /^xl\/.*\.(xml|rels)$/.test(name));
    if (zip.names.includes(WORKBOOK)) return { kind: 'sheet', sheets: await readWorkbook(zip) };
    const collection = COLLECTIONS.find((name) => zip.names.includes(name));
    if (collection) return { kind: 'deck', sheets: await readDecks(zip, collection) };
    return { cause: 'is a zip, but neither an Excel workbook nor an Anki package. Save it as .xlsx or CSV' };
  } catch (error) {
    return {
      cause: error instanceof Refusal ? error.message : 'is damaged or incomplete. Export or download it again',
    };
  }
}

unpack(process.argv[2]).then((reply) => process.stdout.write(JSON.stringify(reply)));
