/** `arcade daily`. */
import type { Command as Program } from 'commander';
import type { Game } from '../games/game';
import { Daily, shareText } from '../play/daily';
import { withoutEmoji } from '../play/sharing';
import { isDate, localDate } from '../store/dates';
import { printJson } from '../ui/print';
import { UserError } from '../user-error';
import { addDisplayFlags, keepingFor, prepareDisplay } from './display-flags';
import { gameNamed } from './game-argument';
import { showMenu } from './menu';
import { addKeepingFlags, runSitting, type PlayFlags } from './play';

function checkDate(text: string): string {
  if (isDate(text)) return text;
  throw new UserError(`--date must be a real date as YYYY-MM-DD, not "${text}".`);
}

/** Only the flag takes the emoji out: they are for a chat, whatever this terminal can show. */
function printShare(date: string, text: string | undefined, { ascii, json }: PlayFlags): void {
  const share = text && ascii ? withoutEmoji(text) : text;
  if (json) printJson({ date, share: share ?? null });
  else process.stdout.write(`${share ?? `There is no daily result for ${date} yet.`}\n`);
}

export function addDailyCommand(program: Program, games: readonly Game[]): void {
  const command = program
    .command('daily')
    .description("Play the day's games, the same for everyone.")
    .argument('[game]', 'just this one', gameNamed(games.filter(({ daily }) => daily)))
    .option('--date <YYYY-MM-DD>', 'another day, as practice', checkDate)
    .option('--share', 'print the result, to paste into a chat');
  addDisplayFlags(addKeepingFlags(command)).action(
    async (game: Game | undefined, flags: PlayFlags & { date?: string }) => {
      const date = flags.date ?? localDate();
      if (flags.share) return printShare(date, shareText(games, date), flags);
      const { surface, settings } = prepareDisplay(flags);
      const keeping = keepingFor(surface, flags.record);
      const series = new Daily(games, date, {
        keeping,
        plain: surface === 'plain',
        fresh: flags.new,
        chosen: game && [game],
      });
      await runSitting(series.printAtExit().first(), surface, {
        settings,
        series,
        showMenu: () => showMenu(games, settings),
      });
    },
  );
}
