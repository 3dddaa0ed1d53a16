/** Real sound players and stand-ins, each in a scratch folder of its own, and a way to hear what they were given. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from './command';

const RATE = 44_100;
const AUDIBLE = 200;
/** A wave is near zero for an instant in each cycle, and for longer than this only between notes. */
const SHORTEST_REST = RATE / 2000;

export function installed(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** A PATH that holds only these programs: `true` for the real one, or else the text of a shell script. */
export function pathWith(programs) {
  const folder = scratchFolder();
  for (const [name, script] of Object.entries({ sh: true, stty: true, cat: true, sleep: true, ...programs })) {
    if (script === true) symlinkSync(installed(name), join(folder, name));
    else writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return folder;
}

/** Waits for something that is not on a screen. */
export async function until(check, what = check.toString()) {
  for (let tries = 0; tries < 2000; tries++) {
    const found = check();
    if (found) return found;
    await sleep(10);
  }
  throw new Error(`Never saw ${what}`);
}

export function contentOf(path) {
  return existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
}

export function samplesOf(bytes) {
  return Array.from({ length: bytes.length >> 1 }, (_, index) => bytes.readInt16LE(2 * index));
}

/** The largest step from one sample to the next. A click is a large one. */
export function steepestStep(bytes) {
  const samples = [0, ...samplesOf(bytes), 0];
  return samples.reduce((most, sample, index) => Math.max(most, Math.abs(sample - (samples[index - 1] ?? 0))), 0);
}

/** The median cycle gives the pitch, so that a dropout in the capture does not change it. */
function pitchOf(samples) {
  const rises = samples.flatMap((sample, index) =>
    samples[index - 1] < 0 && sample >= 0 ? [index - sample / (sample - samples[index - 1])] : [],
  );
  const cycles = rises.slice(1).map((rise, index) => rise - rises[index]);
  return Math.round(RATE / cycles.sort((a, b) => a - b)[cycles.length >> 1]);
}

/** Each stretch of sound that has ended: its first byte, length and pitch. */
export function notesIn(bytes) {
  const samples = samplesOf(bytes);
  const notes = [];
  let [first, last] = [-1, -1];
  samples.forEach((sample, index) => {
    if (Math.abs(sample) >= AUDIBLE) [first, last] = [first < 0 ? index : first, index];
    else if (first >= 0 && index - last > SHORTEST_REST) {
      notes.push({ byte: 2 * first, ms: ((last - first) / RATE) * 1000, hz: pitchOf(samples.slice(first, last)) });
      first = -1;
    }
  });
  return notes.filter(({ ms }) => ms > 10);
}

/** The real aplay, with ALSA's file plugin for a sound card. */
export function alsaCapture() {
  const folder = scratchFolder();
  const [config, capture] = ['asound.conf', 'capture.raw'].map((name) => join(folder, name));
  writeFileSync(config, `pcm.!default { type file slave.pcm { type null } file "${capture}" format raw }\n`);
  return {
    env: { ARCADE_SOUND: 'on', PATH: pathWith({ aplay: true }), ALSA_CONFIG_PATH: config },
    heard: () => contentOf(capture),
  };
}

/** The real pacat, with a PulseAudio server on a private socket whose null sink is recorded as it plays. */
export async function pulseCapture() {
  const folder = scratchFolder();
  const socket = join(folder, 'socket');
  const env = { HOME: folder, XDG_RUNTIME_DIR: folder, PULSE_SERVER: `unix:${socket}` };
  const format = ['format=s16le', `rate=${RATE}`, 'channels=1'];
  const server = spawn(
    installed('pulseaudio'),
    [
      ...['-n', '--daemonize=no', '--use-pid-file=no', '--realtime=no', '--high-priority=no', '--exit-idle-time=20'],
      `--load=module-null-sink sink_name=capture norewinds=1 ${format.join(' ')}`,
      `--load=module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
    ],
    { env: { ...env, DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(folder, 'no-bus')}` }, stdio: 'ignore' },
  );
  await until(() => existsSync(socket));
  const flags = ['--raw', '--device=capture.monitor', '--latency-msec=5', ...format.map((flag) => `--${flag}`)];
  const recorder = spawn(installed('parec'), flags, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const chunks = [];
  recorder.stdout.on('data', (bytes) => chunks.push({ bytes, at: performance.now() }));
  await once(recorder.stdout, 'data');
  return {
    env: { ...env, ARCADE_SOUND: 'on', PATH: pathWith({ pacat: true }) },
    heard: () => Buffer.concat(chunks.map(({ bytes }) => bytes)),
    /** When the piece of the recording that holds this byte arrived. */
    timeOf(byte) {
      let end = 0;
      return chunks.find(({ bytes }) => (end += bytes.length) > byte).at;
    },
    async stop() {
      const running = [recorder, server].filter((child) => child.kill('SIGKILL'));
      await Promise.all(running.map((child) => once(child, 'exit')));
    },
  };
}
