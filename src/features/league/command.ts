/** `arcade league`. */
import type { Command as Program } from 'commander';
import { addDisplayFlags, addLookFlags, prepareDisplay } from '../../commands/display-flags';
import { gameNamed } from '../../commands/game-argument';
import { printReport, type Report } from '../../commands/report';
import type { Game } from '../../contract/game';
import { HELP_GROUP } from '../../contract/own-commands';
import type { Arcade } from '../../session/arcade';
import { capitalised } from '../../text/format';
import { checkDate } from '../daily/command';

const reports = (): typeof import('./report') => require('./report');

/** A subcommand's flags may also come before its name. */
function flagsOf(command: Program): Record<string, unknown> & { date?: string } {
  const [before, after] = [command.parent?.opts() ?? {}, command.opts()];
  return { ...before, ...after, color: before.color !== false && after.color };
}

export function addLeagueCommand(program: Program, arcade: Arcade): void {
  const { player } = arcade;
  const define = (command: Program, report: (words: string[], date?: string) => Report | Promise<Report>): Program =>
    addLookFlags(command)
      .option('--plain', 'in sentences, for screen readers')
      .option('--json', 'as JSON')
      .action(() => {
        const flags = flagsOf(command);
        return printReport(player, flags, () => report(command.args, flags.date));
      });

  const league = program
    .command('league')
    .helpGroup(HELP_GROUP.friends)
    .description("Show this week's table of friends, and your rivals.")
    .option('--date <YYYY-MM-DD>', 'the week of another day', checkDate);
  define(league, (_words, date) => reports().tableReport(arcade, date));
  define(league.command('add'), (words) => reports().addReport(arcade, words))
    .description("Take in every code in a text, such as a chat's.")
    .argument('<text...>', 'the text, a file that holds it, or - for standard input');
  for (const verb of ['watch', 'race'] as const) {
    const command = league
      .command(verb)
      .description(`${capitalised(verb)} a friend's game of today's daily, once you have played yours.`)
      .argument('<game>', "one of the daily's games", gameNamed(arcade.games))
      .argument('<name...>', 'as the table shows it')
      .option('--date <YYYY-MM-DD>', "another day's", checkDate);
    addDisplayFlags(command).action(async (game: Game, name: string[]) => {
      const flags = flagsOf(command);
      prepareDisplay(player, flags);
      await reports().openGame(arcade, verb, game, name.join(' '), flags.date);
    });
  }
  define(league.command('winners'), (_words, date) => reports().winnersReport(arcade, date))
    .description('List who won the last 13 weeks.')
    .option('--date <YYYY-MM-DD>', 'the weeks up to another day', checkDate);
  define(league.command('remove'), (words) => reports().removalReport(arcade, words.join(' '), true))
    .description('Leave a friend out, from this week on.')
    .argument('<name...>', 'as the table shows it');
  define(league.command('restore'), (words) => reports().removalReport(arcade, words.join(' '), false))
    .description('Bring a removed friend back.')
    .argument('<name...>', 'as the table showed it');
}
