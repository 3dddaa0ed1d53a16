/** Challenge codes: a finished game in a line of letters and digits. See docs/reference/league.md. */
import { Playthrough } from '../../../class/playthrough';
import type { Flags, GameOption } from '../../contract/flags';
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import { rewound, type LoadedGame } from '../../session/loaded-game';
import { headerOf, makeSetup, optionsFor, type Request } from '../../session/setup';
import type { Outcome } from '../../store/results';
import { UserError } from '../../user-error';
import { dailyRequest } from '../daily/attempt';
import { DigitReader, DigitWriter } from './digits';
import { codesIn, LONGEST_CODE, sealCode, type FoundCode } from './envelope';
import { ownId, ownIds, readId, writeId } from './identity';
import { finestWithin, readMoves, writeMoves } from './moves';
import { Race } from './race';

/** Version 1 ends after the moves. */
const VERSION = 2;
const WANTED_LENGTH = 200;
const OUTCOMES: readonly Outcome[] = ['win', 'loss', 'draw'];

/** In a reply: whose challenge was raced, their score, and how it went for the one who replies. */
interface Answered {
  readonly id: string;
  readonly score: number;
  readonly outcome: Outcome;
}

export interface Challenge {
  readonly name: string;
  readonly rival: LoadedGame;
  /** Only a friend's has this, and so counts in a tally. It is empty where their code carries no id. */
  readonly id?: string;
  readonly answers?: Answered;
}

/** What it takes to deal a game again. */
interface Origin {
  readonly mode: string;
  readonly untimed: boolean;
  readonly daily?: string;
  readonly seed: string;
  readonly flags: Flags;
}

/** Whether a code may carry this value. It never names a file, so that reading one opens nothing. */
function isPortable(option: GameOption | undefined, value: string | number): boolean {
  if (option?.kind === 'number') return typeof value === 'number' && value >= option.min && value <= option.max;
  return option?.kind === 'choice' && option.choices.includes(value as string);
}

function dealAgain(player: Player, game: Game, { mode, untimed, daily, seed, flags }: Origin): LoadedGame {
  const planned = daily ? dailyRequest(game, daily) : undefined;
  // An earlier release has other modes on the same day, and its codes must still race.
  const request = planned?.mode === mode ? planned : daily ? { game, mode, daily } : { game, mode, flags, seed };
  return freshGame(player, { ...request, plain: untimed });
}

/** The deal of a request that has a seed or a date. */
export function freshGame(player: Player, request: Request): LoadedGame {
  const setup = makeSetup(player, request);
  const { game, seed = '' } = setup;
  const header = headerOf(setup, 'code', seed, setup.deal(seed));
  return { game, header, playthrough: new Playthrough(game.engine(header.deal)) };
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
  if (daily) return out.date(daily);
  out.text(seed);
  out.number(Object.keys(flags).length);
  for (const [name, value] of Object.entries(flags)) [name, String(value)].forEach((text) => out.text(text));
}

function readOrigin(digits: DigitReader, game: Game): Origin {
  const [mode, untimed] = [digits.text(), digits.choice(2) === 1];
  if (!game.modes.some(({ name }) => name === mode))
    throw new UserError(`That code is for a mode of ${game.title} that this version does not have. Update the arcade.`);
  if (digits.choice(2) === 1) return { mode, untimed, daily: digits.date(), seed: '', flags: {} };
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

function answeredIn(finished: LoadedGame): Answered | undefined {
  const { rival } = finished.header;
  if (rival?.id === undefined) return undefined;
  const race = new Race(finished, rival);
  return { id: rival.id, score: race.rival.playthrough.score, outcome: race.outcome().own };
}

function writeAnswered(out: DigitWriter, answered: Answered | undefined): void {
  out.choice(!answered ? 0 : answered.id ? 2 : 1, 3);
  if (!answered) return;
  if (answered.id) writeId(out, answered.id);
  out.text(String(answered.score));
  out.choice(OUTCOMES.indexOf(answered.outcome), OUTCOMES.length);
}

function readAnswered(digits: DigitReader): Answered | undefined {
  const kind = digits.choice(3);
  if (kind === 0) return undefined;
  const [id, score] = [kind === 2 ? readId(digits) : '', Number(digits.text())];
  if (!Number.isFinite(score)) throw new RangeError('it has no score');
  return { id, score, outcome: OUTCOMES[digits.choice(OUTCOMES.length)] };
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
  const [id, answered] = [ownId(player), answeredIn(finished)];
  const code = finestWithin(WANTED_LENGTH, (grain) => {
    const out = new DigitWriter();
    [game.name, name].forEach((text) => out.text(text));
    writeOrigin(out, origin);
    if (!writeMoves(out, playthrough, fresh, grain)) return undefined;
    writeId(out, id);
    writeAnswered(out, answered);
    return sealCode('challenge', VERSION, String(out));
  });
  if (!code || code.length > LONGEST_CODE) throw refusal('is too long, or cannot be dealt again from its seed');
  return code;
}

/** A code holds a seed and no numbers, so one from an earlier release must be played under that release's. */
function asDealtFor(version: number, fresh: LoadedGame): LoadedGame {
  const { game, header } = fresh;
  const deal = version < VERSION && game.racing?.earlierDeal?.(header.deal, version);
  return deal ? rewound({ ...fresh, header: { ...header, deal } }) : fresh;
}

/** Whatever is wrong with it is a UserError. */
export function openCode({ player, games }: Arcade, { version, text, body, isWhole }: FoundCode): Challenge {
  if (version > VERSION) throw new UserError('That code is from a newer version of the arcade. Update to race it.');
  if (text.length > LONGEST_CODE)
    throw new UserError(`That code is too long: the limit is ${LONGEST_CODE} characters.`);
  if (version < 1 || !isWhole)
    throw new UserError('That code is damaged: part of it is missing or changed. Copy the whole of it again.');
  try {
    const digits = new DigitReader(body);
    const [gameName, name] = [digits.text(), digits.name()];
    const game = games.find((known) => known.name === gameName);
    if (!game) throw new UserError('That code is for a game that this arcade does not have.');
    const rival = readMoves(digits, asDealtFor(version, dealAgain(player, game, readOrigin(digits, game))));
    const [id, answers] = version > 1 ? [readId(digits), readAnswered(digits)] : [''];
    if (!digits.isAtEnd) throw new RangeError('it goes on after its end');
    const isFriend = id ? !ownIds(player.store).includes(id) : name !== '' && name !== player.settings.get('name');
    return { name, rival, id: isFriend ? id : undefined, answers };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UserError(
      'This version of the arcade cannot make the deal that the code was played on. Both players need the same version.',
    );
  }
}

/** The first challenge in a text, which may be anything. */
export function readCode(arcade: Arcade, pasted: string): Challenge {
  for (const code of codesIn(pasted)) if (code.kind === 'challenge') return openCode(arcade, code);
  throw new UserError('That is not a challenge code: those begin with "arc".');
}
