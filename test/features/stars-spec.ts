import { expect } from 'chai';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../class/random';
import { dailyRequest } from '../../src/features/daily/attempt';
import { starsOf } from '../../src/features/daily/stars';
import { loadGames } from '../../src/games';
import { Session } from '../../src/session/session';
import { appendResults } from '../../src/store/results';
import { addDays } from '../../src/text/days';
import { ROOT } from '../support/command';
import { testArcade } from '../support/memory-terminal';
import { Home } from '../support/player';

const GAMES = loadGames();

const [scramble, bejeweled] = GAMES;
const daily = (game, date = '2027-01-01') => Session.open(testArcade(), dailyRequest(game, date));

describe("the daily's stars", () => {
  it('are about two for random swaps, three for greedy ones, and four or five for the solver', () => {
    const meanOf = (policy) => {
      const stars = Array.from({ length: 8 }, (_, week) => {
        const session = daily(bejeweled, addDays('2027-01-01', 7 * week));
        const [{ playthrough }, random] = [session, new Random('player')];
        while (playthrough.status === 'playing') session.play(bejeweled.policies[policy](playthrough.engine, random));
        return starsOf(session).earned;
      });
      return stars.reduce((sum, earned) => sum + earned) / stars.length;
    };
    expect(meanOf('random')).to.be.within(1.4, 2.6);
    expect(meanOf('greedy')).to.be.within(2.6, 3.9);
    expect(meanOf('solver')).to.be.at.least(4.2);
  });

  it('keep the fifth in Scramble for a game with no slip or hint', () => {
    const solvedAfter = (...moves) => {
      const session = daily(scramble);
      for (const move of [...moves, ...session.header.deal.words.map(({ word }) => `guess ${word}`)])
        session.play(move);
      return starsOf(session).earned;
    };
    expect([solvedAfter(), solvedAfter('hint'), solvedAfter('guess x')]).to.deep.equal([5, 4, 4]);
  });

  it('are shown during play, and told in sentences in plain mode', async () => {
    const home = new Home();
    await home.start(['daily', 'bejeweled']).waitFor(/☆☆☆☆☆ next at \d/);
    const output = await home.play(['daily'], ['x', 'y', 'z', 'resign', 'resign']);
    expect(output).to.match(/0 of 15 stars\. Here for the lights\.[^]*Simon: 0 stars[^]*1-day streak\.\s+New games in/);
    expect(output).not.to.match(/[★☆\p{Emoji_Presentation}]/u);
  });

  it('are given to a day from before there were any, whose line to share stays as stored', () => {
    const home = new Home();
    cpSync(join(ROOT, 'test', 'release', '04a6338', 'home'), home.path, { recursive: true });
    expect(home.run('daily', '--share', '--date', '2026-12-25').stdout).to.match(
      /☆☆☆☆☆ Bejeweled .*200 \(par 10,060\)[^]*Play the same games: arcade daily --date 2026-12-25/,
    );
  });
});

describe("the daily's week", () => {
  const week = [0, 1, 2, 3, 4, 5, 6].map((day) => addDays('2027-01-04', day));
  const modesOf = (game, dates) => dates.map((date) => game.daily.on(date).mode);

  it('has four modes of Bejeweled, three of Simon, and hard words at the weekend', () => {
    expect(GAMES.map((game) => new Set(modesOf(game, week)).size)).to.deep.equal([2, 4, 3]);
    expect(week.filter((date) => scramble.daily.on(date).flags?.difficulty === 'hard')).to.deep.equal(week.slice(5));
  });

  it('leaves earlier days as they were', () => {
    const earlier = [0, 1, 2, 3, 4, 5].map((day) => addDays('2026-12-26', day));
    expect(GAMES.map((game) => [...new Set(modesOf(game, earlier))])).to.deep.equal([
      ['jumble'],
      ['sprint'],
      ['classic'],
    ]);
  });

  it('has no clock, a limit of swaps, and five stars in every game', () => {
    for (const date of week) {
      for (const game of GAMES) {
        const { playthrough, header } = daily(game, date);
        expect(playthrough.deadline).to.equal(undefined);
        expect(starsOf({ game, header, playthrough })).to.have.keys('earned', 'next').and.include({ earned: 0 });
      }
      expect(daily(bejeweled, date).playthrough.view().swapsLeft).to.equal(30);
    }
  });
});

describe("a mode's stars", () => {
  it('are told at the end of a first game, and in the list of modes', async () => {
    const home = new Home();
    expect(await home.play(['bejeweled', '--mode', 'poker'], ['hint', 'resign'])).to.include(
      '0 of 5 stars; the next is at 4,000.',
    );
    const result = {
      id: 'a',
      game: 'bejeweled',
      mode: 'poker',
      score: 14_000,
      status: 'over',
      date: '2026-01-01',
      seed: 's',
      marks: [],
    };
    appendResults(home.store, [result]);
    expect(await home.play([], ['modes bejeweled'])).to.include('Your best is 14,000. It is worth 3 stars.');
    const terminal = home.start([]);
    await terminal.waitFor('Settings');
    terminal.send('2');
    await terminal.waitFor(/poker .*14,000 ★★★☆☆/);
  });

  it('are not given under changed rules', async () => {
    expect(await new Home().play(['bejeweled', '--fruits', '5'], ['hint', 'resign'])).not.to.include('of 5 stars');
  });
});
