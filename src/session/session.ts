import { isRefusal, type Outcome } from '../../class/engine';
import { Playthrough } from '../../class/playthrough';
import { nextSeed, Random } from '../../class/random';
import type { Flags, Game } from '../contract/game';
import { localDate } from '../store/dates';
import { NewerVersionError, setAside, uniqueId } from '../store/disk';
import { Memory } from '../store/memory';
import { readRecord, type Header, type StoredRecord } from '../store/record';
import type { RecordFile } from '../store/record-file';
import { appendResult, identityOf, rankingKey, type Result } from '../store/results';
import { Save, savePaths, slotOf } from '../store/saves';
import { Summary, type Rank } from '../store/summary';
import { debug, info } from '../log';
import { warn } from '../ui/notices';
import { UserError } from '../user-error';
import { makeSetup, type Setup } from './setup';
import { restore, type Restored } from './restore';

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

/** One game being played, joined to the disk: each move goes to its save, and its end to the scores. */
export class Session {
  readonly game: Game;
  readonly header: Header;
  readonly playthrough: Playthrough;
  memory: Memory;
  /** How the game ranks, once it has ended and been scored. */
  rank?: Rank;
  private readonly record: StoredRecord;
  private readonly save?: Save;

  private constructor(
    { game, header, playthrough }: Restored,
    readonly storage: Storage,
    readonly resumed: boolean,
    slot: string,
    private readonly setup?: Setup,
  ) {
    this.game = game;
    this.header = header;
    this.playthrough = playthrough;
    this.memory = new Memory(game.name, storage.stored);
    this.record = { header, log: playthrough.log };
    if (storage.stored) this.save = new Save(slot, this.record);
    info(`${resumed ? 'continuing' : 'new game:'} ${game.name} ${header.mode}, seed ${header.seed}`);
  }

  /** Continues the setup's unfinished game, or deals one. With `fresh`, the unfinished one is given up first. */
  static open(setup: Setup, storage: Storage, fresh = false): Session {
    for (const path of storage.stored ? savePaths(setup.slot) : []) {
      const session = Session.resume([setup.game], path, fresh ? { stored: true } : storage, setup);
      if (session && !fresh) return session;
      session?.play('resign');
    }
    return Session.deal(setup, storage, setup.seed ?? nextSeed(uniqueId()));
  }

  /** Continues one save. Gives nothing if it has ended or cannot be used, and tells the player why. */
  static resume(games: readonly Game[], path: string, storage: Storage, setup?: Setup): Session | undefined {
    try {
      const record = readRecord(path);
      const restored = restore(games, record, path);
      // Begun on the full screen and continued in plain mode, it takes that mode's marks too.
      const added = setup?.marks.filter((mark) => mark === 'plain' && !record.header.marks.includes(mark)) ?? [];
      restored.header.marks.push(...added);
      const session = new Session(restored, storage, true, slotOf(path), setup);
      session.save?.adopt(path, record.size, record.whole && added.length === 0);
      if (session.playthrough.status !== 'playing') return void session.finish();
      storage.recordFile?.sync(session.record);
      return session;
    } catch (error) {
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
    const session = new Session(
      { game, header, playthrough: new Playthrough(game.engine(deal)) },
      storage,
      false,
      setup.slot,
      setup,
    );
    session.store();
    return session;
  }

  /** What sets this game apart, as it stands now. */
  get marks(): string[] {
    return this.playthrough.assisted ? [...this.header.marks, 'assisted'] : this.header.marks;
  }

  /** The best score so far among games ranked with this one. */
  best(): number | undefined {
    return this.storage.stored ? new Summary().best(rankingKey(this.header)) : undefined;
  }

  play(move: string, at?: number): Outcome {
    const outcome = this.playthrough.play(move, at);
    debug(() => `move ${move}`);
    if (isRefusal(outcome)) debug(() => `refused: ${outcome.refused}`);
    else {
      for (const event of outcome) debug(() => `event ${JSON.stringify(event)}`);
      this.store();
    }
    return outcome;
  }

  /** The game after this one, under the same rules. A daily is dealt again, as practice. */
  next(): Session {
    const { mode, flags, daily, seed, marks } = this.header;
    const setup =
      this.setup ?? makeSetup({ game: this.game, mode, flags, daily, seed: marks.includes('seeded') ? seed : undefined });
    return this.followedBy(Session.deal(setup, this.storage, daily ? seed : nextSeed(seed)));
  }

  /** This mode under other flags: its unfinished game, or a new one. */
  withFlags(flags: Flags, plain = false): Session {
    const setup = makeSetup({ game: this.game, mode: this.header.mode, flags, plain });
    return this.followedBy(Session.open(setup, this.storage));
  }

  /** Lets go of the save, which stays on disk. */
  leave(): void {
    this.save?.close();
  }

  /** With nothing on disk, the memory lasts by being handed on. */
  private followedBy(next: Session): Session {
    if (!this.storage.stored) next.memory = this.memory;
    return next;
  }

  private store(): void {
    this.save?.sync();
    this.storage.recordFile?.sync(this.record);
    if (this.playthrough.status !== 'playing') this.finish();
  }

  /** The save is filed away only once its result is safe, so a crash in between is made good at the next start. */
  private finish(): void {
    const { playthrough, save } = this;
    info(`game ${playthrough.status}, score ${playthrough.score}`);
    this.game.noteEnd?.(playthrough.view(), this.memory);
    if (!save) return;
    // A game given up unplayed has no score worth storage. A daily does: its deal has been seen.
    const unplayed = !playthrough.begun && playthrough.log.at(-1)?.move !== 'wait';
    if (unplayed && !this.marks.includes('daily')) return save.discard();
    this.yieldDaily();
    const result = this.result();
    this.rank = new Summary().rankOf(result);
    if (appendResult(result)) save.archive();
    else save.close();
  }

  /** Where two windows play one daily, the first to end it is the attempt that counts. */
  private yieldDaily(): void {
    const { daily, marks } = this.header;
    const counted = daily && marks.includes('daily') && countedAttempt(this.game, daily);
    if (counted && identityOf(counted) !== identityOf(this.result())) marks[marks.indexOf('daily')] = 'practice';
  }

  private result(): Result {
    const { game, playthrough, marks } = this;
    const { id, mode, seed, daily, deal } = this.header;
    const { score } = playthrough;
    const view = playthrough.view();
    return {
      id,
      game: game.name,
      mode,
      score,
      status: playthrough.status === 'won' ? 'won' : 'over',
      date: localDate(),
      seed,
      marks,
      detail: game.detail?.(view) || undefined,
      daily: daily && game.daily ? { date: daily, share: game.daily.share(view, score, deal) } : undefined,
    };
  }
}
