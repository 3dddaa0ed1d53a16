import { expect } from 'chai';
import { readFileSync, statSync } from 'node:fs';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join as joinPath } from 'node:path';
import { findInvitation, linesOf } from '../../src/features/rooms/invitation';
import { ARCADE, arcade, scratchFile, scratchFolder } from '../support/command';
import { join, Program, serve, sshCommand, stopPrograms } from './support';

const isPlaying = ({ room }) => room.phase === 'playing';

async function seat(invitation, name, env = {}) {
  const player = join(invitation, ['--name', name], env);
  await player.until(({ room }) => room);
  return player;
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
  afterEach(stopPrograms);

  it('runs a race in which one line drops and one program is killed, and all agree on the result', async () => {
    const host = await serve(['bejeweled', '--mode', 'sprint', '--seed', '1']);
    const tunnel = await tunnelTo(host.port);
    const home = { ARCADE_HOME: scratchFolder() };
    const ann = await seat(host.invitation.replace(`:${host.port}/`, `:${tunnel.port}/`), 'Ann');
    const first = await seat(host.invitation, 'Bob', home);
    for (const player of [ann, first]) player.move('ready');
    for (const player of [ann, first]) await player.until(isPlaying);

    const { score } = await swap(first);
    await ann.until(({ room }) => room.players[1].score === score);
    first.child.kill('SIGKILL');
    await ann.until(({ room }) => !room.players[1].connected);
    const bob = await seat(host.invitation, 'Bob', home);
    expect(await bob.until(isPlaying)).to.include({ score });

    tunnel.cut();
    while (ann.last.status === 'playing') await swap(ann);
    bob.move('resign');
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
    await guest.until('Word 1 of 1');
    guest.say('listen');
    await guest.until('Right, for');
    bot.move('guess silent');
    await bot.until(({ events }) => events?.[0]?.type === 'wrong');
    bot.move('resign');
    await guest.until('You win!');
    await host.until((line) => line.standings);
    expect(readFileSync(report, 'utf8')).to.match(/scramble,buzzer,"'=1\+1",1,\d+,LISTEN,\r\n.*,Bot,2,0,/);
  });

  it('gives an ssh guest their terminal back when the host goes, and tells everyone', async () => {
    const host = await serve();
    const bot = await seat(host.invitation, 'Bot');
    const guest = new Program(sshCommand(host, ['-tt']));
    await guest.until('your name?');
    guest.child.stdin.write('Gus\r');
    await bot.until(({ room }) => room.players[1]?.name === 'Gus');
    host.child.kill('SIGTERM');
    expect(await Promise.all([guest.exited, bot.exited])).to.deep.equal([0, 0]);
    expect(guest.output.split('\x1b[?1049l')[1]).to.include('The host has closed the room.');
    expect(bot.errors).to.include('The host has closed the room.');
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
    expect(await Promise.all(tries.map(({ exited }) => exited))).to.deep.equal([2, 2, 255, 255, 255, 255]);
    expect(tries[0].errors).to.include('does not know that secret');
    expect(tries[1].errors).to.include('the secret was not sent');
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

    const guess = () => new Program(sshCommand({ ...host, secret: 'wrong' }));
    await Promise.all(Array.from({ length: 12 }, () => guess().exited));
    const last = guess();
    await last.exited;
    expect(last.errors).to.match(/closed|reset/);
    ann.move('ready');
    await ann.until(({ room }) => room.players[0].ready);
  });

  it('says what to do about a taken port and a closed room, and keeps its invitation', async () => {
    const env = { ARCADE_HOME: scratchFolder() };
    const host = await serve([], env);
    const second = new Program([...ARCADE, 'serve', '--listen', '127.0.0.1', '--port', `${host.port}`]);
    expect(await second.exited).to.equal(2);
    expect(second.errors).to.include('is taken. Give another with --port');
    host.child.kill('SIGTERM');
    await host.exited;
    const late = join(host.invitation);
    expect(await late.exited).to.equal(1);
    expect(late.errors).to.include('No room answers');
    const again = await serve([], env);
    expect(again.invitation.replace(`:${again.port}/`, `:${host.port}/`)).to.equal(host.invitation);
    expect((await serve(['--new-secret'], env)).secret).not.to.equal(host.secret);
  });

  it('finds an invitation in a pasted message, and deals the buzzer only in a room', () => {
    const invitation = { secret: 'a-b-c-d', address: '::1', port: 2323, fingerprint: 'abc123' };
    expect(findInvitation(`Come!\n\`${linesOf(invitation).join('`\n`')}\`.`)).to.deep.equal(invitation);
    expect(arcade(['scramble', '--mode', 'buzzer']).stderr).to.include('arcade host scramble --mode buzzer');
  });
});
