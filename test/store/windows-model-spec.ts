/**
 * Two to eight windows on one data folder, as sessions in this process. Between any two calls to the file system, other
 * windows may act, the disk may fill or free, and the window may be killed, in the middle of a line too.
 */
import { expect } from 'chai';
import fs from 'node:fs';
import stubborn from 'stubborn-fs';
import { Random } from '../../class/random';
import { loadGames } from '../../src/games';
import { Session } from '../../src/session/session';
import { entriesIn } from '../../src/store/memory';
import { hashOfMoves, readRecord } from '../../src/store/record';
import { rankingKey, readResults } from '../../src/store/results';
import { recordPaths, savePaths } from '../../src/store/saves';
import { Summary } from '../../src/store/summary';
import { scratchFile } from '../support/command';
import { testArcade } from '../support/memory-terminal';
import { Home } from '../support/player';

const GAMES = loadGames();

const RUNS = Number(process.env.FUZZ_RUNS ?? 24);
const CALLS = ['openSync', 'readdirSync', 'statSync', 'existsSync', 'mkdirSync', 'rmSync'];
const WRITES = ['writeFileSync', 'appendFileSync'];
const KILLED = new Error('killed');
const game = GAMES.find(({ name }) => name === 'bejeweled');
// A finished game that is stored over and over must not cost a solver's par each time.
const quick = { ...game, daily: { on: () => ({ mode: 'zen' }), share: () => 'x' } };

const movesOf = ({ header, log }) => `${header.id}: ${log.map(({ move }) => `${move},`).join('')}`;
const stateOf = ({ header, playthrough }) => ({ header, log: playthrough.log });

const SWAPS = {
  setups(world) {
    const daily = world.chance(3) ? '2027-01-01' : undefined;
    return [{ game: quick, mode: 'zen', daily, askedOn: daily }];
  },
  move: ({ playthrough }, random) => playthrough.moves().at(-random.below(2)),
};

const LISTS = ['perro - dog\ngato - cat\ncasa - house', 'chien - a dog\nchat - a cat\nmaison - a house'];
const ANSWERS = {
  setups: () =>
    LISTS.map((text) => ({
      game: loadGames('scramble')[0],
      mode: 'learn',
      flags: { words: scratchFile('list.txt', text) },
    })),
  move({ header, playthrough }, random) {
    const { word } = header.deal.words.find(({ clue }) => clue === playthrough.view().clue);
    return random.pick(['pass', `guess ${word}`]);
  },
};

class World {
  /** What some window was told is saved, and all that any window ever played. */
  promised = new Set();
  played = new Set();
  finished = new Set();
  answers = new Set();
  diskFull = false;
  acting = [];
  inCall = false;

  constructor(seed, kind) {
    this.random = new Random(seed);
    this.windows = Array.from({ length: 2 + this.random.below(7) }, () => ({}));
    this.kind = kind;
    this.home = new Home();
    this.setups = kind.setups(this);
  }

  newArcade() {
    return testArcade({ env: this.home.env, seed: `${this.random.below(2 ** 30)}` });
  }

  chance(oneIn) {
    return this.random.below(oneIn) === 0;
  }

  /** Stands in for one function of `fs`. */
  intercept(real, writes) {
    return (...args) => {
      const window = this.acting.at(-1);
      if (!window || this.inCall) return real(...args);
      const call = (...given) => {
        this.inCall = true;
        try {
          return real(...given);
        } finally {
          this.inCall = false;
        }
      };
      this.interrupt();
      if (window.dead) throw KILLED;
      window.dead = this.chance(150);
      if (writes && (window.dead || this.diskFull)) {
        call(args[0], Buffer.from(args[1]).subarray(0, this.random.below(args[1].length)));
        if (!window.dead) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      }
      if (window.dead) throw KILLED;
      const result = call(...args);

      this.interrupt();
      return result;
    };
  }

  interrupt() {
    if (this.chance(this.diskFull ? 30 : 250)) this.diskFull = !this.diskFull;
    while (this.acting.length < 4 && this.chance(25 * this.acting.length ** 2)) this.step();
  }

  step() {
    const window = this.random.pick(this.windows);
    if (this.acting.includes(window)) return;
    this.acting.push(window);
    try {
      this.act(window);
    } catch (error) {
      if (!window.dead) throw error;
    } finally {
      this.acting.pop();
    }
    if (!window.dead) return;
    window.session?.save.close();
    Object.assign(window, { session: undefined, arcade: undefined, dead: false });
  }

  act(window) {
    const { session } = window;
    if (!session)
      return void (window.session = Session.open((window.arcade ??= this.newArcade()), this.random.pick(this.setups)));
    const { playthrough } = session;
    const quits = playthrough.status !== 'playing' || this.chance(6);
    // Few choices, so that windows often make the same moves, or different ones for the same score.
    if (!quits) playthrough.play(playthrough.begun && this.chance(3) ? 'resign' : this.kind.move(session, this.random));
    this.played.add(movesOf(stateOf(session)));
    const isSaved = playthrough.status === 'playing' ? session.ensureSaved() : session.store();
    if (isSaved && !window.dead && playthrough.begun) {
      this.promised.add(movesOf(stateOf(session)));
      for (const { word, firstTry } of playthrough.view().lesson?.tried ?? []) this.answers.add(`${word} ${firstTry}`);
      if (playthrough.status !== 'playing') this.finished.add(`${session.header.id} ${hashOfMoves(playthrough.log)}`);
    }
    if (!quits) return;
    window.session = undefined;
    session.leave();
  }
}

function run(seed, kind) {
  const world = new World(seed, kind);
  const real = { ...fs };
  const { renameSync } = stubborn.retry;
  stubborn.retry.renameSync = () => world.intercept(real.renameSync, false);
  for (const name of [...CALLS, ...WRITES]) fs[name] = world.intercept(real[name], WRITES.includes(name));
  try {
    for (let step = 0; step < 25; step++) world.step();
  } finally {
    for (const name of [...CALLS, ...WRITES]) fs[name] = real[name];
    stubborn.retry.renameSync = renameSync;
  }
  for (const { session } of world.windows) session?.save.close();
  // The next start, on a disk with room.
  for (const setup of world.setups) Session.open(world.newArcade(), setup);
  return world;
}

describe('many windows, kills and a disk that fills', () => {
  it('lose and double no move and no result, in any order', function () {
    this.timeout(60_000 + RUNS * 500);
    let forks = 0;
    for (let index = 0; index < RUNS; index++) {
      const seed = `${process.env.FUZZ_SEED} ${index}`;
      const { promised, played, finished, home } = run(seed, SWAPS);
      const { store } = home;
      const records = recordPaths(store).map(readRecord);
      const stored = records.filter(({ log }) => log.length > 0).map(movesOf);
      for (const moves of promised)
        expect(
          stored.some((kept) => kept.startsWith(moves)),
          `${seed} lost ${moves}`,
        ).to.equal(true);
      for (const moves of stored) expect([...played], `${seed} made up moves`).to.include(moves);

      const results = readResults(store);
      const scored = results.map(({ id, movesHash }) => `${id} ${movesHash}`);
      const ended = records.filter(({ log }) => log.at(-1)?.move === 'resign');
      expect(scored.sort(), seed).to.deep.equal(
        [...new Set(ended.map(({ header, log }) => `${header.id} ${hashOfMoves(log)}`))].sort(),
      );
      expect(scored, seed).to.include.members([...finished]);
      expect(results.filter(({ marks }) => marks.includes('daily')).length, seed).to.be.at.most(1);
      for (const result of results) {
        const alike = results.filter((other) => rankingKey(other) === rankingKey(result));
        expect(new Summary(store).rankOf(result).games, seed).to.equal(alike.length);
      }
      expect(
        savePaths(store).filter((path) => readRecord(path).log.at(-1)?.move === 'resign'),
        seed,
      ).to.deep.equal([]);
      forks += results.length - new Set(results.map(({ id }) => id)).size;
    }
    expect(forks, 'games that two windows took to different ends').to.be.above(RUNS / 10);
  });

  it('lose no answer in learn, whichever lists the windows play', function () {
    this.timeout(60_000 + RUNS * 500);
    let answered = 0;
    for (let index = 0; index < RUNS; index++) {
      const seed = `${process.env.FUZZ_SEED} ${index}`;
      const { answers, home } = run(seed, ANSWERS);
      const path = home.file('memory', 'scramble.jsonl');
      const entries = fs.existsSync(path) ? entriesIn(home.store, fs.readFileSync(path, 'utf8'), path) : [];
      expect(
        entries.map(({ value }) => `${value.word} ${value.firstTry}`),
        seed,
      ).to.include.members([...answers]);
      answered += answers.size;
    }
    expect(answered).to.be.above(RUNS);
  });
});
