/**
 * The delay from a light to its tone: from when the light's bytes leave the pseudo-terminal to when the tone comes out
 * of a PulseAudio null sink, through the real pacat. The recorder's own few milliseconds count against the game.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_OVER, keysFor, otherThan, spawnSimon } from '../../test/support/simon-play';
import { installed, notesIn, pulseCapture } from '../../test/support/sound-capture';
import { median } from './probe';

const GAMES = 4;
const PRESS_EVERY_MS = 120;

type Delays = Record<'first' | 'playback' | 'presses', number[]>;

/** Plays the sample game, whose first four colours differ, so that each light is a change on the screen. */
async function playOnce(capture: Awaited<ReturnType<typeof pulseCapture>>, delays: Delays): Promise<void> {
  const from = capture.heard().length;
  const game = await spawnSimon([], { env: { ...capture.env, SAMPLE_DATA: '1' } });
  game.send(' ');
  for (let level = 1; level <= 3; level++) {
    for (const color of await game.watch()) {
      await sleep(PRESS_EVERY_MS);
      game.send(keysFor([color]));
    }
  }
  const [due] = await game.watch();
  await sleep(PRESS_EVERY_MS);
  const notes = notesIn(capture.heard().subarray(from));
  const lights = game.story.filter(({ lit }) => lit);
  game.send(keysFor([otherThan(due)]));
  await game.waitFor(GAME_OVER);
  await game.close();
  await sleep(100);

  lights.forEach(({ hub, at }, index) => {
    // A tone that breaks up on a busy machine counts as two notes, so each light takes the one that is nearest.
    const gaps = notes.map(({ byte }) => capture.timeOf(from + byte) - at);
    const delay = gaps.reduce((best, gap) => (Math.abs(gap) < Math.abs(best) ? gap : best), Infinity);
    delays[index === 0 ? 'first' : hub === 'Watch' ? 'playback' : 'presses'].push(delay);
  });
}

function summarise(delays: number[]): string {
  return `${Math.round(median(delays))} ms (worst of ${delays.length}: ${Math.round(Math.max(...delays))} ms)`;
}

export async function measure(): Promise<[label: string, figure: string][]> {
  if (!['pulseaudio', 'pacat', 'parec'].every(installed))
    return [['Simon: light to tone', 'not measured: needs pulseaudio and pulseaudio-utils']];
  const capture = await pulseCapture();
  const delays: Delays = { first: [], playback: [], presses: [] };
  try {
    for (let game = 0; game < GAMES; game++) await playOnce(capture, delays);
  } finally {
    await capture.stop();
  }
  return [
    ['Simon: light to tone, the first of a run', summarise(delays.first)],
    ['Simon: light to tone, in playback', summarise(delays.playback)],
    [`Simon: light to tone, presses ${PRESS_EVERY_MS} ms apart`, summarise(delays.presses)],
  ];
}
