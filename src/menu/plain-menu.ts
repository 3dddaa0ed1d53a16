/** The menu in sentences. */
import { cleanLine } from '../../class/display/text';
import { Daily } from '../play/daily';
import { nextLine, stopReading } from '../play/lines';
import { playPlain } from '../play/plain';
import { makePlan } from '../play/plan';
import { Sitting } from '../play/sitting';
import { localDate } from '../store/dates';
import { listOf } from '../ui/format';
import { UserError } from '../user-error';
import type { Arcade } from './offer';

function choose({ games, keeping }: Arcade, line: string): Parameters<typeof playPlain> {
  const [name, mode] = line.toLowerCase().split(/\s+/);
  if (name === 'daily') {
    const daily = new Daily(games, localDate(), { keeping, plain: true }).printAtExit();
    return [daily.first(), daily];
  }
  const game = games.find((candidate, index) => name === candidate.name || name === String(index + 1));
  if (!game) throw new UserError(`Type ${listOf([...games.map((known) => known.name), 'daily', 'quit'], 'or')}.`);
  return [Sitting.open(makePlan({ game, mode, plain: true }), keeping)];
}

export async function runPlainMenu(arcade: Arcade): Promise<void> {
  const say = (text: string): void => void process.stdout.write(`${cleanLine(text)}\n`);
  say('Welcome to the arcade.');
  for (const { title, summary, modes } of arcade.games) {
    say(
      `${title}. ${summary} Modes: ${listOf(modes.filter(({ endsByClock }) => !endsByClock).map(({ name }) => name))}.`,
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
