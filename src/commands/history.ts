/** `arcade scores`, `arcade stats` and `arcade replay`. */
import type { Command as Program } from 'commander';
import type { Game } from '../contract/game';
import { ranked, rankings, scoreLines, type Ranking } from '../menu/scores';
import { gatherStats, statsLines, statsSentences } from '../menu/stats';
import { printState } from '../frontends/json/json';
import { narrateReplay } from '../frontends/plain/replay';
import { showReplay } from '../frontends/screen/replay';
import { loadRecord } from '../session/restore';
import { localDate } from '../store/dates';
import { readResults } from '../store/results';
import { Summary } from '../store/summary';
import { printJson, printLines } from '../ui/print';
import { addDisplayFlags, addLookFlags, prepareDisplay } from './display-flags';
import { gameNamed } from './game-argument';

type Flags = Record<string, unknown>;

export function addHistoryCommands(program: Program, games: readonly Game[]): void {
  const report = (name: string, description: string): Program =>
    addLookFlags(program.command(name).description(description).argument('[game]', 'just this one', gameNamed(games)))
      .option('--plain', 'no colour or charts, for screen readers')
      .option('--json', 'as JSON');
  const rankingsOf = (game: Game | undefined, flags: Flags): Ranking[] => {
    prepareDisplay(flags.plain ? { ...flags, color: false } : flags, false);
    return rankings(
      games,
      readResults().filter((result) => !game || result.game === game.name),
    );
  };

  report('scores', 'List the best ten of each mode.')
    .option('--all', 'every finished game')
    .action((game: Game | undefined, flags: Flags) => {
      const groups = rankingsOf(game, flags);
      if (flags.json) printJson(groups.flatMap((group) => ranked(group, flags.all === true)));
      else printLines(scoreLines(groups, flags.all === true));
    });

  report('stats', 'Show bests, trends, your streak and a calendar.').action((game: Game | undefined, flags: Flags) => {
    const today = localDate();
    const stats = gatherStats(rankingsOf(game, flags), new Summary().streakDates, today);
    if (flags.json) printJson(stats);
    else
      printLines(
        flags.plain ? statsSentences(stats) : statsLines(stats, today, Math.max(56, process.stdout.columns || 80)),
      );
  });

  addDisplayFlags(
    program.command('replay').description('Play a game back.').argument('[file]', 'a record (default: the last game)'),
  ).action(async (file: string | undefined, flags: Flags) => {
    const { frontEnd, settings } = prepareDisplay(flags);
    const recorded = loadRecord(games, file);
    if (frontEnd === 'json') printState(recorded, []);
    else if (frontEnd === 'plain') await narrateReplay(recorded);
    else showReplay(recorded, settings);
  });
}
