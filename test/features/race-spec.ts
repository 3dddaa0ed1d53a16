import { expect } from 'chai';
import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, Random } from '../../class/random';
import { dailyRequest } from '../../src/features/daily/attempt';
import { makeCode, readCode } from '../../src/features/races/code';
import { DigitWriter } from '../../src/features/races/digits';
import { Race } from '../../src/features/races/race';
import { rivalNamed } from '../../src/features/races/rivals';
import { loadRecord, rewound } from '../../src/session/loaded-game';
import { Session } from '../../src/session/session';
import { UserError } from '../../src/user-error';
import { arcade, fixture, playJson, ROOT, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { testArcade } from '../support/memory-terminal';
import { Home } from '../support/player';

const unstored = testArcade();
const { player, games } = unstored;
player.frontEnd = 'json';
const [scramble, bejeweled, simon] = games;
const LONG_NAME = 'Wilhelmina O’Donnell';
const golden = (name) => join(ROOT, 'test', 'golden', `${name}.jsonl`);
const sealed = (text) => text + fingerprint(text).slice(0, 5);

/** Written by the first release with codes. It must be read for good. */
const KEPT_CODE =
  'arc1xERhwKlD6s9nStocSbjTIGuCyc2yDlllBlbn67C4wjjRIqKQTcZiDPWwTnrnUMwcMFpShlgQKeZKbsoS8bcKkQewGIdCEP2Uuj6FFXoSepEQ3bycF4JfVF6SKa7vq4mu';

/** Plays at a person's uneven pace, until the game ends. */
function played(request, choose) {
  const session = Session.open(
    unstored,
    request.daily ? dailyRequest(request.game, request.daily) : { seed: 'k3v90a1xq2', ...request },
  );
  const random = new Random('pace');
  for (let at = 0; session.playthrough.status === 'playing';)
    session.play(choose(session, random), (at += 300 + random.below(2500)));
  return session;
}

const anySwap = ({ playthrough }, random) =>
  random.pick(playthrough.moves()).replace(/ (\w+) (\w+)/, random.pick(['$&', ' $2 $1']));

function guesser({ playthrough, header }, random) {
  const { wordCount, wordsLeft, strikes, round } = playthrough.view();
  const { word } = header.deal.words[wordCount - wordsLeft];
  if (round?.open) return 'pass';
  return !round && strikes < 2 && random.below(8) === 0
    ? `guess ${[...word].reverse().join('')}`
    : `guess ${word.toLowerCase()}`;
}

function repeater(untilLevel) {
  let colors;
  return (session) => {
    const { level, entered } = session.playthrough.view();
    if (entered === 0) colors = [...session.playthrough.engine.sequence];
    const due = `press ${colors[entered]}`;
    return level === untilLevel && entered === level - 1
      ? session.playthrough.moves().find((move) => move !== due)
      : due;
  };
}

describe('a challenge code', () => {
  const short = {
    'a sprint': () => played({ game: bejeweled, mode: 'sprint' }, anySwap),
    "the daily's sprint": () => played({ game: bejeweled, daily: '2027-01-01' }, anySwap),
    ...Object.fromEntries(
      scramble.modes
        .filter(({ name }) => name !== 'learn')
        .map(({ name }) => [`Scramble ${name}`, () => played({ game: scramble, mode: name }, guesser)]),
    ),
    'Simon to level 15': () => played({ game: simon }, repeater(15)),
  };
  for (const [title, play] of Object.entries(short)) {
    it(`holds ${title} and the longest name in 200 letters and digits`, () => {
      const game = play();
      const code = makeCode(player, game, LONG_NAME);
      expect(code).to.match(/^[a-z\d]{1,200}$/i);
      const { name, rival } = readCode(unstored, code);
      expect([name, rival.playthrough.score]).to.deep.equal([LONG_NAME, game.playthrough.score]);
      expect(rival.header.deal).to.deep.equal(game.header.deal);
    });
  }

  it('brings back the score of every mode of Bejeweled, timed ones too', () => {
    for (const { name } of bejeweled.modes) {
      const { rival } = rivalNamed(player, bejeweled, name, 'random');
      const { playthrough } = readCode(unstored, makeCode(player, rival, '')).rival;
      expect(playthrough.score, `${name} ${rival.header.seed}`).to.equal(rival.playthrough.score);
    }
  });

  it('brings back the score of every golden record of Simon', () => {
    for (const file of readdirSync(join(ROOT, 'test', 'golden')).filter((name) => /^simon.*jsonl$/.test(name))) {
      const game = loadRecord(player.store, games, golden(file.replace('.jsonl', '')));
      expect(readCode(unstored, makeCode(player, game, '')).rival.playthrough.score, file).to.equal(
        game.playthrough.score,
      );
    }
  });

  it('is still read as it was first written, whatever a chat has put into it', () => {
    const { name, rival } = readCode(
      unstored,
      `\`\`\`\narcade race ${KEPT_CODE.replace(/.{30}/g, '$& \r\n\u200b')}\`\`\``,
    );
    expect([name, rival.playthrough.score]).to.deep.equal([
      'Ada',
      loadRecord(player.store, games, golden('bejeweled-sprint')).playthrough.score,
    ]);
  });

  it('is still read where the release that wrote it had another mode in that daily', () => {
    const { header, playthrough } = readCode(unstored, 'arc1xkhZOkMNnb3TjpkqGi6VbzOb0Z2P1nwedujR2Y7nry8f').rival;
    expect([header.daily, header.mode, bejeweled.daily.on(header.daily).mode]).to.deep.equal([
      '2027-01-05',
      'sprint',
      'poker',
    ]);
    expect(playthrough.score).to.be.above(0);
  });

  it('is refused with its cause and status 2', () => {
    const causes = [
      [KEPT_CODE.slice(0, -9), /damaged/],
      [KEPT_CODE.replace('arc1', 'arc3'), /newer version/],
      [`arc1x${'a'.repeat(3000)}`, /too long/],
      ['hello', /neither a file nor a challenge code/],
    ];
    for (const [code, cause] of causes) {
      const { status, stderr } = arcade(['race', code, '--json']);
      expect([status, cause.test(stderr)], stderr).to.deep.equal([2, true]);
    }
  });

  it('is refused where this release deals its seed otherwise', () => {
    const dealer = (request) => (seed) => bejeweled.dealer(request)(seed, new Random('another release'));
    expect(() => readCode({ player, games: [{ ...bejeweled, dealer }] }, KEPT_CODE)).to.throw(
      UserError,
      /cannot make the deal/,
    );
  });

  it('never names a file, either way', () => {
    const fromFile = played({ game: scramble, flags: { words: fixture('words', 'plain.txt') } }, guesser);
    expect(() => makeCode(player, fromFile, '')).to.throw(UserError, /from a file.*record/);
    const out = new DigitWriter();
    for (const text of ['scramble', 'Eve', 'classic']) out.text(text);
    out.choice(0, 4);
    out.text('seed');
    out.number(1);
    for (const text of ['words', fixture('words', 'plain.txt')]) out.text(text);
    expect(() => readCode(unstored, sealed(`arc1x${out}`))).to.throw(UserError, /has a rule/);
  });

  it('holds a name in any script', () => {
    const game = short['Simon to level 15']();
    for (const name of ['Александра Ивановна', '山田花子'.repeat(5), 'Zoë 🍓']) {
      const code = makeCode(player, game, name);
      expect(readCode(unstored, code).name).to.equal(name);
      expect(code.length, name).to.be.at.most(200);
    }
  });

  it('keeps its name as text', () => {
    const code = makeCode(
      player,
      loadRecord(player.store, games, golden('simon-classic')),
      '\x1b]0;x\x07Eve\x9b2J and far too many more',
    );
    expect(readCode(unstored, code).name).to.equal(']0;x Eve 2J and far ');
  });

  it('gives a game or a short message for any text, with a right check too', () => {
    const codes = [
      KEPT_CODE,
      ...['Scramble classic', 'Simon to level 15'].map((title) => makeCode(player, short[title](), 'Bo')),
    ];
    const digits = fc.string({ unit: fc.constantFrom(...'019AZaqz'), maxLength: 4 });
    const altered = fc
      .tuple(fc.constantFrom(...codes), fc.nat(200), fc.nat(4), digits)
      .map(([code, at, lost, added]) =>
        sealed(`${code.slice(0, 5)}${[...code.slice(5, -5)].toSpliced(at, lost, added).join('')}`),
      );
    const read = (text) => {
      try {
        expect(readCode(unstored, text).rival.playthrough.status).not.to.equal('playing');
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        expect(error.message).to.match(/^[ -~]{10,150}$/);
      }
    };
    const numRuns = Number(process.env.FUZZ_RUNS ?? 500);
    fc.assert(fc.property(fc.oneof(altered, altered, fc.string({ unit: 'binary' })), read), { seed: 1, numRuns });
  });
});

describe('a race', () => {
  const record = golden('bejeweled-sprint');
  const moves = () => loadRecord(player.store, games, record).playthrough.log.map(({ move }) => move);

  it("shows the rival's score at the same swap, and none of its moves", () => {
    const states = playJson(['race', KEPT_CODE], moves());
    expect(states.map(({ rival }) => rival.score)).to.deep.equal(states.map(({ score }) => score));
    expect(states[0].rival).to.deep.equal({ name: 'Ada', score: 0, finalScore: states.at(-1).score });
  });

  it('goes by the clock in a timed mode', () => {
    const rival = loadRecord(player.store, games, golden('bejeweled-lightning'));
    const race = new Race(rewound(rival), { name: 'Ada', log: rival.playthrough.log });
    const { at } = rival.playthrough.log.find(({ move }) => move.startsWith('swap'));
    expect(race.rivalScore(at - 1)).to.equal(0);
    expect(race.rivalScore(at)).to.be.above(0);
  });

  it('is run from a record, or a code that was saved in a file', () => {
    const finalScore = (file) => playJson(['race', file])[0].rival.finalScore;
    expect(finalScore(scratchFile('code.txt', `\ufeff${KEPT_CODE}\r\n`))).to.equal(finalScore(record));
  });

  it('is saved, ranked apart, and answered with a code of its own', async () => {
    const home = new Home();
    const [first, ...rest] = moves();
    await home.play(['race', KEPT_CODE], [first]);
    expect(await home.play(['race', KEPT_CODE], rest)).to.match(/Continuing[^]*Ada had[^]*A dead heat with Ada/);
    expect(home.json('scores').map(({ marks }) => marks)).to.deep.equal([['race']]);
    expect(readCode(unstored, home.json('challenge', '--name', 'Bo').code).name).to.equal('Bo');
  });

  it("is run against one's own best, or a built-in player", async () => {
    const home = new Home();
    expect(home.run('race', 'bejeweled', '--json').stderr).to.include('no best');
    const args = ['bejeweled', '--mode', 'sprint'];
    const terminal = home.start([...args, '--plain']);
    await terminal.waitFor('Row 8');
    const everySwap = [...'abcdefg'].flatMap((col, x) =>
      [1, 2, 3, 4, 5, 6, 7].flatMap((row) => [`${col}${row} ${'bcdefgh'[x]}${row}`, `${col}${row} ${col}${row + 1}`]),
    );
    terminal.send([...everySwap.map((cells) => `swap ${cells}`), 'resign', 'quit', ''].join('\r'));
    await terminal.exitStatus();
    const [{ score, seed }] = home.json('scores');
    expect(home.json('race', ...args)).to.deep.include({
      seed,
      rival: { name: 'Your best', score: 0, finalScore: score },
    });
    expect(home.json('race', ...args, '--against', 'greedy').rival.finalScore).to.be.above(1000);
  });

  it('begins with a paste into the menu, and ends on a graph, their game and a code to send back', async () => {
    const terminal = new Home().start([]);
    await terminal.waitFor('Race');
    terminal.paste('good morning');
    await terminal.waitFor('not a code that');
    terminal.paste(`Ada: try "npx arcade race \`${KEPT_CODE.slice(0, 50)}\r> ${KEPT_CODE.slice(50)}\`" now.\r`);
    await terminal.waitFor('Ada 0 tied');
    terminal.send('h', 'h', KEY.escape, KEY.down, KEY.down, KEY.enter);
    await terminal.waitFor(/Ada wins by[^]*You 0[^]*30 swaps/);
    terminal.send('t');
    await terminal.waitFor('of 30');
    terminal.send(KEY.escape);
    await terminal.waitFor('send back');
    terminal.send('f');
    await terminal.waitFor('Your name');
    terminal.send('Quq', KEY.enter);
    const [code] = await terminal.waitFor(/arc2x[\w\s]+?(?=Send)/);
    expect(readCode(unstored, code).name).to.equal('Quq');
    terminal.send(KEY.escape);
    await terminal.waitFor('send back');
    terminal.send('f');
    await terminal.waitFor(/CHALLENGE/);
  });
});

describe('a rivalry', () => {
  const moves = (name) => loadRecord(player.store, games, golden(name)).playthrough.log.map(({ move }) => move);
  const named = (name) => {
    const home = new Home();
    testArcade({ env: home.env }).player.settings.change('name', name);
    return home;
  };
  const lastCode = (output) => output.match(/arc2x\w+/g).at(-1);
  const challengeOf = (home) => {
    const { player } = testArcade({ env: home.env });
    return makeCode(player, loadRecord(player.store, games, golden('bejeweled-sprint')), player.settings.get('name'));
  };
  const lose = (home, code) => home.play(['race', code], [moves('bejeweled-sprint')[0], 'resign', 'challenge']);

  it('opens a reply on the result, counts it once on each side, and deals anew for the rematch', async () => {
    const [ada, bo] = ['Ada', 'Bo'].map(named);
    const raced = await lose(bo, challengeOf(ada));
    expect(raced).to.match(/Ada wins by[^]*Ada leads you by 1 win to 0\./);
    expect(await bo.play([], ['scores'])).to.include('lost to Ada');
    expect(await lose(bo, challengeOf(ada))).to.include('Ada leads you by 1 win to 0.');

    const terminal = ada.start([]);
    await terminal.waitFor('Race');
    terminal.paste(lastCode(raced));
    await terminal.waitFor(/REPLY[^]*You beat Bo by[^]*You lead Bo by 1 win to 0\.[^]*rematch/);
    terminal.send(KEY.enter);
    await terminal.waitFor(/BEJEWELED +sprint/);
    const heard = await ada.play([], [lastCode(raced), 'rematch']);
    expect(heard).to.match(/You beat Bo by[^]*1 win to 0[^]*Bejeweled, sprint mode\./);
    expect(heard.match(/Row 1.*/)[0]).not.to.equal(raced.match(/Row 1.*/)[0]);
    expect(ada.json('league').rivals).to.deep.equal([{ name: 'Bo', wins: 1, losses: 0, draws: 0 }]);
  });

  it('leaves a reply to someone else to be raced', async () => {
    const reply = lastCode(await lose(named('Bo'), challengeOf(named('Ada'))));
    expect(await named('Cy').play([], [reply])).to.include('Bejeweled, sprint mode, race.');
  });

  it('keeps two rivals of one name apart, and counts no bot', async () => {
    const home = named('Bo');
    await lose(home, challengeOf(named('Ada')));
    await lose(home, challengeOf(named('Ada')));
    await home.play(['race', 'bejeweled', '--mode', 'sprint', '--against', 'random'], ['hint', 'resign']);
    const names = home.json('league').rivals.map(({ name }) => name);
    expect(new Set(names).size).to.equal(2);
    for (const name of names) expect(name).to.match(/^Ada #\w{3}$/);
  });

  it('copies a challenge with its game, its score and how to play it', async () => {
    const terminal = named('Bo').start(['bejeweled', '--mode', 'sprint']);
    await terminal.waitFor('BEJEWELED');
    terminal.send('h', 'h', KEY.escape, KEY.down, KEY.down, KEY.enter);
    await terminal.waitFor('f challenge');
    terminal.send('f');
    await terminal.waitFor('CHALLENGE');
    const copied = Buffer.from(/\]52;c;([^\x07]+)/.exec(terminal.output)[1], 'base64').toString();
    expect(copied).to.match(/0 points in Terminal Arcade's Bejeweled sprint[^]*arcade race arc2x\w+$/);
  });
});

describe('JSON mode', () => {
  it('deals the seed that start names, before the first move or after the end', () => {
    const [{ view }] = playJson(['bejeweled', '--seed', '42']);
    const start = { move: 'start', seed: '42' };
    const states = playJson(['bejeweled'], [start, 'hint', start, 'resign', start]);
    expect([states[1].view, states[5].view]).to.deep.equal([view, view]);
    expect(states[3].refused).to.include('already being played');
    expect(playJson(['daily', 'simon'], [start])[1].refused).to.include('takes no seed');
  });
});
