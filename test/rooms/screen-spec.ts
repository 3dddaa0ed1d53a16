import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { Bejeweled } from '../../class/bejeweled';
import { arcade, scratchFile, scratchFolder } from '../support/command';
import { countDown, ON_LOOPBACK, pass, Person, seat, sendAllHome, serve } from './support';

async function openRoom(args, options = {}) {
  const host = new Person(['host', '--name', 'Hal', ...ON_LOOPBACK, ...args], options);
  return [host, (await host.see(/arcade join (\S+)/))[1]];
}

async function beginWithBot(args, options = {}) {
  const [host, invitation] = await openRoom(args, options);
  const bot = await seat(invitation, 'Bot');
  bot.move('ready');
  await host.see('✓ Bot');
  host.say('');
  await countDown(bot);
  return [host, bot];
}

describe('a room on the full screen', () => {
  afterEach(sendAllHome);

  it('plays a duel, shows the podium, and keeps a record with the names and places', async () => {
    const env = { ARCADE_HOME: scratchFolder() };
    const [host, bot] = await beginWithBot(['--mode', 'duel'], { env });
    await host.see('Your turn');
    expect(bot.last.moves).to.deep.equal([]);
    pass(45_000);
    await host.see('You lost a turn');
    bot.move((await bot.until(({ moves }) => moves.length > 0)).moves[0]);
    await bot.until(({ score }) => score > 50);
    pass(2000);
    await host.see('Bot swapped');
    bot.move('resign');
    await bot.until(({ room }) => room.phase === 'over');
    pass(2000);
    await host.see('1 Hal ★');
    const folder = joinPath(env.ARCADE_HOME, 'records');
    const record = joinPath(folder, readdirSync(folder)[0]);
    const { standings } = JSON.parse(readFileSync(record, 'utf8').split('\n')[0]);
    expect(standings.map(({ name, rank }) => `${rank} ${name}`)).to.deep.equal(['1 Hal', '2 Bot']);
    const { rivals } = await new Person(['league', '--json'], { env }).until((line) => line.rivals);
    expect(rivals[0]).to.include({ name: 'Bot', wins: 1 });
    await new Person(['replay', record, '--plain']).until('Bot gave up');
    await new Person(['race', record, '--plain']).until('cannot be raced');
  });

  for (const [mode, tally] of [
    ['duel', [{ wins: 0, losses: 1 }]],
    ['sprint', []],
  ])
    it(`gives no win to a player who leaves a ${mode} while ahead`, async () => {
      const env = { ARCADE_HOME: scratchFolder() };
      const { invitation } = await serve(['--mode', mode, '--seed', 'leave']);
      const leaver = new Person(['join', invitation, '--name', 'Lee', '--plain'], { env });
      await leaver.until('ready');
      const bot = await seat(invitation, 'Bot');
      leaver.say('ready');
      bot.move('ready');
      await countDown(bot);
      const [swap] = Bejeweled.fromView(bot.last.view).moves();
      leaver.say(swap);
      await bot.until(({ room }) => room.players.find(({ name }) => name === 'Lee').score >= 50);
      await leaver.until(/Plus \d+|You swap/);
      leaver.say('quit');
      await leaver.exited();
      const { rivals } = await new Person(['league', '--json'], { env }).until((line) => line.rivals);
      expect(rivals.map(({ wins, losses }) => ({ wins, losses }))).to.deep.equal(tally);
      expect(readdirSync(joinPath(env.ARCADE_HOME, 'records'))).to.have.length(1);
    });

  it('counts a match once for a player who stops their program in it, and again after it', async () => {
    const env = { ARCADE_HOME: scratchFolder() };
    const { invitation } = await serve(['scramble']);
    const enter = () => new Person(['join', invitation, '--name', 'Lee', '--plain'], { env });
    const stop = (person) => (person.terminal.send('\x03'), person.exited());
    const [first, bot] = [enter(), await seat(invitation, 'Bot')];
    await first.until('ready');
    first.say('ready');
    bot.move('ready');
    await countDown(bot);
    first.say('pass');
    await first.until('Word 2');
    await stop(first);
    const second = enter();
    await second.until('Word 2');
    second.say('resign');
    bot.move('resign');
    await second.until('Bot');
    await bot.until(({ room }) => room.phase === 'over');
    await second.until(/draw|tie/i);
    await stop(second);
    const third = enter();
    await third.until(/draw|tie/i);
    await stop(third);
    expect(JSON.parse(arcade(['scores', '--all', '--json'], { env }).stdout)).to.have.length(1);
  });

  it('keeps both matches of two rooms that were opened with one seed', async () => {
    const env = { ARCADE_HOME: scratchFolder() };
    for (const move of ['pass', 'shuffle']) {
      const { invitation } = await serve(['scramble', '--seed', 'again']);
      const lee = new Person(['join', invitation, '--name', 'Lee', '--plain'], { env });
      await lee.until('ready');
      const bot = await seat(invitation, 'Bot');
      lee.say('ready');
      bot.move('ready');
      await countDown(bot);
      lee.say(move);
      lee.say('resign');
      bot.move('resign');
      await lee.until(/draw|tie/i);
      lee.say('quit');
      await lee.exited();
    }
    expect(JSON.parse(arcade(['scores', '--all', '--json'], { env }).stdout)).to.have.length(2);
  });

  it("deals every match in the host's language, and says so", async () => {
    const [host] = await openRoom(['scramble'], { env: { ARCADE_LANGUAGE: 'nl' } });
    await host.see(/classic race,[^]*language[^]*nl/);
    host.terminal.send('g', '\r', '\x1b[B', '\r');
    await host.see(/timed race,[^]*language[^]*nl/);
  });

  it("shows a rival's board in a wide window, offers no hint, and runs the clock behind a dialog", async () => {
    const [host, bot] = await beginWithBot(['bejeweled', '--mode', 'lightning'], { cols: 110, rows: 26 });
    bot.move(bot.last.moves[0]);
    await host.see('behind Bot');
    expect(host.terminal.text.match(/\p{Extended_Pictographic}/gu).length).to.be.at.least(128);
    host.terminal.send('?');
    await host.see('How to play');
    expect(host.terminal.text).not.to.include('hint');
    pass(61_000);
    await bot.until(({ room }) => room.phase === 'over');
  });

  for (const game of ['bejeweled', 'scramble', 'simon'])
    it(`has the standings beside ${game} in a window of 80×24`, async () => {
      const [host] = await beginWithBot([game]);
      await host.see(/1 Bot +\d/);
      await host.see(/1 Hal +\d/);
    });

  it('plays typed cards in the buzzer, and lists every word of a long round', async () => {
    const rows = Array.from({ length: 12 }, (_, index) => `route ${index + 10},road ${index + 10}`);
    const words = scratchFile('list.csv', `word,clue\n${rows.join('\n')}\n`);
    const [host, bot] = await beginWithBot(['--mode', 'buzzer', '--words', words, '--count', '12']);
    bot.move('resign');
    for (let word = 1; word <= rows.length; word++) {
      await host.see(`word ${word} of`);
      host.say(`route ${(await host.see(/road (\d+)/))[1]}`);
      await host.see('Right!');
      pass(4000);
    }
    await host.see('more: press Tab');
    host.terminal.send('\t');
    await host.see('Results');
    expect(host.terminal.text.match(/ROUTE \d+ 1\/2 {2}Hal/g)).to.have.length(rows.length);
  });

  it("shares a player's week with the league of another", async () => {
    const env = { ARCADE_HOME: scratchFolder(), ARCADE_NAME: 'Hal' };
    const daily = new Person(['daily', 'scramble', '--plain'], { env });
    daily.say('pass\rresign');
    await daily.until('Game over.');
    const [host, invitation] = await openRoom([], { env });
    const friend = new Person(['join', invitation, '--name', 'Flo']);
    await host.see('w share');
    host.terminal.send('w');
    await host.see('You share 1 day');
    await friend.see('Took in 1 day, from Hal.');
  });

  it('is opened from the menu, and goes back to it', async () => {
    const host = new Person([]);
    await host.see('Room');
    host.terminal.send('o', '\r');
    await host.see('@127.0.0.1');
    host.terminal.send('g', '\x1b[B', '\x1b[B', '\r', '\r');
    await host.see('Simon, classic race');
    host.terminal.send('q');
    await host.see('The room is closed.');
    expect(host.terminal.text).to.include('Bejeweled');
  });
});
