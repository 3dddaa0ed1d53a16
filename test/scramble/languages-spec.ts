import { expect } from 'chai';
import { fold } from '../../class/anagram/letters';
import { dealWord } from '../../class/anagram/orders';
import { Random } from '../../class/random';
import { scramble } from '../../src/games/scramble';
import { answersIn, BANDS, courseIn, isOffensive } from '../../src/games/scramble/word-data';
import { KEY } from '../support/keys';
import { Home } from '../support/player';
import { deal, play } from './support';

function entriesIn(language, name) {
  const answers = answersIn(name, language);
  return Array.from({ length: answers.length }, (_, index) => answers.at(index));
}

describe('Scramble in another language', () => {
  for (const [language, word, anagram] of [
    ['es', 'GATO', 'TOGA'],
    ['fr', 'CHIEN', 'NICHE'],
    ['pt', 'GATO', 'GOTA'],
    ['nl', 'KUNSTENAAR', 'STEUNKRAAN'],
  ])
    describe(language, () => {
      const entries = () => BANDS.flatMap((band) => entriesIn(language, band));

      it('has 1,500 answers, each with a meaning, and knows their anagrams', () => {
        expect(entries().filter(({ clue }) => clue).length)
          .to.be.at.least(1500)
          .and.equal(courseIn(language).length);
        const { also, rare } = entries().find((entry) => entry.word === word);
        expect([...also, ...rare]).to.include(anagram);
      });

      it('has an inoffensive scramble for every short answer, which have the fewest to choose from', () => {
        const isRude = (text) => isOffensive(text, language);
        const short = entries().filter((entry) => entry.word.length < 6);
        const orders = short.flatMap((entry) => dealWord(entry, new Random('1'), isRude).orders);
        expect(orders.filter((order) => isRude(fold(order)))).to.deep.equal([]);
      });

      it('deals sound games, and a round of twist can be filled without accents', () => {
        for (const mode of ['classic', 'timed']) scramble.checkDeal(deal({ mode, language }));
        const dealt = scramble.checkDeal(deal({ mode: 'twist', language, count: 1000 }));
        const game = play(dealt);
        for (const round of dealt.words)
          for (const blank of [round.word, ...round.also]) game.play(`guess ${fold(blank)}`);
        expect([game.status, dealt.words.length > 100]).to.deep.equal(['won', true]);
      });
    });

  it('is offered in the menu as a course, and named on the screen', async () => {
    const terminal = new Home().start([]);
    await terminal.waitFor('Scramble');
    terminal.send(KEY.enter);
    await terminal.waitFor(/Spanish +A course[^]*French[^]*Portuguese[^]*Dutch/);
    terminal.send(...Array(6).fill(KEY.down), KEY.enter);
    await terminal.waitFor('French · a new word');
  });

  it('follows the setting, unless a flag says otherwise', async () => {
    const home = new Home();
    home.run('config', 'language', 'fr');
    expect(await home.play(['scramble', '--mode', 'learn'], [])).to.include('the French course');
    expect(await home.play(['scramble', '--mode', 'learn', '--language', 'en'], [])).to.include('the hard ones');
  });
});

describe('a language', () => {
  it('is dealt a word whose orders all read alike', () => {
    expect(dealWord({ word: 'S-SS-ẞ', clue: '', also: [], rare: [] }, new Random('1')).orders).to.have.length(1);
  });

  it('stays the same when a continued game is played again, whatever the setting', async () => {
    const home = new Home();
    home.run('config', 'language', 'nl');
    await home.play(['scramble', '--language', 'en'], ['pass']);
    expect(await home.play([], ['continue', 'resign', 'start', 'pass', 'resign'])).to.include('A new game begins.');
    expect(home.json('scores', '--all').map(({ marks }) => marks)).to.deep.equal([[], []]);
  });
});
