/** The host at a terminal in memory, whose clock is also the room's, with a real program as the other player. */
import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { arcade, scratchFolder } from '../support/command';
import { startArcade } from '../support/memory-terminal';
import { join, ON_LOOPBACK, stopPrograms } from './support';

/** Lets both real and fake time pass. */
async function see(terminal, wanted) {
  for (let tries = 0; tries < 1500 && !terminal.text.includes(wanted); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
    await terminal.pass(10);
  }
  expect(terminal.text).to.include(wanted);
}

async function beginWithBot(terminal) {
  await see(terminal, 'arcade join');
  const bot = join(/arcade join (\S+)/.exec(terminal.text)[1], ['--name', 'Bot']);
  bot.move('ready');
  await see(terminal, '✓ Bot');
  terminal.send('\r');
  await terminal.pass(3100);
  await bot.until(({ room }) => room.phase === 'playing');
  return bot;
}

describe('a room on the full screen', () => {
  afterEach(stopPrograms);

  it('plays a duel, shows the podium, and keeps a record with the names and places', async () => {
    const home = scratchFolder();
    const env = { ARCADE_HOME: home, ARCADE_ANIMATION: 'off' };
    const terminal = startArcade(['host', '--mode', 'duel', '--name', 'Hal', ...ON_LOOPBACK], { env });
    const bot = await beginWithBot(terminal);
    expect(terminal.text).to.include('Your turn');
    expect(bot.last.moves).to.deep.equal([]);
    await terminal.pass(45_000);
    expect(terminal.text).to.include('You lost a turn');
    bot.move((await bot.until(({ moves }) => moves.length > 0)).moves[0]);
    await see(terminal, 'Bot swapped');
    bot.move('resign');
    await see(terminal, 'You win!');
    const [record] = readdirSync(joinPath(home, 'records')).map((name) => joinPath(home, 'records', name));
    const { standings } = JSON.parse(readFileSync(record, 'utf8').split('\n')[0]);
    expect(standings.map(({ name, rank }) => `${rank} ${name}`)).to.deep.equal(['1 Hal', '2 Bot']);
    expect(JSON.parse(arcade(['league', '--json'], { env }).stdout).rivals[0]).to.include({ name: 'Bot', wins: 1 });
    expect(arcade(['replay', record]).stdout).to.include('Bot gave up');
  });

  it("shows a rival's board in a wide window, and runs the clock behind a dialog", async () => {
    const args = ['host', 'bejeweled', '--mode', 'lightning', ...ON_LOOPBACK];
    const terminal = startArcade(args, { cols: 110, rows: 26, env: { ARCADE_ANIMATION: 'off' } });
    const bot = await beginWithBot(terminal);
    bot.move(bot.last.moves[0]);
    await see(terminal, 'behind Bot');
    expect(terminal.text.match(/\p{Extended_Pictographic}/gu).length).to.be.at.least(128);
    terminal.send('?');
    await terminal.pass(61_000);
    await bot.until(({ room }) => room.endsInMs !== null);
  });

  it("shares a player's week with the league of another", async () => {
    const env = { ARCADE_HOME: scratchFolder(), ARCADE_NAME: 'Hal', ARCADE_ANIMATION: 'off' };
    const daily = startArcade(['daily', 'scramble', '--plain'], { env });
    daily.send('pass\rresign\rquit\r');
    await daily.exitStatus();
    const host = startArcade(['host', ...ON_LOOPBACK], { env });
    await see(host, 'arcade join');
    const friend = startArcade(['join', /arcade join (\S+)/.exec(host.text)[1], '--name', 'Flo']);
    await see(friend, 'Hal');
    host.send('w');
    await see(host, 'You share 1 day');
    await see(friend, 'Took in 1 day, from Hal.');
  });

  it('is opened from the menu, and goes back to it', async () => {
    const terminal = startArcade([], { env: { ARCADE_LISTEN: '127.0.0.1' } });
    await terminal.waitFor('Room');
    terminal.send('o', '\r');
    await see(terminal, '@127.0.0.1');
    terminal.send('g', '\x1b[B', '\x1b[B', '\r', '\r');
    await see(terminal, 'Simon, classic race');
    terminal.send('q');
    await see(terminal, 'The room is closed.');
    expect(terminal.text).to.include('Bejeweled');
  });
});
