/** `arcade import`. */
import type { Command as Program } from 'commander';
import type { Game } from '../contract/game';
import { importFolder } from '../session/import';
import { NewerVersionError } from '../store/disk';
import { countOf } from '../text/format';
import { printJson, printLines } from '../ui/print';
import { UserError } from '../user-error';

export function addImportCommand(program: Program, games: readonly Game[]): void {
  program
    .command('import')
    .description("Merge another machine's games, badges, streak and words.")
    .argument('<folder>', 'a copy of its data folder')
    .option('--plain', 'as a sentence, which is the default')
    .option('--json', 'as JSON')
    .action((folder: string, { json }: { json?: boolean }) => {
      try {
        const imported = importFolder(games, folder);
        if (json) return printJson(imported);
        const { results, records, saves } = imported;
        const added = `Added ${countOf(results, 'score')}, ${countOf(records, 'replay')} and ${countOf(saves, 'unfinished game')}.`;
        printLines([
          `${results + records + saves > 0 ? added : 'It has no game that is not here already.'} Badges and progress are merged.`,
        ]);
      } catch (error) {
        throw error instanceof NewerVersionError ? new UserError(error.message) : error;
      }
    });
}
