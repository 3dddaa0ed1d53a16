import { expect } from 'chai';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join as joinPath } from 'node:path';
import { findInvitation, linesOf } from '../../src/features/rooms/invitation';
import { LIMITS } from '../../src/features/rooms/ssh/limits';
import { ARCADE, scratchFile, scratchFolder } from '../support/command';
import {
  countDown,
  join,
  ON_LOOPBACK,
  pass,
  Person,
  Program,
  seat,
  sendAllHome,
  serve,
  sshCommand,
  until,
} from './support';

const isPlaying = ({ room }) => room.phase === 'playing';

/** A wrong secret is answered after a pause, which is a timer on the host's clock. */
function pausesOf({ terminal: { clock } }) {
  return [...clock.timers].filter(({ at, idle }) => !idle && at <= clock.now() + LIMITS.wrongTryMs).length;
}

async function swap(player) {
  const { view, moves } = player.last;
  player.move(moves[0]);
  return player.until((line) => line.view.swaps > view.swaps);
}

/** Stands between a player and the host, so that the line can be cut. */
async function tunnelTo(port) {
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    sockets.push(near, far);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, cut: () => sockets.splice(0).forEach((socket) => socket.destroy()) };
}

describe('a room on loopback', () => {
  afterEach(sendAllHome);

  it('runs a race in which one line drops and one program is stopped, and all agree on the result', async () => {
    const host = await serve(['bejeweled', '--mode', 'sprint', '--seed', '1']);
    const tunnel = await tunnelTo(host.port);
    const home = { ARCADE_HOME: scratchFolder() };
    const ann = await seat(host.invitation.replace(`:${host.port}/`, `:${tunnel.port}/`), 'Ann');
    const first = await seat(host.invitation, 'Bob', home);
    for (const player of [ann, first]) player.move('ready');
    await countDown(ann, first);

    const { score } = await swap(first);
    await ann.until(({ room }) => room.players[1].score === score);
    await first.terminal.close();
    await ann.until(({ room }) => !room.players[1].connected);
    const bob = await seat(host.invitation, 'Bob', home);
    expect(await bob.until(isPlaying)).to.include({ score });

    tunnel.cut();
    await ann.until(({ room }) => !room.connected);
    while (ann.last.status === 'playing') await swap(ann);
    bob.move('resign');
    pass(1000);
    const ends = await Promise.all([ann, bob].map((player) => player.until(({ room }) => room.phase === 'over')));
    const standings = [
      { name: 'Ann', score: ends[0].score, rank: 1 },
      { name: 'Bob', score, rank: 2 },
    ];
    expect(await host.until((line) => line.standings)).to.deep.equal({ game: 'bejeweled', mode: 'sprint', standings });
    for (const { room } of ends)
      expect(room.players.map(({ name, score, rank }) => ({ name, score, rank }))).to.deep.equal(standings);
  });

  it("plays a teacher's list with a guest on plain ssh, and reports who got which word", async () => {
    const report = joinPath(scratchFolder(), 'report.csv');
    const words = scratchFile('list.csv', 'word,clue\nlisten,to hear\n');
    const host = await serve(['scramble', '--mode', 'buzzer', '--words', words, '--report', report]);
    const bot = await seat(host.invitation, 'Bot');
    const guest = new Program(sshCommand(host, ['-T']));
    guest.say('=1+1\x1b');
    guest.say('ready');
    bot.move('ready');
    await countDown(bot);
    await guest.until('Word 1 of 1');
    guest.say('listen');
    await guest.until('Right, for');
    bot.move('guess silent');
    await bot.until(({ events }) => events?.[0]?.type === 'wrong');
    bot.move('resign');
    await guest.until('The answer was LISTEN.');
    pass(4000);
    await guest.until('You win!');
    guest.say('words');
    await guest.until('LISTEN: =1+1.');
    expect(readFileSync(report, 'utf8')).to.match(/scramble,buzzer,"'=1\+1",1,\d+,LISTEN,\r\n.*,Bot,2,0,,LISTEN/);
  });

  it("gives a dropped ssh guest their game back by the seat's number, and takes Simon's sequence off their screen", async () => {
    const host = await serve(['simon']);
    const bot = await seat(host.invitation, 'Bot');
    const first = new Program(sshCommand(host, ['-T']));
    first.say('Gus\nready');
    bot.move('ready');
    const [, wayBack] = await first.until(/"(Gus \d{4})"/);
    await countDown(bot);
    first.say((await first.until(/Simon says: (\w+)\./))[1]);
    const [sequence] = await first.until(/Level 2\. .*\n/);
    first.child.kill('SIGKILL');
    await bot.until(({ room }) => !room.players[1].connected);

    const second = new Program(sshCommand(host, ['-T']));
    second.say('Gus');
    await second.until('A seat is waiting for Gus.');
    second.say(wayBack);
    await second.until(sequence);
    pass(100_000);
    await second.until('\n'.repeat(50));
    await bot.until(({ room }) => room.players[1].connected && room.players[1].score === 1);
  });

  it('gives an ssh guest their terminal back when the host is stopped, and tells everyone', async () => {
    const host = new Program([...ARCADE, 'serve', '--json', ...ON_LOOPBACK]);
    const room = await host.until(({ invitation }) => invitation);
    const bot = new Program([...ARCADE, 'join', room.invitation, '--json']);
    const guest = new Program(sshCommand(room, ['-tt']));
    await guest.until('your name?');
    guest.child.stdin.write('Gus\r');
    await bot.until(({ room }) => room.players.some(({ name }) => name === 'Gus'));
    host.child.kill('SIGTERM');
    expect([await guest.exited(), await bot.exited()]).to.deep.equal([0, 0]);
    expect(guest.output.split('\x1b[?1049l')[1]).to.include('The host has closed the room.');
    expect(bot.output).to.include('The host has closed the room.');
  });

  it('keeps out a wrong secret and a wrong key, and gives a guest nothing but the room', async () => {
    const home = scratchFolder();
    const host = await serve([], { ARCADE_HOME: home });
    const tries = [
      join(host.invitation.replace(host.secret, 'not-the-right-words')),
      join(host.invitation.replace(/\/\w+$/, '/abc')),
      new Program(sshCommand({ ...host, secret: 'wrong' })),
      new Program([...sshCommand(host), 'true']),
      new Program([...sshCommand(host, ['-s']), 'sftp']),
      new Program(sshCommand(host, ['-W', `127.0.0.1:${host.port}`])),
    ];
    await until(() => pausesOf(host) === 2);
    pass(LIMITS.wrongTryMs);
    expect(await Promise.all(tries.map((each) => each.exited()))).to.deep.equal([2, 2, 255, 255, 255, 255]);
    expect(tries[0].output).to.include('does not know that secret');
    expect(tries[1].output).to.include('the secret was not sent');
    expect(statSync(joinPath(home, 'room', 'host-key.json')).mode & 0o077).to.equal(0);

    for (const junk of ['not json', '{"type":"move"}', 'x'.repeat(5000)]) {
      const stranger = new Program([...sshCommand(host, ['-s']), 'arcade-room']);
      stranger.say(junk);
      expect(await stranger.until(({ type }) => type)).to.include({ type: 'bye', status: 2 });
    }
    expect((await seat(host.invitation, 'Ann')).last.room.players).to.have.length(1);
  });

  it('drops a player who sends too much, and stops answering an address that keeps guessing', async () => {
    const host = await serve();
    const ann = await seat(host.invitation, 'Ann');
    const chatty = new Program([...sshCommand(host, ['-s']), 'arcade-room']);
    chatty.say(Array(2000).fill('{"type":"start"}').join('\n'));
    expect((await chatty.until(({ type }) => type === 'bye')).reason).to.include('too many messages');

    for (let tries = 0; tries < 10; tries++) join(host.invitation.replace(host.secret, 'wrong'));
    await until(() => pausesOf(host) === 10);
    const last = new Program(sshCommand(host));
    await last.exited();
    expect(last.output).to.match(/closed|reset/);
    ann.move('ready');
    await ann.until(({ room }) => room.players[0].ready);
  });

  it('says what to do about a taken port and a closed room, and keeps its invitation', async () => {
    const env = { ARCADE_HOME: scratchFolder() };
    const host = await serve([], env);
    const second = new Person(['serve', '--port', `${host.port}`]);
    expect(await second.exited()).to.equal(2);
    expect(second.output).to.include('is taken. Give another with --port');
    await host.terminal.close();
    const late = join(host.invitation);
    expect(await late.exited()).to.equal(1);
    expect(late.output).to.include('No room answers');
    const again = await serve([], env);
    expect(again.invitation.replace(`:${again.port}/`, `:${host.port}/`)).to.equal(host.invitation);
    expect((await serve(['--new-secret'], env)).secret).not.to.equal(host.secret);
  });

  it('finds an invitation in a pasted message, and deals the buzzer only in a room', async () => {
    const invitation = { secret: 'a-b-c-d', address: '::1', port: 2323, fingerprint: 'abc123' };
    expect(findInvitation(`Come!\n\`${linesOf(invitation).join('`\n`')}\`.`)).to.deep.equal(invitation);
    await new Person(['scramble', '--mode', 'buzzer']).until('arcade host scramble --mode buzzer');
  });
});
