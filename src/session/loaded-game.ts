/** Turns a stored record, which anyone may have written, back into a game. */
import { isRefusal, type GameEvent } from '../../class/engine';
import { isPlayersMove, Playthrough, type TimedMove } from '../../class/playthrough';
import { allModes, type Game, type GameRecord } from '../contract/game';
import { NewerVersionError } from '../store/disk';
import { describeFault, peekRecord, readNamedRecord, type Header, type StoredRecord } from '../store/record';
import type { Result } from '../store/results';
import { recordPathOf, recordPaths } from '../store/saves';
import type { Store } from '../store/store';
import { UserError } from '../user-error';

export interface LoadedGame {
  readonly game: Game;
  /** Its deal is as the game's own check returned it. */
  readonly header: Header;
  readonly playthrough: Playthrough;
}

/** Its header's marks, and any that its moves have added. */
export function marksOf({ header, playthrough }: LoadedGame): string[] {
  return playthrough.assisted ? [...header.marks, 'assisted'] : header.marks;
}

/** Throws if a move is refused. */
export function playedOut(game: Game, deal: unknown, log: readonly TimedMove[]): Playthrough {
  const playthrough = new Playthrough(game.engine(deal));
  for (const { at, move } of log) {
    const outcome = playthrough.play(move, at, false);
    if (isRefusal(outcome)) throw new Error(outcome.refused);
  }
  return playthrough;
}

export function restore(games: readonly Game[], { header, log }: StoredRecord, path: string): LoadedGame {
  const game = games.find(({ name }) => name === header.game);
  if (!game)
    throw new UserError(
      `${path} is a record of "${header.game}", not of ${games.map(({ name }) => name).join(' or ')}.`,
    );
  if (!allModes(game).some(({ name }) => name === header.mode))
    throw new UserError(`${path} is of a mode that ${game.title} does not have: "${header.mode}".`);
  let place = 'in its deal';
  try {
    const deal = game.checkDeal ? game.checkDeal(header.deal) : header.deal;
    const playthrough = new Playthrough(game.engine(deal));
    log.forEach(({ at, move }, index) => {
      place = `move ${index + 1} cannot be played`;
      const outcome = playthrough.play(move, at, false);
      if (isRefusal(outcome)) throw new Error(outcome.refused);
    });
    place = "in its rival's game";
    if (header.rival) playedOut(game, deal, header.rival.log);
    return { game, header: { ...header, deal }, playthrough };
  } catch (error) {
    throw new UserError(`${path} is damaged: ${place}: ${describeFault(error).replace(/\.?$/, '.')}`);
  }
}

function lastPlayed(store: Store, games: readonly Game[], finished: boolean): string {
  const path = recordPaths(store, finished).find((candidate) => {
    const record = peekRecord(candidate);
    return record?.log.some(isPlayersMove) && games.some(({ name }) => name === record.header.game);
  });
  if (path) return path;
  throw new UserError(
    `No game${games.length === 1 ? ` of ${games[0].title}` : ''} has been ${finished ? 'finished' : 'played'} yet. Play one, or name a record file.`,
  );
}

/** The record in `file`, or else the last game played, or `finished`, of any of `games`. */
export function loadRecord(
  store: Store,
  games: readonly Game[],
  file: string | undefined,
  finished = false,
): LoadedGame {
  const path = file ?? lastPlayed(store, games, finished);
  try {
    const record = readNamedRecord(path);
    const restored = restore(games, record, path);
    if (record.torn) store.warn(`The last line of ${path} is cut short, and is left out.`);
    return restored;
  } catch (error) {
    throw error instanceof NewerVersionError ? new UserError(error.message) : error;
  }
}

export function recordOf({ header, playthrough }: LoadedGame): GameRecord {
  return { ...header, deal: header.deal, log: playthrough.log };
}

/** The game that made a result. */
export function loadResult(store: Store, games: readonly Game[], result: Result): LoadedGame {
  const path = recordPathOf(store, result);
  if (!path) throw new UserError('The record of that game is no longer there. Only its score is kept.');
  return loadRecord(store, games, path);
}

/** The same game, at its deal. */
export function rewound({ game, header }: LoadedGame): LoadedGame {
  return { game, header, playthrough: new Playthrough(game.engine(header.deal)) };
}

/** The moves of a replay: a `wait` matters only where it reaches the deadline. */
export function movesWorthShowing(recorded: LoadedGame): TimedMove[] {
  const { playthrough } = rewound(recorded);
  return recorded.playthrough.log.filter(({ at, move }) => {
    const idle = move === 'wait' && at < (playthrough.deadline ?? Infinity);
    playthrough.play(move, at, false);
    return !idle;
  });
}

/** Plays a move that is known to be legal. */
export function eventsOf({ playthrough }: LoadedGame, { move, at }: TimedMove): GameEvent[] {
  const outcome = playthrough.play(move, at);
  return isRefusal(outcome) ? [] : outcome;
}
