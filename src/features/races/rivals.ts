/** The rivals that need no friend: the player's own best game, and a game's built-in players. */
import { existsSync, statSync } from 'node:fs';
import { Playthrough } from '../../../class/playthrough';
import { fingerprint, Random } from '../../../class/random';
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import { loadRecord, loadResult } from '../../session/loaded-game';
import { Session } from '../../session/session';
import { headerOf, makeSetup, plainMarks, readTextFile } from '../../session/setup';
import { withoutPaths } from '../../store/record';
import type { RecordFile } from '../../store/record-file';
import { byMerit, meritOf, rankingKey, readResults } from '../../store/results';
import type { Store } from '../../store/store';
import { listOf } from '../../text/format';
import { UserError } from '../../user-error';
import { BotEntrant } from '../arena/entrants';
import { MS_PER_MOVE, Table } from '../arena/table';
import { checkNoSpoiler } from '../daily/attempt';
import { readCode, type Challenge } from './code';
import { holdsCode } from './envelope';

export const OWN_BEST = 'best';
const LARGEST_CODE_FILE = 20_000;
/** A bot gives up where a game has no end. */
const BOT = { mostMoves: 200, timeoutMs: 5000 };

export function rivalNames(game: Game): string[] {
  return [OWN_BEST, ...Object.keys(game.policies ?? {})];
}

function ownBest(store: Store, game: Game, mode: string): Challenge {
  const keys = [[], ['plain'], ['untimed']].map((marks) => rankingKey({ game: game.name, mode, marks }));
  const [best] = readResults(store)
    .filter((result) => keys.includes(rankingKey(result)))
    .sort((a, b) => byMerit(meritOf(a), meritOf(b)));
  if (!best) throw new UserError(`You have no best in ${game.title} ${mode} yet. Finish a game of it first.`);
  return { name: 'Your best', rival: loadResult(store, [game], best) };
}

/** `name` is one of `rivalNames`. A built-in player gets a new deal. */
export function rivalNamed(player: Player, game: Game, askedMode: string | undefined, name: string): Challenge {
  const seed = player.store.newSeed();
  const setup = makeSetup(player, { game, mode: askedMode, seed });
  const { mode } = setup;
  if (!rivalNames(game).includes(name))
    throw new UserError(`${game.title} has no rival "${name}". Use ${listOf(rivalNames(game), 'or')}.`);
  const choose = game.policies?.[name];
  if (!choose) return ownBest(player.store, game, mode);
  const deal = setup.deal(seed);
  const engine = game.engine(deal);
  const [playthrough, random] = [new Playthrough(engine), new Random(`rival ${seed}`)];
  for (let moves = 1; playthrough.status === 'playing'; moves++) {
    const at = moves * MS_PER_MOVE;
    if (at >= (playthrough.deadline ?? Infinity)) playthrough.play('wait', at, false);
    if (playthrough.status !== 'playing') break;
    const isDone = moves > BOT.mostMoves || playthrough.moves()?.length === 0;
    playthrough.play(isDone ? 'resign' : choose(engine, random), at, false);
  }
  const header = headerOf(setup, player.store.newId(), seed, deal);
  return { name: `The ${name} bot`, rival: { game, header, playthrough } };
}

/** A program of the player's own, which plays a new deal before they do. */
export async function ownBot(
  player: Player,
  game: Game,
  mode: string | undefined,
  command: string,
): Promise<Challenge> {
  if (command.trim() === '') throw new UserError('--bot needs a command to run.');
  const seed = player.store.newSeed();
  const setup = makeSetup(player, { game, mode, seed });
  const bot = new BotEntrant(player.terminal, command, command, BOT.timeoutMs);
  const { played, fault } = await new Table(player, setup).play(bot, seed, setup.deal(seed), BOT.mostMoves);
  await bot.finish();
  if (fault) throw new UserError(`Your bot did not finish its game: it ${fault.detail}.`);
  if (played.playthrough.status === 'playing') played.playthrough.play('resign');
  return { name: 'Your bot', rival: played };
}

/** Plays the deal of a finished game against it, or continues that race. */
export function openRace(arcade: Arcade, { rival: raced, name, id }: Challenge, recordFile?: RecordFile): Session {
  const { player } = arcade;
  const { game, header, playthrough } = raced;
  if (header.marks.includes('room') && game.rooms?.kinds?.[header.mode])
    throw new UserError(`A room's ${header.mode} cannot be raced, since it needs the other players.`);
  const daily = header.daily ?? header.rival?.daily;
  if (daily !== undefined) checkNoSpoiler(player, game, daily);
  const rules = header.marks.filter((mark) => mark === 'untimed' || Object.hasOwn(header.flags, mark.split(' ')[0]));
  const marks = [...new Set(['race', ...rules, ...(player.frontEnd === 'plain' ? plainMarks(game, header.mode) : [])])];
  const rival = { name, log: playthrough.log, daily };
  const own = { ...withoutPaths(header), id: player.store.newId(), marks, daily: undefined, rival: { ...rival, id } };
  const slot = `${game.name}_${header.mode}_race-${fingerprint(JSON.stringify([header.seed, marks, rival]))}`;
  return Session.openDealt(arcade, game, own, slot, recordFile);
}

/** What a friend sent: a code, or the path of a file that holds a record or a code. */
export function challengeIn(arcade: Arcade, text: string): Challenge {
  if (holdsCode(text) && !existsSync(text)) return readCode(arcade, text);
  if (holdsCode(text, 'day'))
    throw new UserError("That is a friend's whole day. Paste it into the menu, or give it to: arcade league add");
  if (!existsSync(text))
    throw new UserError(`"${text.slice(0, 40)}" is neither a file nor a challenge code, which begins with "arc".`);
  const stats = statSync(text);
  const content = stats.isFile() && stats.size < LARGEST_CODE_FILE ? readTextFile(text).text : '';
  if (!content.trimStart().startsWith('{') && holdsCode(content)) return readCode(arcade, content);
  const rival = loadRecord(arcade.player.store, arcade.games, text);
  if (rival.playthrough.status === 'playing')
    throw new UserError(`The game in ${text} is not finished, so it has no score to beat.`);
  return { name: '', rival };
}
