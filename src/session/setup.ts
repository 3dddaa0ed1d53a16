/** What the player asked to play, checked and made ready to deal. */
import { basename, resolve } from 'node:path';
import { fingerprint, Random } from '../../class/random';
import type { Flags, GameOption, TextFile } from '../contract/flags';
import { allModes, type DealRequest, type Game, type Mode } from '../contract/game';
import type { Player } from '../player/player';
import { Memory } from '../store/memory';
import { readLimited } from '../store/read-file';
import type { Header } from '../store/record';
import { SETTING_NAMES } from '../store/settings';
import { decodeFile } from '../text/decode';
import { listOf } from '../text/format';
import { UserError } from '../user-error';

const FILE_MEGABYTES = 5;

export interface Request {
  readonly game: Game;
  readonly mode?: string;
  readonly seed?: string;
  readonly flags?: Flags;
  /** The date whose daily this is. It fixes the seed. */
  readonly daily?: string;
  /** The date on which that daily was asked for, where that may no longer be today. */
  readonly askedOn?: string;
  /** Whether to deal for plain mode. By default, that is whether the player is in it. */
  readonly plain?: boolean;
  /** Whether it comes from the command line, where a file may be a pipe that is worth waiting for. */
  readonly typed?: boolean;
  /**
   * Whether this player's defaults fill in the missing flags. If this is not given, they do so only where there is no
   * seed, since a seed usually stands for someone else's deal.
   */
  readonly usesDefaults?: boolean;
  readonly inRoom?: boolean;
}

export interface Setup {
  readonly game: Game;
  readonly mode: string;
  readonly flags: Flags;
  readonly files: DealRequest['files'];
  /** Missing when any seed will do. */
  readonly seed?: string;
  readonly daily?: string;
  readonly askedOn: string;
  readonly marks: readonly string[];
  /** The same request always has the same slot, and so continues the same save. */
  readonly slot: string;
  deal(seed: string): unknown;
  /** The same request, with this seed. */
  seeded(seed: string): Setup;
}

export function optionsFor(game: Game, mode: string): GameOption[] {
  return (game.options ?? [])
    .filter(({ modes }) => modes?.includes(mode) ?? true)
    .map((option) =>
      option.kind === 'number' ? { ...option, usual: option.usualIn?.[mode] ?? option.usual } : option,
    );
}

function chooseMode(game: Game, asked: string | undefined, given: readonly GameOption[], inRoom = false): Mode {
  const { roomModes = [] } = game;
  const modes = inRoom ? allModes(game) : game.modes;
  const takes = (mode: Mode, option: GameOption): boolean => option.modes?.includes(mode.name) ?? true;
  const implied = game.modes.find((mode) => given.every((option) => takes(mode, option))) ?? game.modes[0];
  const mode = asked === undefined ? implied : modes.find(({ name }) => name === asked.toLowerCase());
  if (!mode && roomModes.some(({ name }) => name === asked))
    throw new UserError(`${asked} is played in a room: arcade host ${game.name} --mode ${asked}`);
  if (!mode)
    throw new UserError(
      `${game.title} has no mode "${asked}". Use ${listOf(
        modes.map(({ name }) => name),
        'or',
      )}.`,
    );
  const misfit = given.find((option) => !takes(mode, option));
  if (!misfit) return mode;
  const fitting = (misfit.modes ?? []).filter((fit) => modes.some(({ name }) => name === fit));
  throw new UserError(`--${misfit.name} is for --mode ${listOf(fitting, 'or')}, not ${mode.name}.`);
}

export function plainMarks(game: Game, modeName: string): string[] {
  const mode = chooseMode(game, modeName, []);
  if (mode.inPlain === 'refused') {
    const other = game.modes.find(({ inPlain }) => inPlain !== 'refused');
    const advice = other ? ` Try --mode ${other.name}.` : '';
    throw new UserError(`Plain mode has no clock, and ${mode.name} ends only by the clock.${advice}`);
  }
  return mode.inPlain ? [mode.inPlain === 'untimed' ? 'untimed' : 'plain'] : [];
}

function slotSuffix(identity: readonly unknown[], askedOn: string, daily?: string): string {
  // Practice at a day that has not come yet must not be in the way when it does.
  if (daily) return `_${daily > askedOn ? 'early' : 'daily'}-${daily}`;
  return identity.length > 0 ? `_${fingerprint(JSON.stringify(identity))}` : '';
}

export function readTextFile(path: string, waits = false): TextFile {
  return { name: path, ...decodeFile(readLimited(path, FILE_MEGABYTES, { waits }), path) };
}

export function historyOf({ store }: Player, game: Game, remembers = true): ReturnType<DealRequest['history']> {
  return { now: store.now, memory: new Memory(store, game.name, remembers) };
}

/** The player's flags, with the game's defaults for this player. */
function withDefaults(player: Player, request: Request): Flags {
  const { game, flags = {}, seed, daily, usesDefaults = seed === undefined } = request;
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  if (daily || !usesDefaults || player.usesSampleData) return given;
  const setting = (wanted: string): string | undefined => {
    const name = SETTING_NAMES.find((known) => known === wanted);
    return name && player.settings.get(name);
  };
  return { ...game.defaultFlags?.(given, historyOf(player, game).memory, setting), ...given };
}

/** `read` holds files that were read for an earlier setup: a pipe cannot be read twice. */
export function makeSetup(player: Player, request: Request, read: Readonly<Record<string, TextFile>> = {}): Setup {
  const {
    game,
    daily,
    mode: askedMode,
    flags: own = {},
    askedOn = player.store.today,
    plain = player.frontEnd === 'plain',
  } = request;
  const named = (game.options ?? []).filter(({ name }) => own[name] !== undefined);
  const mode = chooseMode(game, askedMode, named, request.inRoom);
  const asked = withDefaults(player, request);
  const given = optionsFor(game, mode.name).filter(({ name }) => asked[name] !== undefined);

  const flags: Record<string, string | number> = {};
  const files: Record<string, TextFile> = {};
  const marks = request.seed === undefined ? [] : ['seeded'];
  // A file counts by its content, so that editing it starts a new game and moving it does not.
  const identity: unknown[] = request.seed === undefined ? [] : [request.seed];
  for (const option of given) {
    const { name } = option;
    const value = asked[name];
    if ('usual' in option && value === option.usual) continue;
    if (option.kind === 'file')
      files[name] = read[name] ?? option.open?.(String(value)) ?? readTextFile(String(value), request.typed);
    flags[name] = files[name] ? resolve(String(value)) : value;
    if (daily) continue;
    marks.push(`${name} ${basename(String(value))}`);
    identity.push(name, files[name]?.digest ?? files[name]?.content ?? files[name]?.text ?? value);
  }
  if (plain) marks.push(...plainMarks(game, mode.name));
  if (marks.includes('untimed')) identity.push('untimed');

  const sample = player.usesSampleData;
  const isPersonal = !daily && request.seed === undefined && !sample;
  const dealer = game.dealer({
    mode: mode.name,
    flags,
    files,
    sample,
    untimed: plain,
    daily,
    history: () => historyOf(player, game, isPersonal),
    warn: (message) => player.notices.warn(message),
  });
  return {
    game,
    mode: mode.name,
    flags,
    files,
    seed: daily ? `${game.name} ${daily}` : (request.seed ?? (sample ? 'sample' : undefined)),
    daily,
    askedOn,
    marks,
    slot: `${game.name}_${mode.name}${slotSuffix(identity, askedOn, daily)}`,
    seeded: (seed) =>
      makeSetup(player, { ...request, mode: mode.name, flags: asked, seed, usesDefaults: false }, files),
    deal: (seed) => dealer(seed, new Random(`deal ${seed}`)),
  };
}

/** The header of a new game. */
export function headerOf({ game, mode, marks, flags, daily }: Setup, id: string, seed: string, deal: unknown): Header {
  return { id, game: game.name, mode, seed, marks: [...marks], daily, flags, deal };
}
