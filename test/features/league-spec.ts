import { expect } from 'chai';
import fc from 'fast-check';
import { appendFileSync, readFileSync } from 'node:fs';
import { daySentences, daySummary } from '../../src/features/daily/day-summary';
import { importFolder } from '../../src/features/import/import';
import { removeFriend, restoreFriend } from '../../src/features/league/friends';
import { League } from '../../src/features/league/league';
import { ownDayCode, weekCodes } from '../../src/features/league/own-code';
import { makeTable } from '../../src/features/league/table';
import { takeIn } from '../../src/features/league/take-in';
import { sealCode } from '../../src/features/races/envelope';
import { ownId } from '../../src/features/races/identity';
import { arcade, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { Friend, noon } from '../support/league';

const [MONDAY, TUESDAY, NEXT_MONDAY] = ['2027-01-04', '2027-01-05', '2027-01-11'];
const POOR = { words: 2, policy: 'random', colours: 3 };

/** Written by the first release with day codes. It must be read for good. */
const KEPT_CODE =
  'arcday1x0h6ACDaKTrQgoaYTHu30zOgCQcTPh14fjOAgtY5DKlokwfodSjmGZg511sMRynyaa7b3GKIAYKrxNmL57GsmI3V7RgYFtce9RyZKLqFZsFFXE33tdQNQCVzNeA1tkL1AtMTbrPQY06xnCGMV7QHIbkmpbf394ZhRtyHvbIiBoCXViQJaGG9pf7MCaNIM2rsnk6';

const OLD_INVITATION = 'arcade join herd-rash-brim-arid@127.0.0.1:1/enmg4crulkwj1m1j0cxz';

const codeIn = (text) => text.split('\n').at(-1);
const starsIn = (text) => Number(/(\d+)\/15 stars/.exec(text)[1]);
const standings = (home, date = TUESDAY) =>
  new League(home.arcade(date)).table().rows.map(({ name, stars }) => `${name} ${stars}`);

describe('the league', () => {
  let ada, adas, bos, home;
  before(() => {
    ada = new Friend('Ada');
    adas = ada.day(TUESDAY);
    bos = new Friend('Bo').day(TUESDAY, POOR);
  });
  beforeEach(() => (home = new Friend('Cy')));
  const take = (text, date = TUESDAY) => takeIn(home.arcade(date), text);

  describe('a day code', () => {
    it('holds a good day of any weekday, and a long name, in 300 letters and digits', () => {
      const friend = new Friend('Wilhelmina O’Donnell');
      for (const date of ['2027-01-04', '2027-01-06', '2027-01-07', '2027-01-09']) {
        const text = friend.day(date, { colours: 18 });
        expect(codeIn(text), date).to.match(/^[a-z\d]{1,300}$/i);
        take(text, date);
        const { days } = new League(home.arcade(date)).table().rows[0];
        expect(days.get(date).reduce((sum, { stars }) => sum + stars, 0)).to.equal(starsIn(text));
      }
      expect(weekCodes(friend.arcade('2027-01-10'))).to.have.length(4);
    });

    it('is still read as it was first written', () => {
      take(KEPT_CODE);
      const [{ name, days }] = new League(home.arcade()).table().rows;
      expect([name, ...days.get(TUESDAY).map(({ score }) => score)]).to.deep.equal(['Ada', 9, 9720, 9]);
    });

    it('survives wrapping at any width, quoting and Markdown', () => {
      take(adas);
      const [code, here] = [codeIn(adas), home.arcade()];
      const edges = fc.constantFrom('\n', '\r\n> ', '\n>> ', ' ', '\u200b', '`\n`', '*\n*', '\n&gt; ', '-\n', '_ _');
      const isRead = (width, edge) => {
        const pieces = code.match(new RegExp(`.{1,${width}}`, 'g'));
        expect(takeIn(here, `[09:01] Ada: **${pieces.join(edge)}** beat that`)).to.deep.include({
          known: 1,
          faults: [],
        });
      };
      fc.assert(fc.property(fc.integer({ min: 1, max: 90 }), edges, isRead), { seed: 1, numRuns: 60 });
    });

    it('is named when it is damaged, and the good ones around it are kept', () => {
      const { added, faults } = take([adas.slice(0, -20), 'oops', bos, 'arcday1xNonsense', 'arcday9xabc'].join('\n'));
      expect(added.map(({ name }) => name)).to.deep.equal(['Bo']);
      expect(faults[0]).to.equal(`Ada's code for ${TUESDAY} is damaged. Ask for it again.`);
      expect(faults.slice(1).join()).to.match(/arcday1xNonsense.* is damaged.*newer version/);
    });

    it('is refused for a day that has not come', () => {
      expect(take(adas, '2027-01-01').faults).to.deep.equal([
        `Ada's code for ${TUESDAY} is of a day that has not come.`,
      ]);
    });

    it('gives a day or a short message for any text, with a right check too', () => {
      const here = home.arcade();
      const digits = fc.string({ unit: fc.constantFrom(...'019AZaqz'), maxLength: 3 });
      const isHandled = (at, lost, put) => {
        const body = [...codeIn(bos).slice(8, -5)].toSpliced(at, lost, put).join('');
        const { added, known, faults } = takeIn(here, sealCode('day', 1, body));
        expect(added.length + known + faults.length).to.equal(1);
        for (const fault of faults) expect(fault).to.match(/^[ -~]{10,150}$/);
      };
      fc.assert(fc.property(fc.nat(130), fc.nat(3), digits, isHandled), { seed: 1, numRuns: 200 });
    });
  });

  it("keeps a player's first code for a game, and adds the games of a later one", () => {
    const [dee, twin] = [new Friend('Dee'), new Friend('Dee')];
    ownId(dee.arcade().player);
    dee.day(MONDAY, { games: ['simon'], colours: 1 });
    importFolder(twin.store, [], dee.path);
    take(dee.day(TUESDAY, { games: ['simon'], colours: 2 }));
    take(twin.day(TUESDAY, { games: ['scramble', 'simon'], colours: 12 }));
    const [{ days }, ...others] = new League(home.arcade()).table().rows;
    expect(days.get(TUESDAY).map(({ game, score }) => `${game} ${score}`)).to.deep.equal(['simon 2', 'scramble 9']);
    expect(others.map(({ name }) => name)).to.deep.equal(['You']);
  });

  it("keeps two people of one name apart, and the player's own code out", () => {
    take([adas, new Friend('Ada').day(TUESDAY, POOR), home.day(TUESDAY, { games: ['simon'] })].join('\n'));
    expect(standings(home).sort().join()).to.match(/^Ada #\w{3} \d+,Ada #\w{3} \d+,You 4$/);
  });

  it('parts equal stars by how near each score came to the best, and gives no day to someone who played alone', () => {
    const person = (name, ...days) => ({
      id: name,
      name,
      days: new Map(days.map(([date, score]) => [date, [{ game: 'any', score, stars: 3 }]])),
    });
    const people = [person('a', [MONDAY, 50]), person('b', [MONDAY, 60]), person('c', [TUESDAY, 1])];
    const { rows } = makeTable(people, [MONDAY, TUESDAY]);
    expect(rows.map(({ name, rank, daysWon }) => [name, rank, daysWon.length])).to.deep.equal([
      ['b', 1, 1],
      ['c', 1, 0],
      ['a', 3, 0],
    ]);
  });

  it('removes a friend from this week on, whatever is pasted later, and past weeks keep their winner', () => {
    take(`${adas}\n${bos}`);
    const later = home.arcade(NEXT_MONDAY);
    expect(standings(home, NEXT_MONDAY)).to.have.members(['You 0', 'Ada 0', 'Bo 0']);
    removeFriend(later.player, new League(later), 'ada');
    expect(take(ada.day(NEXT_MONDAY, { games: ['simon'] }), NEXT_MONDAY).notes[0]).to.include('Ada is removed');
    expect(standings(home, NEXT_MONDAY)).to.have.members(['You 0', 'Bo 0']);
    expect(new League(later).winners().map(({ week, winners }) => [week, winners[0].name])).to.deep.equal([
      [MONDAY, 'Ada'],
    ]);
    restoreFriend(later.player, new League(later), 'Ada');
    expect(standings(home, NEXT_MONDAY)[0]).to.equal('Ada 3');
  });

  it("says in the daily's verdict where the player stands", () => {
    take(`${adas}\n${bos}`);
    home.day(TUESDAY, { colours: 2 });
    const here = home.arcade();
    expect(daySentences(here.player, daySummary(here, TUESDAY)).join(' ')).to.include(
      `In your league: 2nd of 3 today, and 2nd of 3 this week. Ada has the day's best, with ${starsIn(adas)} stars.`,
    );
  });

  it('loses nothing to a write that was cut short', () => {
    take(adas);
    appendFileSync(home.file('league', `${MONDAY}.jsonl`), '{"version":1,"id":"abc');
    take(bos);
    expect(standings(home)).to.deep.equal([`Ada ${starsIn(adas)}`, `Bo ${starsIn(bos)}`, 'You 0']);
  });

  it('is merged by import, once, and the player stays the same to their friends', () => {
    take(adas);
    home.day(TUESDAY, { games: ['simon'] });
    const moved = new Friend('Cy');
    takeIn(moved.arcade(), bos);
    const merge = () => (
      importFolder(moved.store, [], home.path),
      readFileSync(moved.file('league', `${MONDAY}.jsonl`), 'utf8')
    );
    expect(merge()).to.equal(merge());
    expect(standings(moved)).to.have.members([`Ada ${starsIn(adas)}`, `Bo ${starsIn(bos)}`, 'You 4']);
    expect(ownDayCode(moved.arcade(), TUESDAY)).to.equal(ownDayCode(home.arcade(), TUESDAY));
  });

  it("opens on a paste into the menu, and shows a friend's moves only after the player's own game", async () => {
    home.day(TUESDAY, { games: ['simon'] });
    const terminal = home.start([], { date: noon(TUESDAY) });
    await terminal.waitFor('League');
    terminal.paste(`Ada, 08:14\n${adas}\nBo, 08:30\n${OLD_INVITATION}\n${bos}`.replaceAll('\n', '\r'));
    await terminal.waitFor(
      /Took in 2 days, from Ada and Bo[^]*Ada leads the week[^]*1 +Ada[^]*Scramble jumble +★★★★★ +9 points/,
    );
    terminal.send(KEY.enter, KEY.enter);
    await terminal.waitFor('Finish its Scramble first');
    terminal.send(KEY.enter, KEY.up, KEY.enter);
    await terminal.waitFor(/SIMON[^]*Ada 0 tied/);
  });

  it('works in sentences, with a chat that comes a line at a time', async () => {
    const chat = ['simon was hard', 'quit', OLD_INVITATION, ...adas.replace(/\w{40}/g, '$&\n> ').split('\n')];
    const lines = ['league paste', ...chat, 'done', codeIn(bos), 'league', 'league ada', 'league race simon Ada'];
    const output = await home.play([], lines, { date: noon(TUESDAY) });
    expect(output).to.match(
      /from Ada\.[^]*from Bo\.[^]*1st: Ada[^]*Still to play today: You\.[^]*Simon: 4 stars[^]*Finish its Simon first/,
    );
  });

  it("tells a friend's game in sentences once the player has given theirs up", async () => {
    take(adas);
    const day = { date: noon(TUESDAY) };
    const watch = ['league', 'watch', 'simon', 'Ada'];
    expect(await home.start([...watch, '--plain'], day).exitStatus()).to.equal(2);
    await home.play(['daily', 'simon'], ['resign'], day);
    const terminal = home.start([...watch, '--plain'], day);
    await terminal.waitFor('Your total is 9 points');
  });

  it('takes text, a file or a pipe on the command line, and exits with 2 where there is no code', () => {
    const date = home.store.today.replace(/^\d+/, (year) => `${year - 1}`).replace('02-29', '02-28');
    const text = new Friend('Eve').day(date, { games: ['simon'], colours: 9 });
    const piped = arcade(['league', 'add', '-', '--json'], { env: home.env, input: `${text}\narcday1xNonsense` });
    expect([piped.status, JSON.parse(piped.stdout).added]).to.deep.equal([0, [{ name: 'Eve', date }]]);
    expect(piped.stderr).to.include('is damaged');
    expect(home.json('league', 'add', scratchFile('chat.txt', Buffer.from(`\ufeff${text}`, 'utf16le'))).known).to.equal(
      1,
    );
    expect(home.json('league', '--date', date).players[0]).to.deep.include({
      name: 'Eve',
      days: { [date]: starsIn(text) },
    });
    expect(home.run('league', 'add', 'good morning').status).to.equal(2);
  });
});
