/** `arcade league`. */
import type { Command as Program } from 'commander';
import { addLookFlags, prepareDisplay, wantsPlain } from '../../commands/display-flags';
import type { Report } from '../../commands/report';
import type { Arcade } from '../../session/arcade';
import { checkDate } from '../daily/command';

const reports = (): typeof import('./report') => require('./report');

const LEAST_WIDTH = 56;

export function addLeagueCommand(program: Program, arcade: Arcade): void {
  const { player } = arcade;
  const define = (command: Program, report: (words: string[], date?: string) => Report | Promise<Report>): Program =>
    addLookFlags(command)
      .option('--plain', 'in sentences, for screen readers')
      .option('--json', 'as JSON')
      .action(async () => {
        const flags = command.optsWithGlobals<{ plain?: boolean; json?: boolean; date?: string }>();
        // A subcommand's flags may also come before its name.
        prepareDisplay(player, flags.plain ? { ...flags, color: false } : { ...flags, ...command.opts() }, false);
        const forms = await report(command.args, flags.date);
        if (flags.json) return player.print.json(forms.json());
        const width = Math.max(LEAST_WIDTH, player.terminal.size.width);
        player.print.lines(wantsPlain(player, flags) ? forms.sentences() : forms.table(width));
      });

  const league = program
    .command('league')
    .description("Show this week's table of friends, and your rivals.")
    .option('--date <YYYY-MM-DD>', 'the week of another day', checkDate);
  define(league, (_words, date) => reports().tableReport(arcade, date));
  define(league.command('add'), (words) => reports().addReport(arcade, words))
    .description("Take in every code in a text, such as a chat's.")
    .argument('<text...>', 'the text, a file that holds it, or - for standard input');
  define(league.command('winners'), () => reports().winnersReport(arcade)).description('List who won each past week.');
  define(league.command('remove'), (words) => reports().removalReport(arcade, words.join(' '), true))
    .description('Leave a friend out, from this week on.')
    .argument('<name...>', 'as the table shows it');
  define(league.command('restore'), (words) => reports().removalReport(arcade, words.join(' '), false))
    .description('Bring a removed friend back.')
    .argument('<name...>', 'as the table showed it');
}
