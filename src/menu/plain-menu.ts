/** The menu in sentences. It offers all that the full one does. */
import { cleanLine } from '../../class/drawing/text';
import type { Game } from '../contract/game';
import { nextLine, stopReading } from '../frontends/lines';
import { playPlain } from '../frontends/plain/plain';
import { daySummary, streakSentence } from '../session/daily-verdict';
import { localDate, streaks } from '../store/dates';
import { Summary } from '../store/summary';
import { listOf } from '../text/format';
import { UserError } from '../user-error';
import type { Arcade } from './item';
import { answer, HELP } from './plain-commands';
import { shortcutsOf, unfinishedGames } from './unfinished-games';

function say(text: string): void {
  process.stdout.write(`${cleanLine(text)}\n`);
}

function describe({ title, summary, modes }: Game): string {
  return `${title}. ${summary} Modes: ${listOf(modes.filter(({ inPlain }) => inPlain !== 'refused').map(({ name }) => name))}.`;
}

function waitingSentences(arcade: Arcade): string[] {
  const [latest, ...older] = unfinishedGames(arcade);
  const summary = new Summary();
  const today = daySummary(arcade.games, localDate(), summary);
  const streak = streaks(summary.streakDates, localDate());
  const [due] = arcade.games.flatMap((game) => shortcutsOf(arcade, game)).filter(({ isDue }) => isDue);
  return [
    latest &&
      `Type continue for ${latest.description}${older.length > 0 ? `, or saves for ${older.length} more` : ''}.`,
    today?.title ? `Today's daily is done, with ${today.stars} stars.` : "Today's daily is waiting.",
    streak.current > 0 && streakSentence(streak),
    due && `Type due for ${due.label}: ${due.about}.`,
  ].filter((sentence) => typeof sentence === 'string');
}

export async function runPlainMenu(arcade: Arcade): Promise<void> {
  const opening = "Type a game's name, with a mode after it if you like; daily for today's games;";
  const ending = (): string[] =>
    arcade.storage.stored
      ? [...waitingSentences(arcade), `${opening} help for scores, badges, races and settings; or quit.`]
      : [`${opening} or quit. For other commands, run arcade --help.`];
  ['Welcome to the arcade.', ...arcade.games.map(describe), ...ending()].forEach(say);
  for (let line; (line = await nextLine()) !== undefined && line.toLowerCase() !== 'quit';) {
    try {
      const reply = /^(help|\?)$/i.test(line) ? HELP : answer(arcade, line);
      if (!('session' in reply)) reply.forEach(say);
      else if ((await playPlain(reply.session, reply.series, arcade.settings)) === 'quit') return;
      else ['You are in the menu.', ...ending()].forEach(say);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      say(error.message);
    }
  }
  await stopReading();
}
