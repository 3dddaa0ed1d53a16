/** Scores and stats: what the stored results add up to. */
import { addReportCommand } from '../../commands/report';
import type { Game } from '../../contract/game';
import type { Arcade } from '../../session/arcade';
import type { Feature } from '../../session/feature';
import { readResults } from '../../store/results';
import { Summary } from '../../store/summary';
import { openReport } from '../../ui/report-page';
import { openEmptyPage } from './empty-page';
import { openScores } from './page';
import { ranked, rankings, scoreLines, scoreSentences, type Ranking } from './scores';
import { gatherStats, statsLines, statsSentences, type Stats } from './stats';

function rankingsOf({ games, player }: Arcade, game?: Game): Ranking[] {
  return rankings(
    games,
    readResults(player.store).filter((result) => !game || result.game === game.name),
  );
}

function statsOf(arcade: Arcade, game?: Game): Stats {
  const { store } = arcade.player;
  return gatherStats(rankingsOf(arcade, game), new Summary(store).streakDates, store.today);
}

function openStats(arcade: Arcade): void {
  const stats = statsOf(arcade);
  if (stats.games === 0) return openEmptyPage(arcade.player, 'Stats');
  openReport(arcade.player, 'Stats', (width) => statsLines(stats, arcade.player.store.today, width));
}

export const scores: Feature = {
  addCommands(program, arcade) {
    addReportCommand(program, arcade, 'scores', (game, flags) => {
      const [groups, all] = [rankingsOf(arcade, game), flags.all === true];
      return {
        json: () => groups.flatMap((group) => ranked(group, all)),
        sentences: () => scoreSentences(groups, all),
        table: () => scoreLines(groups, all),
      };
    })
      .description('List the best ten of each mode.')
      .option('--all', 'every finished game');
    addReportCommand(program, arcade, 'stats', (game) => {
      const stats = statsOf(arcade, game);
      return {
        json: () => stats,
        sentences: () => statsSentences(stats),
        table: (width) => statsLines(stats, arcade.player.store.today, width),
      };
    }).description('Show bests, trends, your streak and a calendar.');
  },
  menu: {
    tools: (arcade) => [
      { key: 's', label: 'Scores', open: () => openScores(arcade) },
      { key: 't', label: 'Stats', open: () => openStats(arcade) },
    ],
  },
  plainMenu: {
    help: "Type scores or stats, each with a game's name if you like.",
    commands: {
      scores: (arcade, _words, game) => scoreSentences(rankingsOf(arcade, game)),
      stats: (arcade, _words, game) => statsSentences(statsOf(arcade, game)),
    },
  },
};
