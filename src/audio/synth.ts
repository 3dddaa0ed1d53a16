/** Makes samples: one channel, 16 bits, little-endian. */

export const SAMPLE_RATE = 44_100;
export const SAMPLE_BYTES = 2;

/** A pitch for a time. At 0 Hz it is a rest. */
export interface Note {
  readonly hz: number;
  readonly ms: number;
}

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

/** A square wave with rounded corners: a toy's buzz without its harshness. */
function synthesizeNote({ hz, ms }: Note): Buffer {
  const count = samplesIn(ms);
  if (hz === 0) return Buffer.alloc(count * SAMPLE_BYTES);
  const step = (2 * Math.PI * hz) / SAMPLE_RATE;
  return build(
    count,
    (index) => PEAK * ramp(Math.min(index, count - 1 - index)) * Math.tanh((EDGE_HZ / hz) * Math.sin(step * index)),
  );
}

const made = new Map<string, Buffer>();

export function synthesize(notes: readonly Note[]): Buffer {
  return Buffer.concat(
    notes.map((note) => {
      const key = `${note.hz} ${note.ms}`;
      const samples = made.get(key) ?? synthesizeNote(note);
      made.set(key, samples);
      return samples;
    }),
  );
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
