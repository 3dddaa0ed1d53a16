/** What can be typed in a room, other than a move. */
import { splitMove } from '../../../../class/engine';
import type { Person } from '../../../../class/room/messages';
import { gameIn, requestIn } from '../../../menu/plain-commands';
import type { Arcade } from '../../../session/arcade';
import type { Request } from '../../../session/setup';
import { countOf, listOf } from '../../../text/format';
import { UserError } from '../../../user-error';
import { whoGotWhat } from '../answers';
import { modesInRoom } from '../contests';
import { linesOf } from '../invitation';
import { describeStandings, stateOf } from '../sentences';
import type { Visit } from '../visit';

export const OWNERS_HELP =
  'As the owner you can also type start, stop, games, choose with a game and a mode, or remove with a name.';

export function lobbyHelp({ client, player }: Visit): string {
  const words = [
    client.me?.watching ? [] : 'ready when you are',
    'who to hear who is here',
    player.keepsGames ? 'share to send your week of dailies' : [],
    'quit to leave',
  ];
  return `Type ${listOf(words.flat(), 'or')}.`;
}

export function whoIsHere({ client }: Visit): string {
  const describe = (person: Person): string =>
    `${person.name}, ${stateOf(person)}${person.wins > 0 ? `, ${countOf(person.wins, 'win')}` : ''}`;
  return `Here: ${client.state?.people.map(describe).join('; ')}.`;
}

export function invitationSentences({ room }: Visit): string[] {
  return room ? ['The room is open. Friends join with either line:', ...linesOf(room.invitation)] : [];
}

function gamesOf({ games }: Arcade): string[] {
  return games.map((game) => `${game.title}: ${listOf(modesInRoom(game).map(({ name }) => name))}.`);
}

/** `words` are a game, and then a mode and options as the plain menu takes them. */
export function matchIn(arcade: Arcade, [name, ...words]: readonly string[]): Request {
  const game = gameIn(arcade, name);
  if (!game) throw new UserError(`Name a game, and a mode if you like. ${gamesOf(arcade).join(' ')}`);
  return requestIn(game, words);
}

function choose(visit: Visit, rest: string): void {
  const request = matchIn(visit.arcade, rest.split(/\s+/));
  const { game, flags = {} } = request;
  const modes = modesInRoom(game).map(({ name }) => name);
  const mode = request.mode?.toLowerCase() ?? modes[0];
  if (!modes.includes(mode)) throw new UserError(`In a room, ${game.title} has ${listOf(modes)}.`);
  if (Object.keys(flags).length === 0) visit.send({ type: 'choose', game: game.name, mode });
  else if (visit.room) visit.room.choose(request);
  else throw new UserError('Only the host can give options.');
}

function remove(visit: Visit, rest: string): string[] {
  const { state, isOwner } = visit.client;
  const person = state?.people.find(({ id, name }) => id !== state.you && name.toLowerCase() === rest.toLowerCase());
  if (!person) return ['There is no such guest. Type who to hear the names.'];
  visit.send({ type: 'remove', id: person.id });
  return isOwner ? ['Nobody new can come from their address until you type pardon.'] : [];
}

function words(visit: Visit): string[] | undefined {
  const { match } = visit.client;
  const rows = match?.result ? whoGotWhat(visit.loaded(match.shown.game).game, match) : [];
  return rows.length > 0 ? rows.map(({ word, who }) => `${word}: ${who}.`) : undefined;
}

/** Gives the answer, or nothing if the line is no command. Throws a UserError for one that cannot be obeyed. */
export function obey(visit: Visit, line: string): string[] | undefined {
  const { client, room } = visit;
  const { verb, rest } = splitMove(line);
  if (verb === 'who') return [whoIsHere(visit)];
  if (verb === 'games') return gamesOf(visit.arcade);
  if (verb === 'words') return words(visit);
  if (verb === 'share') return [visit.shareWeek()];
  if (verb === 'remove') return remove(visit, rest);
  if (verb === 'invitation' && room) return invitationSentences(visit);
  if (verb === 'standings' || verb === 'score') return client.match && [describeStandings(client.match.standings())];
  if (verb === 'quit' || verb === 'exit') visit.leave();
  else if (verb === 'ready' || verb === 'again') client.setReady(true);
  else if (verb === 'start' || verb === 'stop' || verb === 'pardon') visit.send({ type: verb });
  else if (verb === 'choose') choose(visit, rest);
  // The second line of an invitation that was pasted whole.
  else if (verb !== 'ssh') return undefined;
  return [];
}
