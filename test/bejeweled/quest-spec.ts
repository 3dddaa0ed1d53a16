/** The rules of the quest and of its mechanics. */
import { expect } from 'chai';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bejeweled } from '../../class/bejeweled';
import { boardOf } from '../../class/match3/board/board';
import { cellName, cellNamed, colOf, rowOf } from '../../class/match3/board/cells';
import { makeDeal } from '../../class/match3/deal';
import { chapterOfQuest, QUESTS } from '../../class/match3/quests/list';
import { aimOf } from '../../class/match3/quests/quest';
import { Random } from '../../class/random';
import { optionsOf } from '../../src/games/bejeweled/brief';
import { checkDeal } from '../../src/games/bejeweled/deal';
import { MoveAnimation } from '../../src/games/bejeweled/move-animation';
import { narrator } from '../../src/games/bejeweled/narrator';
import { policies } from '../../src/games/bejeweled/policies';
import { QuestProgress } from '../../src/games/bejeweled/quests/progress';
import { CHAPTERS } from '../../src/games/bejeweled/quests/story';
import { arcade, playJson, ROOT } from '../support/command';
import { gameOn, played, stepsOf } from '../support/match3-boards';
import { Home } from '../support/player';

const NUMBERS = QUESTS.map((_, index) => index + 1);
const ACROSS = 'S S O S - - - -';
const eventOf = (events, type) => events.find((event) => event.type === type);
const firstWith = (mechanic) => QUESTS.findIndex((quest) => aimOf(quest) === mechanic) + 1;
const targetOf = (mechanic) => new Bejeweled({ quest: firstWith(mechanic) }).view().quest.target;

/** The first quest of a kind, on a board with these rows, by number. `#` is a wall and `.` a gap. */
function questWith(mechanic, rows, state = {}) {
  const lines = Array.from({ length: 8 }, (_, index) => rows[index + 1] ?? '- - - - - - - -');
  const { board, specials } = gameOn(lines.join('\n').replace(/[#.]/g, '-')).view();
  const marked = board.map((line, row) =>
    Array.from(line, (letter, col) => /[#.]/.exec(lines[row].split(/ +/)[col])?.[0] ?? letter).join(''),
  );
  const view = new Bejeweled({ quest: firstWith(mechanic) }).view();
  return Bejeweled.fromView({ ...view, board: marked, specials, ...state }, { seed: 'quiet' });
}

describe('the list of quests', () => {
  it('has a chapter of the story for each', () => {
    expect(chapterOfQuest(QUESTS.length)).to.equal(CHAPTERS.length - 1);
  });

  it('is the one that the docs measure', () => {
    const rows = readFileSync(join(ROOT, 'docs', 'quest.md'), 'utf8').matchAll(/^\| \d+ \| (.+?) \| .+? \| (\d+) \|/gm);
    expect(Array.from(rows, ([, name, swaps]) => [name, Number(swaps)])).to.deep.equal(
      QUESTS.map(({ name, swaps }) => [name, swaps[0]]),
    );
  });
});

describe('alchemy', () => {
  const FAR = ['e8', 'f8', 'g8', 'h8'];

  it('turns lead to gold where gems are cleared, and thick lead to lead', () => {
    const game = questWith('alchemy', { 1: ACROSS }, { lead: ['a1', 'b1', ...FAR], thick: ['b1'], gold: ['c1'] });
    expect(eventOf(played(game, 'swap c1 d1'), 'gild')).to.deep.include({ cells: ['a1'], thinned: ['b1'] });
  });

  it('turns the last three cells by itself', () => {
    const game = questWith('alchemy', { 1: ACROSS }, { lead: ['a1', ...FAR.slice(1)] });
    expect(eventOf(played(game, 'swap c1 d1'), 'gild').cells).to.deep.equal(['a1', 'f8', 'g8', 'h8']);
  });
});

describe('bombs', () => {
  it('go with their gems, count down, and are replaced when cleared', () => {
    const game = questWith('bombs', { 3: ACROSS }, { bombs: { d3: 1, c3: 5, a2: 7 } });
    expect(eventOf(played(game, 'swap c3 d3'), 'defuse').cells).to.deep.equal(['c3']);
    expect(game.view().bombs).to.include({ d3: 4, a3: 6 });
    expect(Object.keys(game.view().bombs)).to.have.length(4);
  });

  it('lose the quest at 0, unless that swap has won it', () => {
    const afterSwap = (defused) => {
      const game = questWith('bombs', { 1: ACROSS }, { bombs: { a1: 9, h8: 1 }, defused });
      played(game, 'swap c1 d1');
      return [game.status, game.view().ended];
    };
    expect(afterSwap(0)).to.deep.equal(['over', 'bomb']);
    expect(afterSwap(targetOf('bombs') - 1)).to.deep.equal(['won', 'met']);
  });
});

describe('the balance', () => {
  it('counts the lighter pan, and tips only past what it bears', () => {
    const afterSwap = (pans) => {
      const game = questWith('balance', { 1: ACROSS }, { scale: { fruits: ['S', 'B'], bears: 6, pans } });
      played(game, 'swap c1 d1');
      return [game.view().quest.progress, game.view().ended];
    };
    expect(afterSwap([5, 2])).to.deep.equal([2, null]);
    expect(afterSwap([6, 2])).to.deep.equal([2, 'tipped']);
  });
});

describe('the avalanche', () => {
  it('begins half full, replaces nothing, and then drops as many gems as it said', () => {
    const game = new Bejeweled({ quest: firstWith('avalanche') });
    const { board, avalanche } = game.view();
    expect(board.join('')).to.match(/^\.{32}\w{32}$/);
    const events = played(game, game.moves()[0]);
    const [first] = stepsOf(events);
    expect(boardOf(first).gems.size).to.equal(32 - first.cells.length + first.made.length);
    expect(eventOf(events, 'fall').cells).to.have.length(avalanche.next);
  });

  it('is lost when the gems that fall have no room', () => {
    const game = questWith('avalanche', { 1: ACROSS });
    played(game, 'swap c1 d1');
    expect(game.view().ended).to.equal('buried');
  });
});

describe('walls', () => {
  const WALLS = { walls: ['a2', 'b2', 'h2'] };

  it('stand beside a run, and cannot be swapped', () => {
    const game = questWith('walls', { 1: ACROSS, 2: '# # - - - - - #' }, WALLS);
    expect(game.swap('a1', 'a2').refused).to.equal('a2 holds no gem, and cannot move.');
    played(game, 'swap c1 d1');
    expect(game.view().walls).to.deep.equal(WALLS.walls);
  });

  it('break in a blast, and gems fill their place', () => {
    const game = questWith('walls', { 1: 'S! S O S - - - -', 2: '# # - - - - - #' }, WALLS);
    expect(eventOf(played(game, 'swap c1 d1'), 'break').cells).to.deep.equal(['a2', 'b2']);
    expect(game.view().board[1]).to.match(/^[\w*]{7}#$/);
  });

  it('break beside the gems that a cube takes', () => {
    const game = questWith('walls', { 1: '- - - * S - - S', 2: '# # - - - - - #' }, WALLS);
    expect(eventOf(played(game, 'swap d1 e1'), 'break').cells).to.deep.equal(['h2']);
  });
});

describe("a chapter's duel", () => {
  const duelWith = (rows, scores = [0, 0]) => questWith('duel', { 6: 'K K L K - - - -', ...rows }, { scores });

  it('is its last quest, against a stronger computer each time', () => {
    const levels = NUMBERS.map((quest) => [quest, new Bejeweled({ quest }).view().rival?.level]);
    expect(levels.filter(([, level]) => level)).to.deep.equal([1, 2, 3, 4, 5].map((level) => [8 * level, level]));
  });

  it('has the reply in the same move, and keeps the points of each apart', () => {
    const game = duelWith({ 1: ACROSS });
    const events = played(game, 'swap c1 d1');
    const pointsOf = (parts) => parts.reduce((sum, { points }) => sum + points, 0);
    const [own, rivals] = [stepsOf(events), eventOf(events, 'reply').swaps].map(pointsOf);
    expect(rivals).to.be.above(0);
    expect(game.view()).to.deep.include({ score: own, scores: [own, rivals] });
    expect(game.view().quest.progress).to.equal(own);
  });

  it('gives a free swap for a special, as its hint says', () => {
    const game = duelWith({ 1: 'S S O S S - - -', 2: '- - S - - - - -' });
    const { swapsLeft } = game.view();
    expect(played(game, 'hint')[0]).to.deep.include({ swap: ['c1', 'c2'], reason: 'earns another swap' });
    const types = played(game, 'swap c1 c2').map(({ type }) => type);
    expect(types).to.include('again').and.not.include('reply');
    expect(game.view().swapsLeft).to.equal(swapsLeft);
  });

  it('goes to the first who reaches the target', () => {
    const near = targetOf('duel') - 50;
    const endings = [near, 0].map((own) => {
      const game = duelWith({ 1: ACROSS }, [own, near]);
      played(game, 'swap c1 d1');
      return game.view().ended;
    });
    expect(endings).to.deep.equal(['met', 'outscored']);
  });
});

describe('a quest', () => {
  const nearlyWon = (rows, state) =>
    questWith(
      'harvest',
      { 1: ACROSS, ...rows },
      { harvest: { fruit: null, picked: targetOf('harvest') - 3 }, ...state },
    );

  it('gives stars by the swaps that are left, and can be won with the last', () => {
    const [, two, three] = QUESTS[0].swaps;
    const stars = [0, two - 1, two, three].map((left) => {
      const game = nearlyWon({}, { swapsLeft: left + 1 });
      played(game, 'swap c1 d1');
      return game.view().quest.stars;
    });
    expect(stars).to.deep.equal([1, 1, 2, 3]);
  });

  it('sets off the specials that are left when it is won, for points', () => {
    const game = nearlyWon({ 8: '- - - - - - - K+' });
    const events = played(game, 'swap c1 d1');
    const [bonus] = stepsOf(events.slice(events.indexOf(eventOf(events, 'finale'))));
    expect(bonus.blasts[0]).to.include({ special: 'star', cell: 'h8' });
    expect(bonus.points).to.equal(15 * 50);
  });

  it('has hints that speak of its goal', () => {
    expect(played(nearlyWon(), 'hint')[0].reason).to.equal('wins the quest');
    const bombs = questWith('bombs', { 1: ACROSS, 5: 'K K L K - - - -' }, { bombs: { a5: 1 } });
    expect(played(bombs, 'hint')[0].reason).to.equal('defuses a bomb that is about to go off');
  });

  it('needs no last wall', () => {
    const aimingAtWalls = NUMBERS.map((quest) => new Bejeweled({ quest }).view()).filter(
      ({ quest }) => quest.aim === 'walls',
    );
    for (const { quest, walls } of aimingAtWalls) expect(walls.length - quest.target).to.be.at.least(2);
  });

  it('is never of the same kind as the one before', () => {
    expect(QUESTS).to.have.length(40);
    QUESTS.slice(1).forEach((quest, index) => expect(aimOf(quest), quest.name).not.to.equal(aimOf(QUESTS[index])));
  });

  it('has a deal that can be stored, and none that lacks its goal', () => {
    for (const quest of NUMBERS) {
      const deal = makeDeal({ quest });
      expect(checkDeal(JSON.parse(JSON.stringify(deal)))).to.deep.equal(deal);
    }
    const deal = makeDeal({ quest: 1 });
    expect(() => checkDeal({ ...deal, rules: { ...deal.rules, harvest: undefined } })).to.throw('no goal');
    expect(() => checkDeal({ ...deal, mode: 'sprint' })).to.throw('not those of sprint');
  });

  it('ends at once on a board with no room for a swap', () => {
    const board = Array.from({ length: 8 }, (_, row) => (row % 2 ? '########' : 'S#O#L#K#'));
    expect(new Bejeweled({ ...makeDeal({ quest: 1 }), board }).status).to.equal('over');
  });

  it('adds up, keeps its shape, can be taken up from its view, and is shown as it was played', () => {
    const check = (seed) => {
      for (const quest of NUMBERS) {
        const [game, random] = [new Bejeweled({ quest, seed }), new Random(seed)];
        const { holes } = game.position.rules.quest;
        while (game.status === 'playing') {
          const before = game.view();
          const events = played(game, random.pick(game.moves()));
          const view = game.view();
          const at = (name) => view.board[rowOf(cellNamed(name))][colOf(cellNamed(name))];
          expect(view.score - before.score).to.equal(events.reduce((sum, { points = 0 }) => sum + points, 0));
          expect([...holes, ...(view.walls ?? [])].map(at).join('')).to.match(/^#*$/);
          expect([...Object.keys(view.bombs ?? {}), ...(view.butterflies ?? [])].map(at).join('')).to.match(/^[\w*]*$/);
          if (view.swaps % 5 > 0 || view.ended) continue;
          expect(Bejeweled.fromView(view).view()).to.deep.equal(view);
          expect(narrator.brief(events, view)).not.to.match(/undefined|NaN/);
          expect(new MoveAnimation(before, view, events).board.letters()).to.deep.equal(view.board);
        }
        expect(game.view().ended, `quest ${quest}`).not.to.equal('no-swap');
      }
    };
    fc.assert(fc.property(fc.string(), check), { seed: 26, numRuns: 2 });
  });

  it('shows each bomb on its own gem while the gems move', () => {
    const game = questWith('bombs', { 3: ACROSS }, { bombs: { c3: 5, a2: 7 } });
    const before = game.view();
    const events = played(game, 'swap c3 d3');
    const motion = new MoveAnimation(before, game.view(), events);
    for (let time = 0; time < motion.timeOf(stepsOf(events)[0]); time += 25) {
      const { bombs } = motion.figuresAt(time).view;
      const carriers = motion.piecesAt(time).filter(({ cell }) => cellName(cell) in bombs);
      const expected = ['a2', 'c3'].map((name) => boardOf(before).get(cellNamed(name)));
      expect(carriers.map(({ gem }) => gem)).to.have.members(expected);
    }
  });
});

describe('progress in the quest', () => {
  it('keeps the best stars, and opens a chapter after four wins in the one before', () => {
    const memory = new Home().memory('bejeweled');
    for (const stars of [1, 3, 'torn', 9, 2]) memory.remember('quest 1', stars);
    for (const number of [2, 8]) memory.remember(`quest ${number}`, 1);
    expect(new QuestProgress(memory).stars(1)).to.equal(3);
    expect(new QuestProgress(memory).next(9)).to.equal(3);
    memory.remember('quest 5', 2);
    expect(new QuestProgress(memory).next(9)).to.equal(9);
  });
});

describe('the quest on the command line', () => {
  it('plays any quest by its number', () => {
    const [{ mode, view }] = playJson(['bejeweled', '--quest', '40']);
    expect(mode).to.equal('quest');
    expect(view.quest).to.include({ number: 40, progress: 0 });
  });

  it('is simulated with a rate of wins', () => {
    const args = ['simulate', 'bejeweled', '--quest', '1', '--policy', 'greedy', '--games', '40', '--json'];
    expect(JSON.parse(arcade(args).stdout).winRate).to.be.within(0.7, 1);
    expect(arcade([...args, '--mode', 'zen']).stderr).to.include('--quest is for --mode quest');
  });
});

describe('a won quest', () => {
  it('is never told as lost by a bomb or the scale first', () => {
    // In these games the swap that wins also burns a fuse down, or overloads a pan.
    for (const [quest, seed] of [
      [29, '85'],
      [34, '959'],
      [36, '1444'],
      [37, '58'],
    ]) {
      const [game, random] = [new Bejeweled({ quest, seed }), new Random(seed)];
      let events = [];
      while (game.status === 'playing') events = game.play(policies.greedy(game, random));
      expect(game.status).to.equal('won');
      expect(events.filter(({ type }) => type === 'explode' || type === 'tip')).to.deep.equal([]);
    }
  });
});

describe('a quest by ear', () => {
  it('still offers another swap for a run of four late in a race', () => {
    const view = questWith('duel', { 1: 'S S O S - - - -', 2: '- - S - - - - -' }).view();
    expect(optionsOf({ ...view, scores: [4000, 0] })[0].words).to.include('another swap');
  });
});
