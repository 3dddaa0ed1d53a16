import { expect } from 'chai';
import fc from 'fast-check';
import { Scramble } from '../class/scramble';
import { sorted, typesOf } from './scramble/support';
import { arcade } from './support/command';
import { programInDocs } from './support/guide';

const WORDS = ['apple', 'brick', 'cloud', 'drum', 'eagle', 'forest', 'guitar', 'honey', 'island', 'jacket'];
const GARDEN = { word: 'garden', clue: 'flowers grow here', also: ['danger'] };

function started(options = {}) {
  const game = new Scramble({ words: WORDS, ...options });
  game.start();
  return game;
}

function statusOf(game) {
  const { active, words, word, scrambled, strikes, points, maxStrikes, passes, maxPasses } = game;
  return { active, words, word, scrambled, strikes, points, maxStrikes, passes, maxPasses };
}

function expectRefusal(game, action, reason) {
  const before = [statusOf(game), game.view()];
  expect(action().refused).to.match(reason);
  expect([statusOf(game), game.view()]).to.deep.equal(before);
}

describe('Scramble', () => {
  describe('start', () => {
    it('begins a game with a shuffled copy of the words, and shows the first one scrambled', () => {
      const words = [...WORDS];
      const game = new Scramble({ words });
      expect(game.active).to.equal(false);

      expect(game.start()).to.deep.equal([{ type: 'word', letters: game.scrambled }]);
      expect(statusOf(game)).to.include({
        active: true,
        strikes: 0,
        points: 0,
        maxStrikes: 3,
        passes: 0,
        maxPasses: 3,
      });
      const capitals = WORDS.map((word) => word.toUpperCase());
      expect(game.words).to.have.members(capitals).but.not.deep.equal(capitals);
      expect(game.word).to.equal(game.words[0]);
      expect(game.scrambled).not.to.equal(game.word);
      expect(sorted(game.scrambled)).to.equal(sorted(game.word));
      expect(words).to.deep.equal(WORDS);
    });

    it('has ten words of its own', () => {
      expect(new Set(new Scramble().words).size).to.equal(10);
    });

    it('is refused during a game', () => {
      const game = started();
      expectRefusal(game, () => game.start(), /already being played/);
    });

    it('resets everything after a game, and orders the words anew', () => {
      const game = started({ maxStrikes: 1 });
      const firstOrder = game.words;
      game.guess(game.word);
      game.pass();
      game.hint();
      game.guess('wrong');

      game.start();
      expect(statusOf(game)).to.include({ active: true, strikes: 0, points: 0, passes: 0 });
      expect(game.view()).to.deep.include({ hints: 0, played: [] });
      expect(game.words).to.have.members(firstOrder).but.not.deep.equal(firstOrder);
    });

    it('deals the same game from the same seed', () => {
      expect(statusOf(started({ seed: 'a' }))).to.deep.equal(statusOf(started({ seed: 'a' })));
      expect(started({ seed: 'a' }).words).not.to.deep.equal(started({ seed: 'b' }).words);
    });
  });

  describe('guess', () => {
    it('scores a point for the word, removes it, and shows the next', () => {
      const game = started();
      const [first, ...rest] = game.words;
      expect(game.guess(first)).to.deep.equal([
        { type: 'correct', word: first },
        { type: 'word', letters: game.scrambled },
      ]);
      expect(statusOf(game)).to.deep.include({ points: 1, strikes: 0, words: rest, word: rest[0] });
    });

    it('ignores case and surrounding spaces', () => {
      expect(started({ words: ['garden'] }).guess('  gArDeN ')).to.deep.equal([{ type: 'correct', word: 'GARDEN' }]);
    });

    it('accepts an anagram that is listed with the word, or is another of the words', () => {
      expect(started({ words: [GARDEN] }).guess('danger')).to.deep.equal([{ type: 'correct', word: 'DANGER' }]);
      const game = started({ words: ['listen', 'silent'], count: 1 });
      expect(typesOf(game.guess(game.word === 'LISTEN' ? 'silent' : 'listen'))).to.deep.equal(['correct']);
    });

    it('gives a strike for any other, and keeps the same letters up', () => {
      const game = started();
      const before = statusOf(game);
      expect(game.guess('zebra')).to.deep.equal([{ type: 'strike' }, { type: 'wrong', guess: 'ZEBRA' }]);
      game.guess(game.scrambled);
      expect(statusOf(game)).to.deep.equal({ ...before, strikes: 2 });
    });

    it('refuses an empty guess, at no cost', () => {
      const game = started();
      expectRefusal(game, () => game.guess('  '), /Type a word/);
    });
  });

  describe('pass', () => {
    it('reveals the word, removes it, and shows the next, for no point', () => {
      const game = started();
      const [first, ...rest] = game.words;
      expect(game.pass()).to.deep.include({ type: 'reveal', word: first });
      expect(statusOf(game)).to.deep.include({ points: 0, strikes: 0, passes: 1, words: rest, word: rest[0] });
    });

    for (const maxPasses of [0, 3]) {
      it(`is refused after ${maxPasses} of ${maxPasses}`, () => {
        const game = started({ maxPasses });
        for (let pass = 0; pass < maxPasses; pass++) game.pass();
        expectRefusal(game, () => game.pass(), /no passes left/);
      });
    }
  });

  describe('hint', () => {
    it('gives the clue, then a letter at a time, three times a game', () => {
      const game = started({ words: [GARDEN] });
      expect(game.view()).to.include({ clue: null, placed: '' });
      expect([game.hint(), game.hint(), game.hint()].flat()).to.deep.equal([
        { type: 'clue', clue: 'flowers grow here' },
        { type: 'letter', placed: 'G' },
        { type: 'letter', placed: 'GA' },
      ]);
      expect(game.view()).to.include({ clue: 'flowers grow here', placed: 'GA', hints: 3 });
      expectRefusal(game, () => game.hint(), /no hints left/);
    });

    it('places a letter at once where there is no clue, but never the last', () => {
      const game = started({ words: ['ox'] });
      expect(game.hint()).to.deep.equal([{ type: 'letter', placed: 'O' }]);
      expectRefusal(game, () => game.hint(), /one letter is left/);
    });

    it('starts afresh on each word, and is shown in the results', () => {
      const game = started();
      game.hint();
      game.pass();
      expect(game.view()).to.include({ placed: '', hints: 1 });
      expect(game.view().played[0]).to.include({ outcome: 'passed', hints: 1 });
    });
  });

  describe('shuffle', () => {
    it('is free, always changes the order, and never spells an answer', () => {
      const game = started({ words: [{ word: 'tea', also: ['eat', 'ate', 'eta'] }] });
      for (let turn = 0; turn < 10; turn++) {
        const before = statusOf(game);
        game.shuffle();
        expect(statusOf(game)).to.deep.equal({ ...before, scrambled: before.scrambled === 'TAE' ? 'AET' : 'TAE' });
      }
    });

    it("shows another real word only when the letters have no other order, and never the answer's", () => {
      const game = started({ words: [{ word: 'no', also: ['on'] }] });
      expect(game.scrambled).to.equal('ON');
      expect(game.shuffle()).to.deep.equal([{ type: 'shuffle', letters: 'ON' }]);
    });
  });

  describe('the end', () => {
    it('comes at the last strike, and reveals the word', () => {
      const game = started();
      game.guess(game.word);
      const { word } = game;
      game.guess('one');
      game.guess('two');
      expect(game.guess('three').at(-1)).to.deep.equal({ type: 'reveal', word });
      expect(game).to.include({ active: false, status: 'over', points: 1, score: 1 });
    });

    it('is a win when the words run out, even by a pass', () => {
      const game = started({ count: 2 });
      game.guess(game.word);
      game.pass();
      expect(game).to.deep.include({ active: false, status: 'won', points: 1, words: [] });
    });

    it('lists how each word went, with its clue and its other answers', () => {
      const game = started({ words: [{ ...GARDEN, also: ['danger', 'gander'] }] });
      game.guess('ranged');
      game.guess('danger');
      expect(game.view().played).to.deep.equal([
        {
          word: 'GARDEN',
          clue: 'flowers grow here',
          outcome: 'solved',
          answer: 'DANGER',
          others: ['GANDER'],
          hints: 0,
          strikes: 1,
        },
      ]);
    });
  });

  it('refuses every move before a game and after one', () => {
    const ended = started();
    ended.resign();
    for (const game of [new Scramble(), ended]) {
      expectRefusal(game, () => game.guess(game.word), /No game/);
      for (const verb of ['pass', 'hint', 'shuffle']) expectRefusal(game, () => game[verb](), /No game/);
    }
  });

  it("gives instructions at any time, with the game's own limits", () => {
    const help = new Scramble({ maxStrikes: 5, maxPasses: 1 }).help();
    for (const part of ['10 words', 'strike 5', '1 pass.', 'start()', "guess('word')", 'pass()', 'help()'])
      expect(help).to.include(part);
  });

  it('runs the example in its page as printed', () => {
    const { stdout } = arcade([], { command: programInDocs('scramble.md', 'scramble-example.js') });
    expect(stdout).to.equal(
      "[ { type: 'clue', clue: 'flowers grow here' } ]\n[ { type: 'correct', word: 'DANGER' } ]\nwon 1\n",
    );
  });

  it('names what is wrong with its options', () => {
    expect(() => new Scramble({ words: [] })).to.throw(RangeError, 'at least one word');
    for (const word of ['aaa', 'a', 'ice  cream', 'r2d2', 'ab'.repeat(11)])
      expect(() => new Scramble({ words: [word] })).to.throw(RangeError, word);
    expect(() => new Scramble({ maxStrikes: 0 })).to.throw(RangeError, 'maxStrikes');
    expect(() => new Scramble({ count: 1.5 })).to.throw(RangeError, 'count');
  });

  it('never asks for a word twice, nor shows one in the view before its turn is over', () => {
    const moves = fc.array(fc.constantFrom('right', 'guess zzz', 'pass', 'shuffle'), { maxLength: 30 });
    const property = fc.property(fc.string(), moves, (seed, lines) => {
      const game = started({ seed, words: [...WORDS, 'Apple'] });
      for (const line of lines) {
        for (const word of game.words) expect(JSON.stringify(game.view())).not.to.include(word);
        game.play(line === 'right' ? `guess ${game.word}` : line);
      }
      const { played } = game.view();
      expect([...played.map(({ word }) => word), ...game.words]).to.have.members(
        WORDS.map((word) => word.toUpperCase()),
      );
      expect(game.points).to.equal(played.filter(({ outcome }) => outcome === 'solved').length);
    });
    fc.assert(property, { numRuns: 50 });
  });
});
