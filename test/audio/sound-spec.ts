import { expect } from 'chai';
import { join } from 'node:path';
import { soundSystem } from '../../src/audio/players';
import { Speaker } from '../../src/audio/speaker';
import { lengthInMs, synthesize, toWav } from '../../src/audio/synth';
import { arcade, playJson, scratchFolder } from '../support/command';
import { KEY } from '../support/keys';
import { testArcade } from '../support/memory-terminal';
import { isRunning } from '../support/processes';
import { spawnArcade } from '../support/pseudo-terminal';
import { GAME_OVER, homeWithGameAt, spawnSimon } from '../support/simon-play';
import { alsaCapture, contentOf, installed, notesIn, pathWith, pulseCapture, until } from '../support/sound-capture';

const FAILS = 'exit 1';
const NO_SOUND = 'No sound.';

/** Stand-ins for the players. Each notes its name, process and flags, then runs its script. */
function standIns(scripts) {
  const folder = scratchFolder();
  const noting = ([name, script]) => [name, `cd '${folder}'; echo "${name} $$ $*" >> started; ${script}`];
  const lines = () => contentOf(join(folder, 'started')).toString().split('\n').slice(0, -1);
  return {
    env: { ARCADE_SOUND: 'on', PATH: pathWith(Object.fromEntries(Object.entries(scripts).map(noting))) },
    started: () =>
      lines()
        .map((line) => line.split(' '))
        .map(([name, pid, ...flags]) => ({ name, pid, flags })),
    heard: () => contentOf(join(folder, 'heard')),
  };
}
const WORKS = 'exec cat >> heard';

function pitchesIn(bytes) {
  return notesIn(bytes).map(({ hz }) => hz);
}

/** On a busy machine a capture breaks notes in pieces, and a scrap has no clear pitch. So this adds the pieces up. */
function lastingPitchesIn(bytes) {
  const totals = new Map();
  for (const { hz, ms } of notesIn(bytes)) totals.set(hz, (totals.get(hz) ?? 0) + ms);
  return [...totals.keys()].filter((hz) => hz > 0 && totals.get(hz) > 150);
}

/** Runs the spec where these programs are installed, and otherwise says that it is skipped. */
function itWith(programs, title, spec) {
  if (programs.every(installed)) it(title, spec);
  else it.skip(`${title} (skipped: install ${programs.join(', ')})`);
}

describe('sound', () => {
  describe('through a real player', () => {
    itWith(['pulseaudio', 'pacat', 'parec'], 'pacat plays the four pitches and the wrong tone', async () => {
      const capture = await pulseCapture();
      try {
        const game = await spawnSimon([], { env: { ...homeWithGameAt('gryb'), ...capture.env } });
        await game.begin();
        game.send('r');
        await until(() => lastingPitchesIn(capture.heard()).includes(42));
        expect(lastingPitchesIn(capture.heard())).to.deep.equal([415, 310, 252, 209, 42]);
      } finally {
        await capture.stop();
      }
    });

    itWith(['aplay'], 'aplay plays a signal, a press and the victory tune', async () => {
      const capture = alsaCapture();
      const env = { ...homeWithGameAt('y', { mode: 'toy', goal: 1 }), ...capture.env };
      const game = await spawnSimon(['--mode', 'toy'], { env });
      await game.begin();
      game.send('y');
      await game.waitFor('You Win, Press Any Key to Restart');
      await until(() => pitchesIn(capture.heard()).length >= 8);
      const notes = notesIn(capture.heard()).slice(0, 8);
      expect(notes.map(({ hz }) => hz)).to.deep.equal(new Array(8).fill(252));
      expect(notes.slice(0, 3).map(({ ms }) => Math.round(ms / 10) * 10)).to.deep.equal([420, 220, 70]);
    });
  });

  it('tries pacat, pw-cat with and without --raw, then aplay, all before the first tone', async () => {
    const players = standIns({ pacat: FAILS, 'pw-cat': FAILS, aplay: WORKS });
    const game = await spawnSimon([], { env: { ...players.env, SAMPLE_DATA: '1' } });
    await until(() => players.started().length === 4);
    expect(players.started().map(({ name, flags }) => `${name} ${flags[0]}`)).to.deep.equal([
      'pacat --raw',
      'pw-cat --raw',
      'pw-cat --playback',
      'aplay -q',
    ]);
    await game.begin();
    expect(await until(() => pitchesIn(players.heard())[0])).to.equal(415);
    expect(game.output).not.to.include(NO_SOUND);
  });

  it('plays on in silence when no player works, and says so', async () => {
    const game = await spawnSimon([], { env: { ...standIns({ aplay: FAILS }).env, SAMPLE_DATA: '1' } });
    await game.waitFor(NO_SOUND);
    await game.begin();
    game.send('rq');
    expect(await game.exitStatus()).to.equal(0);
  });

  it('is not held up by a player that reads nothing, and does not leave it running', async () => {
    const players = standIns({ pacat: "trap '' TERM HUP; exec sleep 60" });
    const game = await spawnSimon([], { env: { ...players.env, SAMPLE_DATA: '1' } });
    await game.begin();
    game.send('r');
    await game.waitFor(GAME_OVER);
    game.send('q');
    expect(await game.exitStatus()).to.equal(0);
    await until(() => !isRunning(players.started()[0].pid));
  });

  const stops = {
    'a closed terminal': (game) => game.pty.kill('SIGHUP'),
    'kill -9': (game) => game.pty.kill('SIGKILL'),
    'Ctrl-C': (game) => game.send(KEY.ctrlC),
    'Ctrl-Z': (game) => game.send(KEY.ctrlZ),
    'a pause': (game) => game.send(KEY.escape),
  };
  for (const [name, stop] of Object.entries(stops)) {
    it(`ends its player after ${name}`, async () => {
      const players = standIns({ pacat: `trap '' HUP; ${WORKS}` });
      const game = await spawnSimon([], { env: players.env, bare: true });
      const { pid } = await until(() => players.started()[0]);
      expect(isRunning(pid)).to.equal(true);
      stop(game);
      await until(() => !isRunning(pid));
    });
  }

  it('mutes with m, which starts no game and is remembered', async () => {
    const players = standIns({ pacat: WORKS });
    const env = { ...players.env, ARCADE_SOUND: undefined, ARCADE_HOME: scratchFolder() };
    const first = await spawnSimon([], { env });
    const { pid } = await until(() => players.started()[0]);
    first.send('m');
    await first.waitFor('m unmute');
    expect(first.text).to.include('Press any key');
    await until(() => !isRunning(pid));
    await first.close();

    const second = await spawnSimon([], { env });
    await second.begin();
    expect(players.started()).to.have.length(1);
    second.send('m');
    await until(() => players.started().length === 2);
    second.send('g');
    await until(() => players.heard().length > 0);
  });

  it('cuts tones short in a fast replay, so that they keep up with the lights', async () => {
    const { ARCADE_HOME } = homeWithGameAt('gryb');
    const players = standIns({ pacat: WORKS });
    const startedAt = performance.now();
    const replay = spawnArcade(['replay'], { env: { ...players.env, ARCADE_HOME } });
    await replay.waitFor('replay');
    replay.send('+++');
    await replay.waitFor('the end');
    const heardMs = lengthInMs(players.heard());
    expect(heardMs).to.be.within(1, performance.now() - startedAt);
  });

  for (const [game, keys, mute] of [
    ['bejeweled', `${KEY.right}${KEY.right} ${KEY.down}`, 'm'],
    ['scramble', 'gar', '*'],
  ]) {
    it(`sends all the effects of ${game} to one player, has a mute key, and does not mention a missing player`, async () => {
      const players = standIns({ pacat: WORKS });
      const terminal = spawnArcade([game], { env: { ...players.env, SAMPLE_DATA: '1' } });
      await terminal.waitFor(`${mute} mute`);
      terminal.send(keys);
      await until(() => players.heard().some((byte) => byte !== 0));
      terminal.send(mute);
      await terminal.waitFor(`${mute} unmute`);
      expect(players.started()).to.have.length(1);

      const none = standIns({ aplay: FAILS });
      const silent = spawnArcade([game], { env: { ...none.env, SAMPLE_DATA: '1' } });
      await until(() => none.started().length === 1 && !isRunning(none.started()[0].pid));
      silent.send('?');
      await silent.waitFor('How to play');
      expect(silent.output).not.to.include(NO_SOUND);
    });
  }

  it('starts no player in plain or JSON mode', () => {
    const { env, started } = standIns({ pacat: WORKS });
    expect(arcade(['simon', '--plain'], { env, input: 'g\n' }).stdout).to.include('Simon says');
    playJson(['simon'], ['press green'], { env });
    expect(started()).to.deep.equal([]);
  });

  it('has doctor name the player that works, without a sound, or what to install', () => {
    const players = standIns({ pacat: FAILS, aplay: WORKS });
    const doctor = ({ env }) => arcade(['doctor'], { env }).stdout;
    expect(doctor(players)).to.match(/Sound player +aplay/);
    expect([...new Set(players.heard())]).to.deep.equal([0]);
    expect(doctor(standIns({}))).to.include('pulseaudio-utils');
  });

  describe('with stand-ins for the players of other systems', () => {
    const NOTES = [{ hz: 310, ms: 50 }];
    const { PATH } = process.env;
    let speaker, silenced;

    function open(platform, scripts) {
      const players = standIns(scripts);
      process.env.PATH = players.env.PATH;
      silenced = 0;
      const { terminal, log } = testArcade().player;
      speaker = Object.assign(new Speaker(soundSystem(platform, {}).players, terminal, log), {
        onSilenced: () => silenced++,
      });
      speaker.open();
      return players;
    }

    afterEach(() => {
      speaker.close();
      process.env.PATH = PATH;
    });

    it('gives afplay a WAV file for each sound, and removes it', async () => {
      const players = open('darwin', { afplay: 'cat "$1" > heard' });
      await until(() => players.heard().length > 0);
      speaker.play({ notes: NOTES, manner: 'alone' });
      await until(() => players.heard().equals(toWav(synthesize(NOTES))));
      speaker.close();
      expect(contentOf(players.started()[0].flags[0])).to.have.length(0);
    });

    it('gives one PowerShell a line for each sound', async () => {
      const players = open('win32', { powershell: WORKS });
      speaker.play({ notes: NOTES, manner: 'alone' });
      await until(() => players.heard().includes('\n'));
      expect(players.heard().toString()).to.equal(`${toWav(synthesize(NOTES)).toString('base64')}\n`);
    });

    for (const platform of ['linux', 'darwin', 'win32']) {
      it(`reports only once that ${platform} has no player`, async () => {
        const players = open(platform, { pacat: FAILS, afplay: FAILS, powershell: FAILS });
        await until(() => silenced > 0);
        speaker.open();
        speaker.play({ notes: NOTES, manner: 'alone' });
        await until(() => players.started().length > 0);
        expect([silenced, players.started().length]).to.deep.equal([1, 1]);
      });
    }
  });
});
