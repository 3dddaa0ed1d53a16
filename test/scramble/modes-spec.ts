import { expect } from 'chai';
import { Random } from '../../class/random';
import { scramble } from '../../src/games/scramble';
import { BANDS } from '../../src/games/scramble/word-data';
import { deal, play, sorted, typesOf, wordsInBand } from './support';

const wordsOf = ({ words }) => words.map(({ word }) => word);
const bandOf = (word) => BANDS.find((band) => wordsInBand(band).includes(word));

describe('Scramble: classic', () => {
  it('deals ten words that grow harder, with three strikes and three passes', () => {
    const dealt = deal();
    expect(dealt).to.include({ maxStrikes: 3, maxPasses: 3, maxHints: 3, timeMs: null });
    expect(wordsOf(dealt).map(bandOf).join(' ')).to.equal('easy easy easy easy medium medium medium medium hard hard');
  });

  it('deals a daily of seven that does too', () => {
    const bands = wordsOf(deal(scramble.daily.on('2026-12-25').flags)).map(bandOf);
    expect(bands.join(' ')).to.equal('easy easy easy medium medium medium hard');
  });

  it('keeps to one band when asked', () => {
    for (const difficulty of BANDS)
      expect([...new Set(wordsOf(deal({ difficulty })).map(bandOf))]).to.deep.equal([difficulty]);
  });

  it('never deals the same letters twice', () => {
    for (let seed = 0; seed < 20; seed++) {
      const words = wordsOf(deal({ seed: String(seed), count: 200 }));
      expect(new Set(words.map(sorted)).size).to.equal(200);
    }
  });

  it('deals as many words as are asked for', () => {
    for (const count of [1, 2, 3, 4, 11, 5000]) expect(new Set(wordsOf(deal({ count }))).size).to.equal(count);
  });

  it("deals all of a player's list if it is short, the shortest first", () => {
    expect(wordsOf(deal({ list: 'planets\nqueen\npass\ngarden' }))).to.deep.equal([
      'PASS',
      'QUEEN',
      'GARDEN',
      'PLANETS',
    ]);
  });

  it("accepts the dictionary's anagrams of a player's word, common and rare", () => {
    for (const guess of ['danger', 'grande'])
      expect(typesOf(play(deal({ list: 'garden' })).play(`guess ${guess}`))).to.deep.equal(['correct']);
  });

  it('keeps the view small however long the game is', () => {
    const dealt = deal({ count: 30 });
    const game = play(dealt);
    for (const word of wordsOf(dealt).slice(0, 29)) game.play(`guess ${word}`);
    expect(game.view().played).to.have.length(10);
    game.play('resign');
    expect(game.view().played).to.have.length(30);
  });

  it('shares how each word went, and no word', () => {
    const dealt = deal(scramble.daily.on('2026-12-25').flags);
    const [first, second] = wordsOf(dealt);
    const game = play(dealt);
    for (const move of [`guess ${first}`, 'hint', `guess ${second}`, 'pass', 'resign']) game.play(move);
    expect(scramble.daily.share(game.view(), game.score, dealt)).to.equal('🟩🟨⬜🟥⬛⬛⬛ 2/7');
    expect(scramble.detail(game.view())).to.equal('1 hint');
  });
});

describe('Scramble: timed', () => {
  const dealt = () => deal({ mode: 'timed' });

  it('ends after 90 seconds, revealing the word, and does not play a late guess', () => {
    const [first, second] = wordsOf(dealt());
    const game = play(dealt());
    game.play(`guess ${first}`, 89_999);
    expect(game.view().timeLeft).to.equal(1);
    expect(game.play(`guess ${second}`, 90_000)).to.deep.equal([{ type: 'timeout' }, { type: 'reveal', word: second }]);
    expect(game).to.include({ status: 'over', score: 1 });
  });

  it('has no strikes', () => {
    const game = play(dealt());
    for (let guess = 0; guess < 5; guess++) expect(typesOf(game.play('guess zzz'))).to.deep.equal(['wrong']);
    expect(game.view()).to.include({ strikes: 0, maxStrikes: null, timeLeft: 90_000 });
  });

  it('takes five seconds for each pass, however many', () => {
    const game = play(dealt());
    for (let pass = 0; pass < 5; pass++) game.play('pass', 1000);
    expect(game.view()).to.include({ passes: 5, timeLeft: 64_000 });
  });

  it('ends at a pass that costs the time left, without showing another word', () => {
    const game = play(dealt());
    expect(typesOf(game.play('pass', 85_000))).to.deep.equal(['pass', 'reveal', 'timeout']);
    expect(game.status).to.equal('over');
    expect(game.view()).to.include({ timeLeft: 0 });
  });
});

describe('Scramble: twist', () => {
  const round = (word, also, rare, order) => ({
    word,
    clue: `about ${word.length} letters`,
    also,
    rare,
    orders: [order],
  });
  const dealt = {
    ...deal({ mode: 'twist', count: 1 }),
    words: [round('GARDEN', ['DANGER', 'RED', 'DEAR'], ['GAR'], 'NDRAGE'), round('PLANET', ['TAP'], [], 'TNALPE')],
  };

  it('shows a blank for each common word, shortest first, and fills it at 10 × length²', () => {
    const game = play(dealt);
    expect(game.view().round.blanks).to.deep.equal(['___', '____', '______', '______']);
    expect(game.play('guess dear')).to.deep.equal([
      { type: 'correct', word: 'DEAR' },
      { type: 'points', points: 160, bonus: false },
    ]);
    expect(game.view().round).to.deep.equal({ blanks: ['___', 'DEAR', '______', '______'], bonus: [], open: false });
  });

  it('scores a rarer word as a bonus', () => {
    const game = play(dealt);
    expect(game.play('guess gar')[1]).to.deep.equal({ type: 'points', points: 90, bonus: true });
    expect(game.view().round.bonus).to.deep.equal(['GAR']);
  });

  it('refuses other guesses at no cost, saying why', () => {
    const game = play(dealt);
    game.play('guess red');
    const reasons = {
      red: /already found/,
      ad: /3 letters or more/,
      deed: /cannot be made/,
      grd: /not in the dictionary/,
    };
    for (const [guess, reason] of Object.entries(reasons)) expect(game.play(`guess ${guess}`).refused).to.match(reason);
    expect(game.view()).to.include({ points: 90, strikes: 0 });
  });

  it('opens the next round with any six-letter word, which a pass then begins with two fresh minutes', () => {
    const game = play(dealt);
    expect(game.play('pass').refused).to.match(/uses all the letters/);
    expect(typesOf(game.play('guess danger', 5000))).to.deep.equal(['correct', 'points', 'open']);
    const [ended] = game.play('pass', 30_000);
    expect(ended.missed).to.deep.equal(['RED', 'DEAR', 'GARDEN']);
    expect(game.view()).to.include({ letters: 'TNALPE', timeLeft: 120_000, points: 360, wordsLeft: 1 });
  });

  it('goes on when time runs out with the next round open, and ends when it is not', () => {
    const game = play(dealt);
    game.play('guess garden');
    expect(typesOf(game.play('wait', 120_000))).to.deep.equal(['timeout', 'round', 'word']);
    expect(game.play('wait', 240_000)).to.deep.include({ type: 'reveal', word: 'PLANET' });
    expect(game.status).to.equal('over');
    expect(game.view().played[1]).to.deep.include({ outcome: 'missed', others: ['TAP', 'PLANET'] });
  });

  it('ends a round when its blanks are full, and is won after the last', () => {
    const game = play(dealt);
    for (const word of ['red', 'dear', 'danger', 'garden', 'tap', 'planet']) game.play(`guess ${word}`);
    expect(game).to.include({ status: 'won', score: 90 + 160 + 360 + 360 + 90 + 360 });
  });

  it("hints at the round's own word, until a six-letter word is found", () => {
    const game = play(dealt);
    expect(typesOf([...game.play('hint'), ...game.play('hint')])).to.deep.equal(['clue', 'letter']);
    expect(game.view().round.blanks.at(-1)).to.equal('G_____');
    game.play('guess danger');
    expect(game.play('hint').refused).to.match(/which you have found/);
  });

  it('has no clock in plain mode', () => {
    expect(play(deal({ mode: 'twist', untimed: true })).deadline).to.equal(undefined);
  });
});

describe("Scramble: a record's deal", () => {
  it('is accepted as dealt, from any list', () => {
    const permutations = Array.from({ length: 3000 }, (_, seed) =>
      new Random(String(seed)).shuffled([...'abcdefg']).join(''),
    );
    for (const list of [
      'élève,a pupil\nStraße\nहिन्दी\nλόγος',
      `garden,${'long '.repeat(500)}\nqueen,x`,
      permutations.join('\n'),
    ]) {
      const dealt = deal({ list });
      expect(scramble.checkDeal(JSON.parse(JSON.stringify(dealt)))).to.deep.equal(dealt);
    }
  });

  it('is refused when it is not sound', () => {
    const sound = deal({ count: 1 });
    const withWord = (change) => ({ words: [{ ...sound.words[0], ...change }] });
    const changes = [
      { kind: 'other' },
      { words: [] },
      { maxStrikes: 0 },
      { maxPasses: 1.5 },
      { timeMs: 0 },
      withWord({ orders: [] }),
      withWord({ word: 'A\x1b[2J' }),
      withWord({ orders: ['A'.repeat(21)] }),
      withWord({ clue: 'x'.repeat(301) }),
      withWord({ also: new Array(251).fill('AB') }),
    ];
    for (const change of changes)
      expect(() => scramble.checkDeal({ ...sound, ...change }), JSON.stringify(change)).to.throw();
  });
});
