/** `arcade daily`. */
import type { Command as Program } from 'commander';
import type { Game } from '../contract/game';
import { Daily } from '../session/daily';
import { daySentences, daySummary, shareText, type DaySummary } from '../session/daily-verdict';
import { withoutEmoji } from '../frontends/screen/sharing';
import { isDate, localDate } from '../store/dates';
import { printJson } from '../ui/print';
import { UserError } from '../user-error';
import { addDisplayFlags, storageFor, prepareDisplay } from './display-flags';
import { gameNamed } from './game-argument';
import { showMenu } from './menu';
import { addStorageFlags, runSession, type PlayFlags } from './play';

function checkDate(text: string): string {
  if (isDate(text)) return text;
  throw new UserError(`--date must be a real date as YYYY-MM-DD, not "${text}".`);
}

/** Only the flag takes the emoji out: they are for a chat, whatever this terminal can show. */
function printShare(date: string, verdict: DaySummary | undefined, { ascii, json, plain }: PlayFlags): void {
  const text = verdict && (plain ? daySentences(verdict).join('\n') : shareText(verdict));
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
  addDisplayFlags(addStorageFlags(command)).action(
    async (game: Game | undefined, flags: PlayFlags & { date?: string }) => {
      const date = flags.date ?? localDate();
      if (flags.share) return printShare(date, daySummary(games, date), flags);
      const { frontEnd, settings } = prepareDisplay(flags);
      const storage = storageFor(frontEnd, flags.record);
      const series = new Daily(games, date, {
        storage,
        plain: frontEnd === 'plain',
        fresh: flags.new,
        chosen: game && [game],
      });
      await runSession(series.printAtExit().first(), frontEnd, {
        settings,
        series,
        showMenu: () => showMenu(games, settings, frontEnd),
      });
    },
  );
}
