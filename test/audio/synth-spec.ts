import { expect } from 'chai';
import { PADS } from '../../class/simon';
import { tone, victoryTune, WRONG } from '../../src/games/simon/sounds';
import { Feed } from '../../src/audio/feed';
import { lengthInMs, synthesize, toWav } from '../../src/audio/synth';
import { notesIn, samplesOf, steepestStep, until } from '../support/sound-capture';

const REST = { hz: 0, ms: 5 };
/** The waves' own steepest slope is just under this, and a click is up to 8,000. */
const SMOOTH = 1100;

const heard = (notes) => notesIn(synthesize([...notes, REST]));

describe("Simon's tones", () => {
  it('have the pitches of the toy', () => {
    expect(PADS.map((pad) => heard([tone(pad, 220)])[0].hz)).to.deep.equal([415, 310, 252, 209]);
  });

  it('include a wrong tone of 42 Hz for a second and a half', () => {
    const [{ hz, ms }] = heard([WRONG]);
    expect([hz, Math.round(ms / 10)]).to.deep.equal([42, 150]);
  });

  it('include a victory tune of six short beeps', () => {
    expect(heard(victoryTune('red')).map(({ hz }) => hz)).to.deep.equal(new Array(6).fill(310));
  });

  it('swell from silence and die away to it, with no click', () => {
    for (const note of [WRONG, ...PADS.flatMap((pad) => [70, 220, 320, 420].map((ms) => tone(pad, ms)))]) {
      const bytes = synthesize([note]);
      const samples = samplesOf(bytes);
      expect(Math.max(...[...samples.slice(0, 10), ...samples.slice(-10)].map(Math.abs))).to.be.below(100);
      expect(steepestStep(bytes)).to.be.below(SMOOTH);
    }
  });

  it('can be wrapped as a WAV file', () => {
    expect(toWav(Buffer.from([1, 2, 3, 4])).toString('hex')).to.equal(
      '52494646 28000000 57415645 666d7420 10000000 0100 0100 44ac0000 88580100 0200 1000 64617461 04000000 01020304'.replaceAll(
        ' ',
        '',
      ),
    );
  });
});

describe('mixing', () => {
  const peakOf = (bytes) => samplesOf(bytes).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

  it('sounds notes together, and keeps any number of them under half of full scale', () => {
    const bell = { hz: 440, ms: 100, at: 0, voice: 'bell', volume: 0.3 };
    expect(peakOf(synthesize([bell, bell]))).to.equal(2 * peakOf(synthesize([bell])));
    expect(lengthInMs(synthesize([bell, { ...bell, at: 50 }]))).to.equal(150);
    expect(peakOf(synthesize(new Array(40).fill(bell)))).to.be.within(0x2000, 0x4000);
  });
});

describe('the sound feed', () => {
  let written, feed;
  beforeEach(() => {
    written = Buffer.alloc(0);
    feed = new Feed((samples) => (written = Buffer.concat([written, samples])));
  });
  afterEach(() => feed.stop());

  it('starts a sound at once, but hands over no more than 20 ms of it', () => {
    feed.play(synthesize([tone('red', 220)]), 'alone');
    expect(lengthInMs(written)).to.equal(20);
  });

  it('hands over the whole of a sound that nothing will interrupt', () => {
    feed.play(synthesize([tone('red', 420)]), 'whole');
    expect(Math.round(notesIn(written)[0].ms / 10)).to.equal(42);
  });

  it('lets quick presses replace each other, with no queue and no click', async () => {
    const sounds = PADS.map((pad) => synthesize([tone(pad, 220)]));
    const startedAt = performance.now();
    for (const samples of sounds) feed.play(samples, 'alone');
    const took = performance.now() - startedAt;
    const lastBegins = await until(() => written.indexOf(sounds[3]) + 1);
    expect(lengthInMs(written.subarray(0, lastBegins))).to.be.below(30 + took);
    expect(steepestStep(written)).to.be.below(SMOOTH);
  });
});
