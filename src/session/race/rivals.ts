/** The rivals that need no friend: the player's own best game, and a game's built-in players. */
import { existsSync, statSync } from 'node:fs';
import { Playthrough } from '../../../class/playthrough';
import { nextSeed, Random } from '../../../class/random';
import type { Game } from '../../contract/game';
import { uniqueId } from '../../store/disk';
import { byMerit, meritOf, rankingKey, readResults, type Result } from '../../store/results';
import { recordPathOf } from '../../store/saves';
import { listOf } from '../../text/format';
import { UserError } from '../../user-error';
import { loadRecord, type LoadedGame } from '../loaded-game';
import { makeSetup, readTextFile } from '../setup';
import { holdsCode, readCode, type Challenge } from './code';

export const OWN_BEST = 'best';
const LARGEST_CODE_FILE = 20_000;
/** A built-in player takes as long as a brisk person, and stops where a game has no end. */
const POLICY = { msPerMove: 2000, mostMoves: 200 };

export function rivalNames(game: Game): string[] {
  return [OWN_BEST, ...Object.keys(game.policies ?? {})];
}

export function recordOf(games: readonly Game[], result: Result): LoadedGame {
  const path = recordPathOf(result);
  if (!path) throw new UserError('The record of that game is no longer there. Only its score is kept.');
  return loadRecord(games, path);
}

function ownBest(game: Game, mode: string): Challenge {
  const keys = [[], ['plain'], ['untimed']].map((marks) => rankingKey({ game: game.name, mode, marks }));
  const [best] = readResults()
    .filter((result) => keys.includes(rankingKey(result)))
    .sort((a, b) => byMerit(meritOf(a), meritOf(b)));
  if (!best) throw new UserError(`You have no best in ${game.title} ${mode} yet. Finish a game of it first.`);
  return { name: 'Your best', rival: recordOf([game], best) };
}

/** `name` is one of `rivalNames`. A built-in player gets a new deal. */
export function rivalNamed(game: Game, askedMode: string | undefined, name: string, plain = false): Challenge {
  const seed = nextSeed(uniqueId());
  const { mode, dealer, marks } = makeSetup({ game, mode: askedMode, seed, plain });
  if (!rivalNames(game).includes(name))
    throw new UserError(`${game.title} has no rival "${name}". Use ${listOf(rivalNames(game), 'or')}.`);
  const choose = game.policies?.[name];
  if (!choose) return ownBest(game, mode);
  const deal = dealer(seed, new Random(`deal ${seed}`));
  const engine = game.engine(deal);
  const [playthrough, random] = [new Playthrough(engine), new Random(`rival ${seed}`)];
  for (let moves = 1; playthrough.status === 'playing'; moves++) {
    const at = moves * POLICY.msPerMove;
    if (at >= (playthrough.deadline ?? Infinity)) playthrough.play('wait', at, false);
    if (playthrough.status !== 'playing') break;
    const isDone = moves > POLICY.mostMoves || playthrough.moves()?.length === 0;
    playthrough.play(isDone ? 'resign' : choose(engine, random), at, false);
  }
  const header = { id: uniqueId(), game: game.name, mode, seed, marks: [...marks], flags: {}, deal };
  return { name: `The ${name} bot`, rival: { game, header, playthrough } };
}

/** What a friend sent: a code, or the path of a file that holds a record or a code. */
export function challengeIn(games: readonly Game[], text: string): Challenge {
  if (holdsCode(text) && !existsSync(text)) return readCode(games, text);
  if (!existsSync(text))
    throw new UserError(`"${text.slice(0, 40)}" is neither a file nor a challenge code, which begins with "arc".`);
  const stats = statSync(text);
  const content = stats.isFile() && stats.size < LARGEST_CODE_FILE ? readTextFile(text).text : '';
  if (!content.trimStart().startsWith('{') && holdsCode(content)) return readCode(games, content);
  const rival = loadRecord(games, text);
  if (rival.playthrough.status === 'playing')
    throw new UserError(`The game in ${text} is not finished, so it has no score to beat.`);
  return { name: '', rival };
}
