/** The league at the plain menu. */
import { cleanLine } from '../../../class/drawing/text';
import type { Arcade } from '../../session/arcade';
import type { Reply } from '../../session/feature';
import { readTextFile } from '../../session/setup';
import { isDate } from '../../store/dates';
import { typedPath } from '../../text/typed-path';
import { UserError } from '../../user-error';
import { openRace } from '../races/rivals';
import { personNamed, removeFriend, restoreFriend } from './friends';
import { League } from './league';
import { pastWinnerSentences, leadSentence, playSentence, tableSentences } from './sentences';
import { intakeSentences, takeIn } from './take-in';

const MOST_PASTED_LINES = 10_000;
const HINT =
  "After league you can type a friend's name, a date, winners, paste, add and a file, remove or restore and a name, or race, a game and a name.";

export function takeInSentences(arcade: Arcade, text: string): string[] {
  const intake = takeIn(arcade, text);
  const sentences = [...intakeSentences(intake), ...intake.faults];
  if (sentences.length === 0) return ['There is no code in that.'];
  const league = new League(arcade);
  const lead = intake.added.length > 0 ? leadSentence(league.table(), league.today) : undefined;
  return lead ? [...sentences, lead, 'Type league for the table.'] : sentences;
}

/** Plain mode gets a paste a line at a time, and none of a chat's lines may be taken for a command. */
async function takePaste(arcade: Arcade): Promise<void> {
  const { player } = arcade;
  player.print.say('Paste the chat. Then type done on a line of its own.');
  const lines: string[] = [];
  for (let line; (line = await player.readLine()) !== undefined && line.toLowerCase() !== 'done';)
    if (lines.length < MOST_PASTED_LINES) lines.push(line);
  player.print.say(...takeInSentences(arcade, lines.join('\n')).map(cleanLine));
}

/** A date may come anywhere among the words. Without one, the day is today. */
export function answer(arcade: Arcade, typed: readonly string[]): Reply {
  const league = new League(arcade);
  const date = typed.find(isDate) ?? league.today;
  const words = typed.filter((word) => word !== date);
  const [verb = '', ...rest] = words;
  const friend = (name: readonly string[]) => personNamed(league.table(date).rows, name.join(' '));
  switch (verb.toLowerCase()) {
    case '':
      return [...tableSentences(league, league.table(date)), HINT];
    case 'paste':
      return takePaste(arcade);
    case 'winners':
      return pastWinnerSentences(league, date);
    case 'add':
      return takeInSentences(arcade, readTextFile(typedPath(typed.slice(1).join(' '))).text);
    case 'remove':
      return [removeFriend(arcade.player, league, rest.join(' '))];
    case 'restore':
      return [restoreFriend(arcade.player, league, rest.join(' '))];
    case 'race': {
      const game = league.games.find(({ name }) => name === rest[0]?.toLowerCase());
      if (!game) throw new UserError("Type league race, then a game's name, then a friend's.");
      const rival = friend(rest.slice(1));
      return openRace(arcade, { name: rival.name, rival: league.gameOf(rival, date, game) });
    }
    default: {
      const { name, days } = friend(words);
      const plays = days.get(date)?.map((play) => playSentence(league, play));
      return plays ? [`${name}, on ${date}.`, ...plays] : [`${name} has sent nothing for ${date}.`];
    }
  }
}
