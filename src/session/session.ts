import { statSync } from 'node:fs';
import { isRefusal, type Outcome } from '../../class/engine';
import { Playthrough } from '../../class/playthrough';
import { nextSeed } from '../../class/random';
import type { Flags } from '../contract/flags';
import type { Game } from '../contract/game';
import type { Player } from '../player/player';
import { localTime } from '../store/dates';
import { NewerVersionError } from '../store/disk';
import { Memory } from '../store/memory';
import { isMissing, MEGABYTE } from '../store/read-file';
import { readRecord, RECORD_MEGABYTES, recordText, type Header, type StoredRecord } from '../store/record';
import type { RecordFile } from '../store/record-file';
import { appendResults, rankingKey } from '../store/results';
import { Save, savePaths, slotOf } from '../store/saves';
import { Summary, type Rank } from '../store/summary';
import { UserError } from '../user-error';
import type { Arcade } from './arcade';
import type { GameHooks, Series } from './feature';
import { marksOf, restore, type LoadedGame } from './loaded-game';
import { noteProgress } from './progress';
import { resultOf } from './result';
import { headerOf, makeSetup, plainMarks, type Request, type Setup } from './setup';

/** Leaves room in a record for the moves. */
const LARGEST_DEAL = (RECORD_MEGABYTES - 1) * MEGABYTE;

export interface OpenOptions {
  /** Gives up the unfinished game first. */
  readonly fresh?: boolean;
  readonly recordFile?: RecordFile;
}

/** A player who keeps no games has no saves. */
export function savesOf({ store, keepsGames }: Player, slot?: string): string[] {
  return keepsGames ? savePaths(store, slot) : [];
}

/** One game being played, joined to the disk: each move goes to its save, and its end to the scores. */
export class Session {
  readonly game: Game;
  readonly header: Header;
  readonly playthrough: Playthrough;
  readonly resumed: boolean;
  readonly player: Player;
  memory: Memory;
  recordFile?: RecordFile;
  /** The games that this is one of. */
  series?: Series;
  /** How the game ranks, once it has ended and been scored. */
  rank?: Rank;
  private readonly record: StoredRecord;
  private readonly save?: Save;
  private loadedHooks?: GameHooks[];
  private forgetLastTry?: () => void;
  private scored = false;

  private constructor(
    readonly arcade: Arcade,
    { game, header, playthrough }: LoadedGame,
    private readonly place: { slot: string; path?: string },
    private readonly setup?: Setup,
  ) {
    const { slot, path } = place;
    const { store, keepsGames, log } = (this.player = arcade.player);
    this.game = game;
    this.header = header;
    this.playthrough = playthrough;
    this.resumed = path !== undefined;
    this.memory = new Memory(store, game.name, keepsGames);
    this.record = { header, log: playthrough.log };
    if (keepsGames) this.save = new Save(store, slot, this.record, path);
    log.info(`${this.resumed ? 'continuing' : 'new game:'} ${game.name} ${header.mode}, seed ${header.seed}`);
  }

  /** Continues the unfinished game of this request, or deals one. */
  static open(arcade: Arcade, request: Request, { fresh, recordFile }: OpenOptions = {}): Session {
    const { player } = arcade;
    const setup = makeSetup(player, request);
    const load = (path: string): Session[] => [Session.load(arcade, setup.game, path, setup) ?? []].flat();
    // Loading scores those that have ended, and may thereby remove others.
    for (const session of savesOf(player, setup.slot).flatMap(load)) {
      if (session.save?.takenOver) continue;
      if (!fresh) return session.copyTo(recordFile);
      session.playthrough.play('resign');
      session.store();
    }
    return Session.deal(arcade, setup, setup.seed ?? player.store.newSeed(), recordFile);
  }

  /** Continues the unfinished game in `slot`, or plays a deal that is already made. */
  static openDealt(arcade: Arcade, game: Game, header: Header, slot: string, recordFile?: RecordFile): Session {
    const unfinished = savesOf(arcade.player, slot).map((path) => Session.resume(arcade, game, path));
    return (unfinished.find(Boolean) ?? Session.begin(arcade, game, header, slot)).copyTo(recordFile);
  }

  /** Continues one save. Gives nothing if it has ended or cannot be used, and tells the player why. */
  static resume(arcade: Arcade, game: Game, path: string): Session | undefined {
    const session = Session.load(arcade, game, path);
    if (session && arcade.player.frontEnd === 'plain') {
      const { marks, mode } = session.header;
      marks.push(...plainMarks(game, mode).filter((mark) => !marks.includes(mark)));
    }
    return session;
  }

  /** Files a finished game that was played elsewhere, as in a room, among the records and scores. */
  static keep(arcade: Arcade, finished: LoadedGame): void {
    new Session(arcade, finished, { slot: `${finished.game.name}_${finished.header.mode}_kept` }).store();
  }

  private static load(arcade: Arcade, game: Game, path: string, setup?: Setup): Session | undefined {
    const { store } = arcade.player;
    try {
      const loaded = restore([game], readRecord(path), path);
      // Begun on the full screen and continued in plain mode, it takes that mode's marks too.
      const { marks } = loaded.header;
      const playing = loaded.playthrough.status === 'playing';
      if (playing && setup?.marks.includes('plain') && !marks.includes('plain')) marks.push('plain');
      const session = new Session(arcade, loaded, { slot: slotOf(path), path }, setup);
      // If its last moves never reached the memory, they count for the time at which they were saved.
      if (loaded.playthrough.begun) noteProgress(session, session.memory, localTime(statSync(path).mtime));
      return playing ? session : void session.store();
    } catch (error) {
      // Another window has just moved it.
      if (isMissing(error)) return undefined;
      if (error instanceof NewerVersionError) store.warn(error.message);
      else if (error instanceof UserError) store.setAside(path, error.message);
      else throw error;
      return undefined;
    }
  }

  private static deal(arcade: Arcade, setup: Setup, seed: string, recordFile?: RecordFile): Session {
    const { store, keepsGames } = arcade.player;
    const marks = [...arcade.features.flatMap((feature) => feature.marks?.(arcade, setup) ?? []), ...setup.marks];
    const header = { ...headerOf(setup, store.newId(), seed, setup.deal(seed)), marks };
    if ((keepsGames || recordFile) && Buffer.byteLength(recordText({ header, log: [] })) > LARGEST_DEAL)
      throw new UserError(
        `That game is too large to save: a record's limit is ${RECORD_MEGABYTES} MB. Play a shorter one.`,
      );
    return Session.begin(arcade, setup.game, header, setup.slot, setup).copyTo(recordFile);
  }

  private static begin(arcade: Arcade, game: Game, header: Header, slot: string, setup?: Setup): Session {
    const playthrough = new Playthrough(game.engine(header.deal));
    const session = new Session(arcade, { game, header, playthrough }, { slot }, setup);
    // A game with no moves can wait to be stored, and the first frame cannot.
    if (playthrough.status === 'playing') session.storeAtExit();
    else session.store();
    return session;
  }

  /** The features' parts in this game. */
  get hooks(): readonly GameHooks[] {
    return (this.loadedHooks ??= this.arcade.features.flatMap((feature) => feature.inGame?.(this) ?? []));
  }

  /** The first answer that any of them gives. */
  ask<Answer>(question: (hooks: GameHooks) => Answer | undefined): Answer | undefined {
    return this.hooks.map(question).find((answer) => answer !== undefined);
  }

  /** What sets this game apart, as it stands now. */
  get marks(): string[] {
    return marksOf(this);
  }

  get hasFixedDeal(): boolean {
    return this.header.daily !== undefined || this.header.rival !== undefined;
  }

  /** The best score so far among games ranked with this one. */
  best(): number | undefined {
    return this.save ? new Summary(this.player.store).best(rankingKey(this.header)) : undefined;
  }

  play(move: string, at?: number): Outcome {
    const outcome = this.playthrough.play(move, at);
    const { log } = this.player;
    log.debug(() => `move ${move}`);
    if (isRefusal(outcome)) log.debug(() => `refused: ${outcome.refused}`);
    // Deadlines may have fired before a move that was refused.
    const events = isRefusal(outcome) ? outcome.events : outcome;
    if (events) {
      for (const event of events) log.debug(() => `event ${JSON.stringify(event)}`);
      this.store();
      this.copyTo(this.recordFile);
    }
    return outcome;
  }

  /** Puts on disk whatever is not there yet, and says whether that is everything. */
  store(): boolean {
    const done = this.sync();
    if (done) this.forgetLastTry?.();
    else this.storeAtExit();
    return done;
  }

  /** Whether the same command would bring this game back as it stands. It tries the disk once more to make it so. */
  ensureSaved(): boolean {
    return this.save !== undefined && this.store() && !this.save.takenOver;
  }

  /** The game after this one, under the same rules. A daily is dealt again, as practice, and a race is run again. */
  next(chosenSeed?: string): Session {
    const { arcade, game, header, player, recordFile } = this;
    const { mode, flags, daily, seed, marks } = header;
    if (header.rival)
      return this.followedBy(Session.begin(arcade, game, { ...header, id: player.store.newId() }, this.place.slot));
    if (chosenSeed !== undefined && this.setup)
      return this.followedBy(Session.deal(arcade, this.setup.seeded(chosenSeed), chosenSeed, recordFile));
    const request = {
      game,
      mode,
      flags,
      daily,
      seed: marks.includes('seeded') ? seed : undefined,
      usesDefaults: false,
    };
    const setup = this.setup ?? makeSetup(player, request);
    return this.followedBy(Session.deal(arcade, setup, daily ? seed : nextSeed(seed), recordFile));
  }

  /** This mode under other flags: its unfinished game, or a new one. */
  withFlags(flags: Flags): Session {
    return this.followedBy(Session.open(this.arcade, { game: this.game, mode: this.header.mode, flags }));
  }

  /** The files that it was dealt from, where they were read in this run. */
  get files(): Setup['files'] | undefined {
    return this.setup?.files;
  }

  /** Lets go of the save, which stays on disk. */
  leave(): void {
    this.store();
    this.save?.close();
  }

  private followedBy(next: Session): Session {
    // With nothing on disk, the memory lasts by being handed on.
    if (!this.save) next.memory = this.memory;
    next.series = this.series;
    return next.copyTo(this.recordFile);
  }

  private copyTo(recordFile: RecordFile | undefined): this {
    this.recordFile = recordFile;
    recordFile?.sync(this.record);
    return this;
  }

  /** What the disk has not taken gets a last try as the player leaves. */
  private storeAtExit(): void {
    this.forgetLastTry?.();
    this.forgetLastTry = this.player.terminal.atExit(() => {
      this.forgetLastTry = undefined;
      if (!this.sync() && this.playthrough.begun)
        this.player.notices.warn(`Some of your game of ${this.game.title} could not be saved.`);
    });
  }

  private sync(): boolean {
    const { playthrough, save } = this;
    const isNoted = !playthrough.begun || noteProgress(this, this.memory, this.player.store.now);
    return (save?.sync() ?? true) && isNoted && (playthrough.status === 'playing' || this.finish());
  }

  /** The save is filed away only once its result is safe, so a crash in between is made good at the next start. */
  private finish(): boolean {
    const { playthrough, save } = this;
    const { store, log } = this.player;
    log.info(`game ${playthrough.status}, score ${playthrough.score}`);
    // A game given up unplayed has no score worth keeping. A daily does: its deal has been seen.
    const unplayed = !playthrough.begun && playthrough.log.at(-1)?.move !== 'wait' && !this.marks.includes('daily');
    if (!save || unplayed) return save?.finish(false) ?? true;

    const result = this.hooks.reduce(
      (sofar, hooks) => ({ ...sofar, ...hooks.resultFields?.() }),
      resultOf(this, this.marks, store.today),
    );
    // A file that holds no scores is set aside by reading it, which must come before adding to it.
    if (!this.scored) new Summary(store);
    this.scored ||= appendResults(store, [result]);
    if (!this.scored) return false;
    const filed = save.finish(true);
    for (const hooks of this.hooks) hooks.onScored?.(result);
    this.rank = new Summary(store).rankOf({ ...result, marks: this.marks });
    return filed;
  }
}
