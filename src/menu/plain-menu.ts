/** The menu in sentences. */
import { cleanLine } from '../../class/drawing/text';
import { Daily } from '../session/daily';
import { nextLine, stopReading } from '../frontends/lines';
import { playPlain } from '../frontends/plain/plain';
import { makeSetup } from '../session/setup';
import { Session } from '../session/session';
import { localDate } from '../store/dates';
import { listOf } from '../text/format';
import { UserError } from '../user-error';
import type { Arcade } from './item';

function choose({ games, storage }: Arcade, line: string): Parameters<typeof playPlain> {
  const [name, mode] = line.toLowerCase().split(/\s+/);
  if (name === 'daily') {
    const daily = new Daily(games, localDate(), { storage, plain: true }).printAtExit();
    return [daily.first(), daily];
  }
  const game = games.find((candidate, index) => name === candidate.name || name === String(index + 1));
  if (!game) throw new UserError(`Type ${listOf([...games.map((known) => known.name), 'daily', 'quit'], 'or')}.`);
  return [Session.open(makeSetup({ game, mode, plain: true }), storage)];
}

export async function runPlainMenu(arcade: Arcade): Promise<void> {
  const say = (text: string): void => void process.stdout.write(`${cleanLine(text)}\n`);
  say('Welcome to the arcade.');
  for (const { title, summary, modes } of arcade.games) {
    say(
      `${title}. ${summary} Modes: ${listOf(modes.filter(({ inPlain }) => inPlain !== 'refused').map(({ name }) => name))}.`,
    );
  }
  say(
    "Type a game's name, with a mode after it if you like; daily for today's games; or quit. For other commands, run arcade --help.",
  );
  for (let line; (line = await nextLine()) !== undefined && line.toLowerCase() !== 'quit';) {
    try {
      return await playPlain(...choose(arcade, line));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      say(error.message);
    }
  }
  await stopReading();
}
