/** `arcade import`. */
import type { Command as Program } from 'commander';
import type { Arcade } from '../../session/arcade';
import type { Feature } from '../../session/feature';
import { NewerVersionError } from '../../store/disk';
import { countOf } from '../../text/format';
import { UserError } from '../../user-error';

const merging = (): typeof import('./import') => require('./import');

function addCommands(program: Program, { player, games }: Arcade): void {
  program
    .command('import')
    .description("Merge another machine's games, badges, words and league.")
    .argument('<folder>', 'a copy of its data folder')
    .option('--plain', 'as a sentence, which is the default')
    .option('--json', 'as JSON')
    .action((folder: string, { json }: { json?: boolean }) => {
      try {
        const imported = merging().importFolder(player.store, games, folder);
        if (json) return player.print.json(imported);
        const { results, records, saves } = imported;
        const added = `Added ${countOf(results, 'score')}, ${countOf(records, 'replay')} and ${countOf(saves, 'unfinished game')}.`;
        player.print.lines([
          `${results + records + saves > 0 ? added : 'It has no game that is not here already.'} Badges, progress and the league are merged.`,
        ]);
      } catch (error) {
        throw error instanceof NewerVersionError ? new UserError(error.message) : error;
      }
    });
}

export const importing: Feature = { addCommands };
