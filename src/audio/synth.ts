/** Makes samples: one channel, 16 bits, little-endian. */
import type { Cue, Manner, Note } from './cue';

export type { Cue, Manner, Note };

export const SAMPLE_RATE = 44_100;
export const SAMPLE_BYTES = 2;

/** Too short to matter, but long enough for a player to take as a sound. */
export const SILENCE: readonly Note[] = [{ hz: 0, ms: 20 }];

const PEAK = 0.25 * 0x7fff;
/** A wave that starts or stops in mid-air clicks, so each note swells and dies away over this long. */
const RAMP_MS = 4;
/** How sharp the corners of the wave are. Low notes come out squarest, and small speakers play only their overtones. */
const EDGE_HZ = 900;

export function samplesIn(ms: number): number {
  return Math.round((ms * SAMPLE_RATE) / 1000);
}

export function lengthInMs(samples: Buffer): number {
  return (samples.length / SAMPLE_BYTES / SAMPLE_RATE) * 1000;
}

/** From 0 at the very edge of a note to 1 inside it. */
function ramp(samplesFromEdge: number): number {
  const length = samplesIn(RAMP_MS);
  return samplesFromEdge >= length ? 1 : (1 - Math.cos((Math.PI * samplesFromEdge) / length)) / 2;
}

function build(count: number, sampleAt: (index: number) => number): Buffer {
  const samples = Buffer.alloc(count * SAMPLE_BYTES);
  const view = new DataView(samples.buffer, samples.byteOffset);
  for (let index = 0; index < count; index++) view.setInt16(index * SAMPLE_BYTES, sampleAt(index), true);
  return samples;
}

/** Makes one sample from the wave's phase, the pitch, and the part of the note that has gone. */
type Voice = (phase: number, hz: number, part: number) => number;

const VOICES = {
  /** A square wave with rounded corners: a toy's buzz without its harshness. */
  buzzer: (): Voice => (phase, hz) => Math.tanh((EDGE_HZ / hz) * Math.sin(phase)),
  /** Glass: a pure tone whose overtone dies first. */
  bell: (): Voice => (phase, _hz, part) =>
    (1 - part) ** 3 * (0.8 * Math.sin(phase) + 0.2 * (1 - part) ** 4 * Math.sin(3 * phase)),
  /** Wood: struck, and gone almost at once. */
  knock: (): Voice => (phase, _hz, part) => (1 - part) ** 5 * Math.sin(phase + 0.8 * (1 - part) * Math.sin(2 * phase)),
  noise(): Voice {
    let [seed, level] = [1, 0];
    return (_phase, hz, part) => {
      const follow = Math.min(1, (2 * Math.PI * hz) / SAMPLE_RATE);
      seed = Math.imul(seed, 1_664_525) + 1_013_904_223;
      level += follow * ((seed | 0) / 2 ** 31 - level);
      return (1 - part) ** 2 * Math.tanh(level / Math.sqrt(follow));
    };
  },
};

function synthesizeNote({ hz, ms, voice = 'buzzer', toHz = hz, volume = 1 }: Note): Buffer {
  const count = samplesIn(ms);
  if (hz === 0) return Buffer.alloc(count * SAMPLE_BYTES);
  const sampleOf = VOICES[voice]();
  let phase = 0;
  return build(count, (index) => {
    const pitch = hz + ((toHz - hz) * index) / count;
    const sample = sampleOf(phase, pitch, index / count);
    phase += (2 * Math.PI * pitch) / SAMPLE_RATE;
    return PEAK * volume * ramp(Math.min(index, count - 1 - index)) * sample;
  });
}

const made = new Map<string, Buffer>();

export function synthesize(notes: readonly Note[]): Buffer {
  let end = 0;
  return mix(
    notes.map((note) => {
      const key = [note.hz, note.ms, note.voice, note.toHz, note.volume].join();
      const samples = made.get(key) ?? synthesizeNote(note);
      const start = note.at === undefined ? end : samplesIn(note.at);
      made.set(key, samples);
      end = start + samples.length / SAMPLE_BYTES;
      return [samples, start];
    }),
  );
}

/** Adds sounds together, each from its own sample on. However many there are, the sum is eased under twice one's peak. */
export function mix(sounds: readonly (readonly [samples: Buffer, start: number])[]): Buffer {
  const sum = new Int32Array(
    sounds.reduce((most, [{ length }, start]) => Math.max(most, start + length / SAMPLE_BYTES), 0),
  );
  for (const [samples, start] of sounds) {
    const view = new DataView(samples.buffer, samples.byteOffset, samples.length);
    for (let at = 0; at < samples.length / SAMPLE_BYTES; at++)
      sum[start + at] += view.getInt16(at * SAMPLE_BYTES, true);
  }
  return build(sum.length, (index) => {
    const over = Math.abs(sum[index]) - PEAK;
    return over <= 0 ? sum[index] : Math.sign(sum[index]) * PEAK * (1 + Math.tanh(over / PEAK));
  });
}

/** The start of `samples`, dying away: what to play in their place when they are cut short. */
export function fadeOut(samples: Buffer): Buffer {
  const count = Math.min(samplesIn(RAMP_MS), samples.length / SAMPLE_BYTES);
  return build(count, (index) => samples.readInt16LE(index * SAMPLE_BYTES) * (1 - ramp(index)));
}

export function toWav(samples: Buffer): Buffer {
  const header = Buffer.alloc(44);
  header.write('RIFF', 0);
  header.writeUInt32LE(header.length - 8 + samples.length, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16); // The length of the format, which follows.
  header.writeUInt16LE(1, 20); // Plain PCM.
  header.writeUInt16LE(1, 22); // One channel.
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * SAMPLE_BYTES, 28);
  header.writeUInt16LE(SAMPLE_BYTES, 32);
  header.writeUInt16LE(8 * SAMPLE_BYTES, 34);
  header.write('data', 36);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}
