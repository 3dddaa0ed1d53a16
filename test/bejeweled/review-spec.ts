import { expect } from 'chai';
import { join } from 'node:path';
import { Bejeweled } from '../../class/bejeweled';
import { ScreenState } from '../../class/display/screen-state';
import { makeDeal } from '../../class/match3/deal';
import { reviewSwaps, summarize } from '../../class/match3/solver/review';
import { Playback } from '../../src/games/bejeweled/review/playback';
import { arcade, playJson, scratchFile, scratchFolder } from '../support/command';
import { KEY } from '../support/keys';
import { boardText, played } from '../support/match3-boards';
import { startArcade, testArcade } from '../support/memory-terminal';

const MISSED_CUBE = 'L L K L - / - - - - - / - - S - - / S S O S S';

function reviewOf(deal, moves) {
  return summarize([
    ...reviewSwaps(
      deal,
      moves.map((move) => ({ at: 0, move })),
    ),
  ]);
}

function reviewOfGame(choose) {
  const deal = makeDeal({ mode: 'sprint', seed: 'review' });
  const game = new Bejeweled(deal);
  const moves = [];
  while (game.status === 'playing') played(game, (moves[moves.length] = choose(game)));
  return { ...reviewOf(deal, moves), score: game.score };
}

describe('a review of Bejeweled', () => {
  it('names the better swap and the reason', () => {
    const { swaps, costliest } = reviewOf(makeDeal({ board: boardText(MISSED_CUBE) }), ['swap d1 c1']);
    expect(swaps[0]).to.deep.include({ played: ['c1', 'd1'], best: ['c3', 'c4'], reason: 'makes a cube' });
    expect(swaps[0].accuracy).to.be.below(25);
    expect(costliest).to.deep.equal([1]);
  });

  it('judges the decision, not the luck of the refill', () => {
    const [lucky, unlucky] = ['GGG OOO KKK', 'GOK'].map(
      (refill) => reviewOf(makeDeal({ board: boardText(MISSED_CUBE, refill) }), ['swap c1 d1']).swaps[0],
    );
    expect(lucky.points).to.be.above(unlucky.points);
    expect([lucky.loss, lucky.accuracy]).to.deep.equal([unlucky.loss, unlucky.accuracy]);
  });

  it("gives the solver's own game 100%", () => {
    const review = reviewOfGame((game) => `swap ${game.hint()[0].swap.join(' ')}`);
    expect(review).to.deep.include({ accuracy: 100, costliest: [] });
  });

  it('gives a thoughtless game far less, with its five worst swaps in order', () => {
    const { accuracy, swaps, costliest, score } = reviewOfGame((game) => game.moves()[0]);
    const losses = swaps.map(({ loss }) => loss).sort((a, b) => b - a);
    expect(accuracy).to.be.within(10, 70);
    expect(costliest.map((number) => swaps[number - 1].loss)).to.deep.equal(losses.slice(0, 5));
    expect(swaps.at(-1)).to.include({ number: 30, score });
  });

  it('finds the swap that lost a puzzle, though it was taken back', () => {
    const { swaps, costliest } = reviewOf(makeDeal({ puzzle: 1 }), ['swap b1 c1', 'undo', 'hint', 'swap c1 c2']);
    expect(swaps).to.have.length(2);
    expect(swaps[0].reason).to.include('can still win');
    expect(costliest[0]).to.equal(1);
  });

  describe('by arcade review', () => {
    let record;
    before(() => {
      record = join(scratchFolder(), 'game.jsonl');
      const board = scratchFile('board.txt', boardText(MISSED_CUBE, 'GOK GOK L'));
      playJson(['bejeweled', '--board', board, '--record', record], ['swap c1 d1', 'hint', 'swap c3 c4']);
    });

    it('is JSON', () => {
      const review = JSON.parse(arcade(['review', record, '--json']).stdout);
      expect(review).to.deep.include({ game: 'bejeweled', mode: 'classic', costliest: [1] });
      expect(review.swaps.map(({ score }) => score)).to.deep.equal([50, 550]);
    });

    it('is sentences in plain mode', () => {
      const { stdout } = arcade(['review', record]);
      expect(stdout)
        .to.match(/Your accuracy was \d+%/)
        .and.include('50 after swap 1, 550 after swap 2');
      expect(stdout).to.include('Better: c3 c4, which makes a cube. The board was:\nRow 1: a1 lemon');
    });

    it('marks both swaps on the board, and steps through the game by key and by mouse', async () => {
      const terminal = startArcade(['review', record]);
      await terminal.waitFor('Better: c3 c4, which makes a cube.');
      expect(terminal.text)
        .to.include('↓↑')
        .and.include('××')
        .and.include('█')
        .and.match(/ACCURACY \d+%/);
      terminal.send(KEY.right);
      await terminal.waitFor('c3 c4 was as good as any');
      terminal.click('swap 1');
      await terminal.waitFor('swap 1 of 2');
      terminal.send(KEY.escape);
      expect(await terminal.exitStatus()).to.equal(0);
    });

    it('exits 2 when there is no game to review', () => {
      expect(arcade(['review'])).to.include({ status: 2 });
      expect(arcade(['review', scratchFile('notes.txt', 'hello')]).stderr).to.include('not an arcade record');
    });
  });
});

describe('the review of lightning', () => {
  it('shows the time that was left at the swap', () => {
    const deal = makeDeal({ mode: 'lightning', seed: 'review' });
    const log = [{ at: 20_000, move: new Bejeweled(deal).moves()[0] }];
    const playback = testArcade().player.display.withScreen(
      new ScreenState(),
      () => new Playback({ deal, log }, 1, {}),
    );
    expect(playback.motion.after.timeLeftMs).to.equal(40_000);
  });
});
