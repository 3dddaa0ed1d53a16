/** Sound, through whichever player the system has. */
import { info } from '../log';
import { notify } from '../notices';
import { soundSystem } from './players';
import { Speaker } from './speaker';

export type { Note } from './synth';

/** A player that cannot play gives up well within this. */
const TRIAL_MS = 400;

let shared: Speaker | undefined;

/** The one speaker of the full screen. It remembers which players have failed, and says once that all have. */
export function speaker(): Speaker {
  return (shared ??= new Speaker(soundSystem().players, (command) => {
    info(`sound: ${command ? `trying ${command}` : 'no player works'}`);
    if (!command) notify('No sound. "arcade doctor" says what to install.');
  }));
}

/** Finds the player that works by giving each some silence to play. */
export async function diagnoseSound(): Promise<{ value: string; advice?: string }> {
  const { players, advice } = soundSystem();
  const working = await new Promise<string | undefined>((resolve) => {
    let trial: NodeJS.Timeout | undefined;
    const probe = new Speaker(players, (command) => {
      clearTimeout(trial);
      if (!command) return resolve(undefined);
      probe.play([{ hz: 0, ms: 50 }]);
      trial = setTimeout(() => {
        probe.close();
        resolve(command);
      }, TRIAL_MS);
    });
    probe.open();
  });
  return working ? { value: working } : { value: 'no working player', advice };
}
