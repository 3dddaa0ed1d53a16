/** Day codes: one player's games of one daily, in a line of letters and digits. See docs/reference/league.md. */
import { fingerprint } from '../../../class/random';
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import type { LoadedGame } from '../../session/loaded-game';
import { UserError } from '../../user-error';
import { dailyRequest } from '../daily/attempt';
import { freshGame } from '../races/code';
import { DigitReader, DigitWriter } from '../races/digits';
import { LONGEST_CODE, sealCode, type FoundCode } from '../races/envelope';
import { readId, writeId } from '../races/identity';
import { finestWithin, GRAINS, NO_TIMES, readMoves, writeMoves } from '../races/moves';

const VERSION = 1;
const DAY_GRAINS = [...GRAINS, NO_TIMES];
/** Three games of this length and a sender fit in 300 characters. */
const WANTED_GAME_LENGTH = 70;
/** Each part begins with its length, in base 36. */
const LENGTH_CHARS = 2;
const SENDER_HASHES = 36 ** 3;

export interface Sender {
  readonly id: string;
  readonly name: string;
  readonly date: string;
}

/** A game that the player has added is left out: their friends may not have it. */
export function leagueGames({ games, features }: Arcade): Game[] {
  const added = features.flatMap((feature) => feature.games?.() ?? []).map(({ name }) => name);
  return games.filter(({ name, daily }) => daily && !added.includes(name));
}

/** Dealing is slow, and a chat's codes are mostly of one day. */
const lastDeals = new WeakMap<Game, LoadedGame>();

function dealOfDay(player: Player, game: Game, date: string): LoadedGame {
  const last = lastDeals.get(game);
  const fresh = last?.header.daily === date ? last : freshGame(player, { ...dailyRequest(game, date), plain: false });
  lastDeals.set(game, fresh);
  return fresh;
}

const hashOf = ({ id, date, name }: Sender): number => parseInt(fingerprint(id + date + name), 36) % SENDER_HASHES;

function writeSender(sender: Sender): string {
  const out = new DigitWriter();
  writeId(out, sender.id);
  out.date(sender.date);
  out.text(sender.name);
  out.choice(hashOf(sender), SENDER_HASHES);
  return String(out);
}

/** Gives nothing for a game that was not played on the day's deal. */
function writeGame(player: Player, { game, playthrough }: LoadedGame, date: string): string | undefined {
  const encode = (grain: number): string | undefined => {
    const out = new DigitWriter();
    out.text(game.name);
    return writeMoves(out, playthrough, dealOfDay(player, game, date), grain, DAY_GRAINS) ? String(out) : undefined;
  };
  const part = finestWithin(WANTED_GAME_LENGTH, encode, DAY_GRAINS);
  return part && part.length < 36 ** LENGTH_CHARS ? part : undefined;
}

export function makeDayCode(player: Player, sender: Sender, played: readonly LoadedGame[]): string | undefined {
  const games = played.flatMap((game) => writeGame(player, game, sender.date) ?? []);
  const parts = [writeSender(sender), ...games].map(
    (part) => part.length.toString(36).padStart(LENGTH_CHARS, '0') + part,
  );
  return games.length > 0 ? sealCode('day', VERSION, parts.join('')) : undefined;
}

function partsOf({ body }: FoundCode): DigitReader[] {
  const parts: DigitReader[] = [];
  for (let at = 0; at < Math.min(body.length, LONGEST_CODE);) {
    const start = at + LENGTH_CHARS;
    at = start + parseInt(body.slice(at, start), 36);
    parts.push(new DigitReader(body.slice(start, at)));
  }
  return parts;
}

/** The sender has a check of its own, so that a code that is damaged further on can still be named. */
function senderOf(code: FoundCode): Sender | undefined {
  const [digits] = partsOf(code);
  if (!digits || code.version !== VERSION) return undefined;
  try {
    const sender = { id: readId(digits), date: digits.date(), name: digits.name() };
    return digits.choice(SENDER_HASHES) === hashOf(sender) && digits.isAtEnd ? sender : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Says whose code it is, as far as that can be told, and what is wrong with it. */
export function faultIn(code: FoundCode, fault: string): UserError {
  const sender = senderOf(code);
  const whose = sender
    ? `${sender.name || 'A friend'}'s code for ${sender.date}`
    : `The code ${code.text.slice(0, 16)}...`;
  return new UserError(`${whose} ${fault}`);
}

/** Whatever is wrong with it is a UserError. */
export function checkDayCode(code: FoundCode): Sender {
  if (code.version > VERSION) throw faultIn(code, 'is from a newer version of the arcade. Update to take it in.');
  const sender = senderOf(code);
  if (!sender || !code.isWhole || code.text.length > LONGEST_CODE) throw faultIn(code, 'is damaged. Ask for it again.');
  return sender;
}

/** Plays again those games of a code that are `wanted`. */
export function gamesIn(player: Player, code: FoundCode, wanted: readonly Game[]): LoadedGame[] {
  const { date } = checkDayCode(code);
  const left = new Map(wanted.map((game) => [game.name, game]));
  try {
    return partsOf(code)
      .slice(1)
      .flatMap((digits) => {
        const game = left.get(digits.text());
        if (!game) return [];
        left.delete(game.name);
        const played = readMoves(digits, dealOfDay(player, game, date), DAY_GRAINS);
        if (!digits.isAtEnd) throw new RangeError('it goes on after its end');
        return [played];
      });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw faultIn(code, "is not of that day's games here. You both need the same version of the arcade.");
  }
}
