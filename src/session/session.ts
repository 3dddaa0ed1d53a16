import { statSync } from 'node:fs';
import { isRefusal, type Outcome } from '../../class/engine';
import { Playthrough } from '../../class/playthrough';
import { fingerprint, nextSeed, Random } from '../../class/random';
import type { Flags, Game } from '../contract/game';
import { localDate, localTime } from '../store/dates';
import { NewerVersionError, setAside, uniqueId } from '../store/disk';
import { Memory } from '../store/memory';
import { isMissing, MEGABYTE } from '../store/read-file';
import {
  peekRecord,
  readRecord,
  RECORD_MEGABYTES,
  recordText,
  withoutPaths,
  type Header,
  type StoredRecord,
} from '../store/record';
import type { RecordFile } from '../store/record-file';
import { appendResults, rankingKey, type Result } from '../store/results';
import { Save, savePaths, slotOf } from '../store/saves';
import { Summary, type Rank } from '../store/summary';
import { debug, info } from '../log';
import { warn } from '../notices';
import { addDays } from '../text/days';
import { UserError } from '../user-error';
import { makeSetup, plainMarks, type Setup } from './setup';
import { noteProgress } from './progress';
import { Race } from './race/race';
import { restore, type LoadedGame } from './loaded-game';
import { resultOf } from './result';
import { unstored } from './unstored';

/** Leaves room in a record for the moves. */
const LARGEST_DEAL = (RECORD_MEGABYTES - 1) * MEGABYTE;

/** Where a game is kept. */
export interface Storage {
  /** Whether it is saved and scored. */
  readonly stored: boolean;
  readonly recordFile?: RecordFile;
}

function countedAttempt(game: Game, date: string): Result | undefined {
  return new Summary().dailyResults(date).find((result) => result.game === game.name);
}

function dailyMarks({ game, daily, askedOn }: Setup, { stored }: Storage): string[] {
  if (daily === undefined) return [];
  return [stored && daily === askedOn && !countedAttempt(game, daily) ? 'daily' : 'practice'];
}

/** A race on a daily's deal would show it to a player whose own attempt is still to come. */
function checkNoSpoiler(game: Game, daily: string | undefined): void {
  if (daily === undefined || countedAttempt(game, daily)) return;
  const today = localDate();
  const isUnfinished = savePaths()
    .map(peekRecord)
    .some((record) => {
      const { game: name, daily: date, marks = [] } = record?.header ?? {};
      return name === game.name && date === daily && marks.includes('daily');
    });
  if (daily === addDays(today, 1))
    throw new UserError(`That is tomorrow's daily here. Play your own ${game.title} then, and race it afterwards.`);
  if (daily === today || isUnfinished)
    throw new UserError(
      `That is the deal of your own daily. Finish its ${game.title} first, with d in the menu or with arcade daily ${game.name}.`,
    );
}

/** One game being played, joined to the disk: each move goes to its save, and its end to the scores. */
export class Session {
  readonly game: Game;
  readonly header: Header;
  readonly playthrough: Playthrough;
  readonly resumed: boolean;
  readonly race?: Race;
  memory: Memory;
  /** How the game ranks, once it has ended and been scored. */
  rank?: Rank;
  private readonly record: StoredRecord;
  private readonly save?: Save;
  private scored = false;

  private constructor(
    { game, header, playthrough }: LoadedGame,
    readonly storage: Storage,

    private readonly place: { slot: string; path?: string },
    private readonly setup?: Setup,
  ) {
    const { slot, path } = place;
    this.game = game;
    this.header = header;
    this.playthrough = playthrough;
    this.resumed = path !== undefined;
    this.race = header.rival && new Race(this, header.rival);
    this.memory = new Memory(game.name, storage.stored);
    this.record = { header, log: playthrough.log };
    if (storage.stored) this.save = new Save(slot, this.record, path);
    info(`${this.resumed ? 'continuing' : 'new game:'} ${game.name} ${header.mode}, seed ${header.seed}`);
  }

  /** Continues the setup's unfinished game, or deals one. With `fresh`, the unfinished one is given up first. */
  static open(setup: Setup, storage: Storage, fresh = false): Session {
    const load = (path: string): Session[] => [Session.load([setup.game], path, storage, setup) ?? []].flat();
    // Loading scores those that have ended, and may thereby remove others.
    const unfinished = (storage.stored ? savePaths(setup.slot) : []).flatMap(load);
    for (const session of unfinished) {
      if (session.save?.takenOver) continue;
      if (!fresh) return session.copyToRecordFile();
      session.playthrough.play('resign');
      session.store();
    }
    return Session.deal(setup, storage, setup.seed ?? nextSeed(uniqueId()));
  }

  /** Plays the deal of a finished game against it, or continues that race. */
  static race({ game, header, playthrough }: LoadedGame, name: string, storage: Storage, plain = false): Session {
    const { mode } = header;
    if (storage.stored) checkNoSpoiler(game, header.daily ?? header.rival?.daily);
    const rules = header.marks.filter((mark) => mark === 'untimed' || Object.hasOwn(header.flags, mark.split(' ')[0]));
    const marks = [...new Set(['race', ...rules, ...(plain ? plainMarks(game, mode) : [])])];
    const rival = { name, log: playthrough.log, daily: header.daily ?? header.rival?.daily };
    const raced = { ...withoutPaths(header), id: uniqueId(), marks, daily: undefined, rival };
    const slot = `${game.name}_${mode}_race-${fingerprint(JSON.stringify([header.seed, marks, rival]))}`;
    const unfinished = (storage.stored ? savePaths(slot) : []).map((path) => Session.resume([game], path, storage));
    return unfinished.find(Boolean) ?? Session.begin(game, raced, storage, slot);
  }

  /** Continues one save. Gives nothing if it has ended or cannot be used, and tells the player why. */
  static resume(games: readonly Game[], path: string, storage: Storage, plain = false): Session | undefined {
    const session = Session.load(games, path, storage);
    if (session && plain) {
      const { game, header } = session;
      header.marks.push(...plainMarks(game, header.mode).filter((mark) => !header.marks.includes(mark)));
    }
    return session?.copyToRecordFile();
  }

  private static load(games: readonly Game[], path: string, storage: Storage, setup?: Setup): Session | undefined {
    try {
      const record = readRecord(path);
      const restored = restore(games, record, path);
      // Begun on the full screen and continued in plain mode, it takes that mode's marks too.
      const { marks } = restored.header;
      const playing = restored.playthrough.status === 'playing';
      if (playing && setup?.marks.includes('plain') && !marks.includes('plain')) marks.push('plain');
      const session = new Session(restored, storage, { slot: slotOf(path), path }, setup);
      // If its last moves never reached the memory, they count for the time at which they were saved.
      if (restored.playthrough.begun) noteProgress(session, session.memory, localTime(statSync(path).mtime));
      return playing ? session : void session.store();
    } catch (error) {
      // Another window has just moved it.
      if (isMissing(error)) return undefined;
      if (error instanceof NewerVersionError) warn(error.message);
      else if (error instanceof UserError) setAside(path, error.message);
      else throw error;
      return undefined;
    }
  }

  private static deal(setup: Setup, storage: Storage, seed: string): Session {
    const { game, mode, flags, daily } = setup;
    const deal = setup.dealer(seed, new Random(`deal ${seed}`));
    const marks = [...dailyMarks(setup, storage), ...setup.marks];
    const header = { id: uniqueId(), game: game.name, mode, seed, marks, daily, flags, deal };
    if ((storage.stored || storage.recordFile) && Buffer.byteLength(recordText({ header, log: [] })) > LARGEST_DEAL)
      throw new UserError(
        `That game is too large to save: a record's limit is ${RECORD_MEGABYTES} MB. Play a shorter one.`,
      );
    return Session.begin(game, header, storage, setup.slot, setup);
  }

  private static begin(game: Game, header: Header, storage: Storage, slot: string, setup?: Setup): Session {
    const playthrough = new Playthrough(game.engine(header.deal));
    const session = new Session({ game, header, playthrough }, storage, { slot }, setup);
    // A game with no moves can wait to be stored, and the first frame cannot.
    if (session.playthrough.status === 'playing') unstored.add(session);
    else session.store();
    return session.copyToRecordFile();
  }

  /** What sets this game apart, as it stands now. */
  get marks(): string[] {
    return this.playthrough.assisted ? [...this.header.marks, 'assisted'] : this.header.marks;
  }

  get hasFixedDeal(): boolean {
    return this.header.daily !== undefined || this.race !== undefined;
  }

  /** The best score so far among games ranked with this one. */
  best(): number | undefined {
    return this.storage.stored ? new Summary().best(rankingKey(this.header)) : undefined;
  }

  play(move: string, at?: number): Outcome {
    const outcome = this.playthrough.play(move, at);
    debug(() => `move ${move}`);
    if (isRefusal(outcome)) debug(() => `refused: ${outcome.refused}`);
    // Deadlines may have fired before a move that was refused.
    const events = isRefusal(outcome) ? outcome.events : outcome;
    if (events) {
      for (const event of events) debug(() => `event ${JSON.stringify(event)}`);
      this.store();
      this.copyToRecordFile();
    }
    return outcome;
  }

  /** Puts on disk whatever is not there yet, and says whether that is everything. */
  store(): boolean {
    const { playthrough, save } = this;
    const isNoted = !playthrough.begun || noteProgress(this, this.memory);
    const done = (save?.sync() ?? true) && isNoted && (playthrough.status === 'playing' || this.finish());
    if (done) unstored.delete(this);
    else unstored.add(this);
    return done;
  }

  /** Whether the same command would bring this game back as it stands. It tries the disk once more to make it so. */
  ensureSaved(): boolean {
    return this.save !== undefined && this.store() && !this.save.takenOver;
  }

  /** The game after this one, under the same rules. A daily is dealt again, as practice, and a race is run again. */
  next(chosenSeed?: string): Session {
    const { mode, flags, daily, seed, marks } = this.header;
    if (this.race)
      return this.followedBy(
        Session.begin(this.game, { ...this.header, id: uniqueId() }, this.storage, this.place.slot),
      );
    if (chosenSeed !== undefined && this.setup)
      return this.followedBy(Session.deal(this.setup.seeded(chosenSeed), this.storage, chosenSeed));
    const setup =
      this.setup ??
      makeSetup({ game: this.game, mode, flags, daily, seed: marks.includes('seeded') ? seed : undefined });
    return this.followedBy(Session.deal(setup, this.storage, daily ? seed : nextSeed(seed)));
  }

  /** This mode under other flags: its unfinished game, or a new one. */
  withFlags(flags: Flags, plain = false): Session {
    const setup = makeSetup({ game: this.game, mode: this.header.mode, flags, plain });
    return this.followedBy(Session.open(setup, this.storage));
  }

  /** Lets go of the save, which stays on disk. */
  leave(): void {
    this.store();
    this.save?.close();
  }

  /** With nothing on disk, the memory lasts by being handed on. */
  private followedBy(next: Session): Session {
    if (!this.storage.stored) next.memory = this.memory;
    return next;
  }

  private copyToRecordFile(): this {
    this.storage.recordFile?.sync(this.record);
    return this;
  }

  /** The save is filed away only once its result is safe, so a crash in between is made good at the next start. */
  private finish(): boolean {
    const { playthrough, save } = this;
    info(`game ${playthrough.status}, score ${playthrough.score}`);
    // A game given up unplayed has no score worth keeping. A daily does: its deal has been seen.
    const unplayed = !playthrough.begun && playthrough.log.at(-1)?.move !== 'wait' && !this.marks.includes('daily');
    if (!save || unplayed) return save?.finish(false) ?? true;

    const result = resultOf(this, this.marks);
    // A file that holds no scores is set aside by reading it, which must come before adding to it.
    if (!this.scored) new Summary();
    this.scored ||= appendResults([result]);
    if (!this.scored) return false;
    const filed = save.finish(true);
    this.rankAs(result);
    return filed;
  }

  /** Where two windows played one daily, the attempt that was stored first is the one that counts. */
  private rankAs(result: Result): void {
    const { daily, marks } = this.header;
    const counted = daily && marks.includes('daily') && countedAttempt(this.game, daily);
    if (counted && (counted.id !== result.id || counted.movesHash !== result.movesHash))
      marks[marks.indexOf('daily')] = 'practice';
    this.rank = new Summary().rankOf({ ...result, marks: this.marks });
  }
}
