/** `arcade daily`. */
import type { Command as Program } from 'commander';
import { addDisplayFlags, prepareDisplay } from '../../commands/display-flags';
import { gameNamed } from '../../commands/game-argument';
import { addStorageFlags, openOptionsOf, runSession, type PlayFlags } from '../../commands/play';
import type { Game } from '../../contract/game';
import { HELP_GROUP } from '../../contract/own-commands';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import { isDate } from '../../store/dates';
import { UserError } from '../../user-error';
import { Daily } from './daily';
import { daySummary, shareSentences, shareText, type DaySummary } from './day-summary';
import { withoutEmoji } from './result-page';

export function checkDate(text: string): string {
  if (isDate(text)) return text;
  throw new UserError(`--date must be a real date as YYYY-MM-DD, not "${text}".`);
}

/** Only the flag takes the emoji out: they are for a chat, whatever this terminal can show. */
function printShare(
  player: Player,
  date: string,
  day: DaySummary | undefined,
  { ascii, json, plain }: PlayFlags,
): void {
  const text = day && (plain ? shareSentences(player, day).join('\n') : shareText(day));
  const share = text && ascii ? withoutEmoji(text) : text;
  if (json) player.print.json({ date, share: share ?? null, code: day?.code()?.code ?? null });
  else player.print.say(share ?? `There is no daily result for ${date} yet.`);
}

export function addDailyCommand(program: Program, arcade: Arcade): void {
  const { player, games } = arcade;
  const command = program
    .command('daily')
    .helpGroup(HELP_GROUP.play)
    .description("Play the day's games, the same for everyone.")
    .argument('[game]', 'just this one', gameNamed(games.filter(({ daily }) => daily)))
    .option('--date <YYYY-MM-DD>', 'another day, as practice', checkDate)
    .option('--share', 'print the result, to paste into a chat');
  addDisplayFlags(addStorageFlags(command)).action(
    async (game: Game | undefined, flags: PlayFlags & { date?: string }) => {
      const date = flags.date ?? player.store.today;
      if (flags.share) return printShare(player, date, daySummary(arcade, date), flags);
      prepareDisplay(player, flags);
      await runSession(new Daily(arcade, date, game).first(openOptionsOf(player, flags)));
    },
  );
}
