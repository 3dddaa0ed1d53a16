/** The menu in sentences. It offers all that the full one does. */
import { cleanLine } from '../../class/drawing/text';
import type { Game } from '../contract/game';
import { playPlain } from '../frontends/plain/plain';
import type { Arcade } from '../session/arcade';
import { Session } from '../session/session';
import { listOf } from '../text/format';
import { UserError } from '../user-error';
import { answer, help } from './plain-commands';
import { shortcutsOf, unfinishedGames } from './unfinished-games';

function describe({ title, summary, modes }: Game): string {
  return `${title}. ${summary} Modes: ${listOf(modes.filter(({ inPlain }) => inPlain !== 'refused').map(({ name }) => name))}.`;
}

function waitingSentences(arcade: Arcade): string[] {
  const [latest, ...older] = unfinishedGames(arcade);
  const [due] = arcade.games.flatMap((game) => shortcutsOf(arcade, game)).filter(({ isDue }) => isDue);
  return [
    latest &&
      `Type continue for ${latest.description}${older.length > 0 ? `, or saves for ${older.length} more` : ''}.`,
    ...arcade.features.flatMap(({ plainMenu }) => plainMenu?.waiting?.(arcade) ?? []),
    due && `Type due for ${due.label}: ${due.about}.`,
  ].filter((sentence) => typeof sentence === 'string');
}

export async function runPlainMenu(arcade: Arcade): Promise<void> {
  const { player } = arcade;
  const say = (text: string): void => player.print.say(cleanLine(text));
  const opening = "Type a game's name, with a mode after it if you like; daily for today's games;";
  const ending = (): string[] =>
    player.keepsGames
      ? [...waitingSentences(arcade), `${opening} help for scores, badges, races and settings; or quit.`]
      : [`${opening} or quit. For other commands, run arcade --help.`];
  ['Welcome to the arcade.', ...arcade.games.map(describe), ...ending()].forEach(say);
  for (let line; (line = await player.readLine()) !== undefined && line.toLowerCase() !== 'quit';) {
    try {
      const reply = /^(help|\?)$/i.test(line) ? help(arcade) : answer(arcade, line);
      if (!(reply instanceof Session || reply instanceof Promise)) reply.forEach(say);
      else if ((await (reply instanceof Session ? playPlain(reply) : reply)) === 'quit') return;
      else ['You are in the menu.', ...ending()].forEach(say);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      say(error.message);
    }
  }
  await player.stopReading();
}
