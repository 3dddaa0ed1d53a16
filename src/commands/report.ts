/** Commands that print what is stored: as a table, in sentences or as JSON. */
import type { Command as Program } from 'commander';
import type { Line } from '../../class/drawing/text';
import type { Game } from '../contract/game';
import { HELP_GROUP } from '../contract/own-commands';
import type { Player } from '../player/player';
import type { Arcade } from '../session/arcade';
import { addLookFlags, prepareDisplay, wantsPlain } from './display-flags';
import { gameNamed } from './game-argument';

const LEAST_WIDTH = 56;

export interface Report {
  json(): unknown;
  sentences(): readonly string[];
  table(width: number): readonly Line[];
}

export async function printReport(
  player: Player,
  flags: Record<string, unknown>,
  report: () => Report | Promise<Report>,
): Promise<void> {
  prepareDisplay(player, flags.plain ? { ...flags, color: false } : flags, false);
  const forms = await report();
  if (flags.json) return player.print.json(forms.json());
  const width = Math.max(LEAST_WIDTH, player.terminal.size.width);
  player.print.lines(wantsPlain(player, flags) ? forms.sentences() : forms.table(width));
}

export function addReportCommand(
  program: Program,
  { player, games }: Arcade,
  name: string,
  report: (game: Game | undefined, flags: Record<string, unknown>) => Report,
): Program {
  return addLookFlags(
    program.command(name).helpGroup(HELP_GROUP.progress).argument('[game]', 'just this one', gameNamed(games)),
  )
    .option('--plain', 'no colour or charts, for screen readers')
    .option('--json', 'as JSON')
    .action((game: Game | undefined, flags: Record<string, unknown>) =>
      printReport(player, flags, () => report(game, flags)),
    );
}
