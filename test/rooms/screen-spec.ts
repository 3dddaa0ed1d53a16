import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { scratchFile, scratchFolder } from '../support/command';
import { countDown, ON_LOOPBACK, pass, Person, seat, sendAllHome } from './support';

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
