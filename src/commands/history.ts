/** `arcade scores`, `arcade stats`, `arcade badges` and `arcade replay`. */
import type { Command as Program } from 'commander';
import type { Game } from '../contract/game';
import { badgeLines, badgeSentences } from '../menu/badges';
import { ranked, rankings, scoreLines, scoreSentences, type Ranking } from '../menu/scores';
import { gatherStats, statsLines, statsSentences } from '../menu/stats';
import { printState } from '../frontends/json/json';
import { narrateReplay } from '../frontends/plain/replay';
import { showReplay } from '../frontends/screen/replay';
import { allBadges } from '../session/badges/badges';
import { loadRecord } from '../session/loaded-game';
import { localDate } from '../store/dates';
import { readResults } from '../store/results';
import { Summary } from '../store/summary';
import { printJson, printLines } from '../ui/print';
import { addDisplayFlags, addLookFlags, prepareDisplay } from './display-flags';
import { gameNamed } from './game-argument';

type Flags = Record<string, unknown>;

const reportWidth = (): number => Math.max(56, process.stdout.columns || 80);

function prepareReport(flags: Flags): 'json' | 'sentences' | 'table' {
  const { settings } = prepareDisplay(flags.plain ? { ...flags, color: false } : flags, false);
  return flags.json ? 'json' : flags.plain || settings.values.plain.value === 'on' ? 'sentences' : 'table';
}

export function addHistoryCommands(program: Program, games: readonly Game[]): void {
  const report = (name: string, description: string): Program =>
    addLookFlags(program.command(name).description(description).argument('[game]', 'just this one', gameNamed(games)))
      .option('--plain', 'no colour or charts, for screen readers')
      .option('--json', 'as JSON');
  const rankingsOf = (game: Game | undefined): Ranking[] =>
    rankings(
      games,
      readResults().filter((result) => !game || result.game === game.name),
    );

  report('scores', 'List the best ten of each mode.')
    .option('--all', 'every finished game')
    .action((game: Game | undefined, flags: Flags) => {
      const form = prepareReport(flags);
      const groups = rankingsOf(game);
      if (form === 'json') printJson(groups.flatMap((group) => ranked(group, flags.all === true)));
      else printLines((form === 'sentences' ? scoreSentences : scoreLines)(groups, flags.all === true));
    });

  report('stats', 'Show bests, trends, your streak and a calendar.').action((game: Game | undefined, flags: Flags) => {
    const today = localDate();
    const form = prepareReport(flags);
    const stats = gatherStats(rankingsOf(game), new Summary().streakDates, today);
    if (form === 'json') printJson(stats);
    else printLines(form === 'sentences' ? statsSentences(stats) : statsLines(stats, today, reportWidth()));
  });

  report('badges', 'List the badges, earned or not, with your progress.').action(
    (game: Game | undefined, flags: Flags) => {
      const form = prepareReport(flags);
      const badges = allBadges(games).filter(({ group }) => !game || group === game.title);
      if (form === 'json') printJson(badges);
      else printLines(form === 'sentences' ? badgeSentences(badges) : badgeLines(badges, reportWidth()));
    },
  );

  addDisplayFlags(
    program.command('replay').description('Play a game back.').argument('[file]', 'a record (default: the last game)'),
  ).action(async (file: string | undefined, flags: Flags) => {
    const { frontEnd, settings } = prepareDisplay(flags);
    const recorded = loadRecord(games, file);
    if (frontEnd === 'json') printState(recorded, []);
    else if (frontEnd === 'plain') await narrateReplay(recorded, settings);
    else showReplay(recorded, settings);
  });
}
