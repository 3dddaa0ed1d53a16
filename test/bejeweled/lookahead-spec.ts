import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { makeDeal } from '../../class/match3/deal';
import { MODES } from '../../class/match3/modes';
import { shortenedForDaily } from '../../src/games/bejeweled/daily';
import { played, playOn } from '../support/match3-boards';

describe('Looking ahead in Bejeweled', () => {
  for (const mode of Object.keys(MODES)) {
    const begun = () => {
      const game = new Bejeweled({ mode, seed: 'ahead', ...(mode === 'puzzle' && { puzzle: 120 }) });
      playOn(game, mode === 'puzzle' ? 1 : 7);
      return game;
    };

    it(`plays a clone of ${mode} as the game would go, and leaves the game alone`, () => {
      const game = begun();
      const [before, copy] = [game.view(), game.clone()];
      const ahead = playOn(copy, 20);
      expect(game.view()).to.deep.equal(before);
      expect(playOn(game, 20)).to.deep.equal(ahead);
      expect(game.view()).to.deep.equal(copy.view());
    });

    it(`goes on from a view of ${mode} that has been through JSON`, () => {
      const game = begun();
      const copy = Bejeweled.fromView(JSON.parse(JSON.stringify(game.view())), { mode, seed: 'own' });
      expect(copy.view()).to.deep.equal(game.view());
      expect(copy.moves()).to.deep.equal(game.moves());
    });
  }

  for (const mode of ['poker', 'butterflies', 'mine'])
    it(`keeps to the daily's limit of swaps in a game from a view of ${mode}`, () => {
      const game = new Bejeweled(shortenedForDaily(makeDeal({ mode })));
      playOn(game, 2);
      expect(Bejeweled.fromView(game.view(), { mode }).view().swapsLeft).to.equal(28);
    });

  it('draws the refills of a game from a view from its own seed', () => {
    const view = new Bejeweled({ mode: 'sprint' }).view();
    const [first, again, other] = ['1', '1', '2'].map((seed) =>
      playOn(Bejeweled.fromView(view, { mode: 'sprint', seed }), 5),
    );
    expect(first).to.deep.equal(again).and.not.deep.equal(other);
  });

  it('undoes in a clone all the way back, and in the game after it', () => {
    const game = new Bejeweled({ mode: 'zen' });
    const views = Array.from({ length: 70 }, () => [game.view(), playOn(game, 1)][0]).reverse();
    for (const each of [game.clone(), game])
      for (const view of views) {
        played(each, 'undo');
        expect(each.view()).to.deep.equal(view);
      }
  });

  it('says so when it is given something other than a view', () => {
    for (const view of [undefined, {}, { board: ['SOL', 'SO'], specials: {}, score: 0, swaps: 0 }])
      expect(() => Bejeweled.fromView(view)).to.throw('not a view of Bejeweled');
  });
});
