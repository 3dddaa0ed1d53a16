/** Challenge codes: a finished game in a line of letters and digits. See docs/files.md. */
import { Playthrough } from '../../../class/playthrough';
import { fingerprint } from '../../../class/random';
import type { Flags, GameOption } from '../../contract/flags';
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import { rewound, type LoadedGame } from '../../session/loaded-game';
import { makeSetup, optionsFor } from '../../session/setup';
import { isDate } from '../../store/dates';
import { cleanName, LONGEST_NAME } from '../../store/settings';
import { addDays } from '../../text/days';
import { UserError } from '../../user-error';
import { dailyRequest } from '../daily/attempt';
import { DigitReader, DigitWriter } from './digits';
import { CodedGame, GRAINS } from './moves';

const VERSION = 1;
/** Times are rounded no more than it takes to come within the first of these. */
const LENGTH = { wanted: 200, most: 2000 };
const CHECK_CHARS = 5;
const TRAIL_HASHES = 36 ** 4;
const FIRST_DAY = '0000-01-01';

export interface Challenge {
  readonly name: string;
  readonly rival: LoadedGame;
}

/** What it takes to deal a game again. */
interface Origin {
  readonly mode: string;
  readonly untimed: boolean;
  readonly daily?: string;
  readonly seed: string;
  readonly flags: Flags;
}

const checkOf = (text: string): string => fingerprint(text).slice(0, CHECK_CHARS);
const passesCheck = (code: string): boolean => checkOf(code.slice(0, -CHECK_CHARS)) === code.slice(-CHECK_CHARS);
const hashOf = ({ trail }: CodedGame): number => parseInt(fingerprint(JSON.stringify(trail)), 36) % TRAIL_HASHES;

/** Whether a code may carry this value. It never names a file, so that reading one opens nothing. */
function isPortable(option: GameOption | undefined, value: string | number): boolean {
  if (option?.kind === 'number') return typeof value === 'number' && value >= option.min && value <= option.max;
  return option?.kind === 'choice' && option.choices.includes(value as string);
}

function dealAgain(player: Player, game: Game, { mode, untimed, daily, seed, flags }: Origin): LoadedGame {
  const setup = makeSetup(player, {
    ...(daily ? dailyRequest(game, daily) : { game, mode, flags, seed }),
    plain: untimed,
  });
  const { seed: dealtFrom = seed } = setup;
  const deal = setup.deal(dealtFrom);
  const header = { id: 'code', game: game.name, mode: setup.mode, seed: dealtFrom, daily, deal };
  return {
    game,
    header: { ...header, marks: [...setup.marks], flags: setup.flags },
    playthrough: new Playthrough(game.engine(deal)),
  };
}

/** A deal may also follow from what its player has learnt, and then there may be nothing to deal without that. */
function opensAlike(player: Player, finished: LoadedGame, origin: Origin): boolean {
  const openingOf = (dealt: LoadedGame): string => JSON.stringify(rewound(dealt).playthrough.view());
  try {
    return openingOf(finished) === openingOf(dealAgain(player, finished.game, origin));
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

function writeOrigin(out: DigitWriter, { mode, untimed, daily, seed, flags }: Origin): void {
  out.text(mode);
  out.choice(Number(untimed), 2);
  out.choice(daily ? 1 : 0, 2);
  if (daily) return out.number((Date.parse(daily) - Date.parse(FIRST_DAY)) / 86_400_000);
  out.text(seed);
  out.number(Object.keys(flags).length);
  for (const [name, value] of Object.entries(flags)) [name, String(value)].forEach((text) => out.text(text));
}

function readOrigin(digits: DigitReader, game: Game): Origin {
  const [mode, untimed] = [digits.text(), digits.choice(2) === 1];
  if (!game.modes.some(({ name }) => name === mode))
    throw new UserError(`That code is for a mode of ${game.title} that this version does not have. Update the arcade.`);
  if (digits.choice(2) === 1) {
    const daily = addDays(FIRST_DAY, digits.number());
    if (!isDate(daily)) throw new RangeError('it has no such date');
    return { mode, untimed, daily, seed: '', flags: {} };
  }
  const seed = digits.text();
  const flags: Record<string, string | number> = {};
  for (let count = digits.number(); count > 0; count--) {
    const [name, text] = [digits.text(), digits.text()];
    const value = /^\d{1,9}$/.test(text) ? Number(text) : text;
    const option = optionsFor(game, mode).find((known) => known.name === name);
    if (!isPortable(option, value))
      throw new UserError('That code has a rule that this version does not. Update the arcade.');
    flags[name] = value;
  }
  return { mode, untimed, seed, flags };
}

/** Gives nothing where times of this grain would make it another game. */
function encode(
  finished: LoadedGame,
  fresh: LoadedGame,
  origin: Origin,
  name: string,
  grain: number,
): string | undefined {
  const again = rewound(fresh);
  const coded = new CodedGame(again, grain);
  const out = new DigitWriter();
  try {
    [finished.game.name, name].forEach((text) => out.text(text));
    writeOrigin(out, origin);
    out.choice(GRAINS.indexOf(grain), GRAINS.length);
    coded.write(out, finished.playthrough);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  out.choice(hashOf(coded), TRAIL_HASHES);
  const { score, status } = finished.playthrough;
  const text = `arc${VERSION}x${String(out)}`;
  return again.playthrough.score === score && again.playthrough.status === status ? text + checkOf(text) : undefined;
}

/** Gives nothing for a game that was dealt from a file, or from what its player had learnt. */
function originOf(player: Player, played: LoadedGame): Origin | undefined {
  const { game, header } = played;
  const options = optionsFor(game, header.mode);
  const isCarried = ([flag, value]: [string, string | number]): boolean =>
    isPortable(
      options.find(({ name }) => name === flag),
      value,
    );
  if (!Object.entries(header.flags).every(isCarried)) return undefined;
  // A race in plain mode is marked as untimed, but keeps the clock of its rival's deal.
  return (header.marks.includes('untimed') ? [true, false] : [false])
    .map((untimed) => ({ ...header, daily: header.daily ?? header.rival?.daily, untimed }))
    .find((candidate) => opensAlike(player, played, candidate));
}

/** Whether a challenge is worth offering. */
export function canHaveCode(player: Player, played: LoadedGame): boolean {
  return played.playthrough.begun && originOf(player, played) !== undefined;
}

/** Refuses a game that only its record can hold. */
export function makeCode(player: Player, finished: LoadedGame, name: string): string {
  const { game, playthrough } = finished;
  const refusal = (why: string): UserError =>
    new UserError(`That game ${why}, so it has no code. Send its record file instead, for: arcade race FILE`);
  if (playthrough.status === 'playing') throw new UserError('That game is not finished. A challenge needs its end.');
  const origin = originOf(player, finished);
  if (!origin) throw refusal('was dealt from a file or from what you have learnt');
  const fresh = dealAgain(player, game, origin);

  let shortest: string | undefined;
  for (const grain of GRAINS) {
    const code = encode(finished, fresh, origin, name, grain);
    if (code && code.length < (shortest?.length ?? LENGTH.most + 1)) shortest = code;
    if (shortest && shortest.length <= LENGTH.wanted) break;
  }
  if (!shortest) throw refusal('is too long, or cannot be dealt again from its seed');
  return shortest;
}

const CODE_START = /(?<![a-z\d])arc\d{1,6}x/i;

export function holdsCode(text: string): boolean {
  return CODE_START.test(text);
}

/**
 * The first code in a text. A chat may break it into lines, quote those, and put words straight after it, so it takes
 * the pieces that follow its start until they pass its check. If they never do, it takes them all.
 */
function findCode(text: string): string {
  const start = text.search(CODE_START);
  let code = '';
  for (const [piece] of start < 0 ? [] : text.slice(start).matchAll(/[a-z\d]+/gi)) {
    if (code.length > LENGTH.most || (code && passesCheck(code))) break;
    code += piece;
  }
  return code;
}

/** The text may be anything. Whatever is wrong with it is a UserError. */
export function readCode({ player, games }: Arcade, pasted: string): Challenge {
  const code = findCode(pasted);
  const [prefix, version] = /^arc(\d{1,6})x/.exec(code) ?? [];
  if (!prefix) throw new UserError(`That is not a challenge code: those begin with arc${VERSION}x.`);
  if (Number(version) > VERSION)
    throw new UserError('That code is from a newer version of the arcade. Update to race it.');
  if (code.length > LENGTH.most) throw new UserError(`That code is too long: the limit is ${LENGTH.most} characters.`);
  const text = code.slice(0, -CHECK_CHARS);
  if (Number(version) < 1 || !passesCheck(code))
    throw new UserError('That code is damaged: part of it is missing or changed. Copy the whole of it again.');
  try {
    const digits = new DigitReader(text.slice(prefix.length));
    const [gameName, name] = [digits.text(), digits.text()];
    const game = games.find((known) => known.name === gameName);
    if (!game) throw new UserError('That code is for a game that this arcade does not have.');
    const rival = dealAgain(player, game, readOrigin(digits, game));
    const coded = new CodedGame(rival, GRAINS[digits.choice(GRAINS.length)]);
    coded.read(digits);
    if (digits.choice(TRAIL_HASHES) !== hashOf(coded) || !digits.isAtEnd) throw new RangeError('it is of another deal');
    return { name: [...cleanName(name)].slice(0, LONGEST_NAME).join(''), rival };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UserError(
      'This version of the arcade cannot make the deal that the code was played on. Both players need the same version.',
    );
  }
}
