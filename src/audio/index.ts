/** Sound, through whichever player the system has. */
import { atExit } from '../../class/terminal/shutdown';

import { soundSystem, type Player } from './players';
import { Speaker } from './speaker';
import { SILENCE, synthesize } from './synth';

/** A player that takes longer than this over a moment of silence is stuck. */
const TRIAL_MS = 3000;

let shared: Speaker | undefined;

/** The one speaker of the full screen. It remembers which players have failed. */
export function speaker(): Speaker {
  return (shared ??= new Speaker(soundSystem().players));
}

function works(player: Player): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (verdict: boolean): void => {
      clearTimeout(trial);
      forgetExit();
      output.close();
      resolve(verdict);
    };
    const output = player.open(() => settle(false));
    const forgetExit = atExit(() => output.close());
    const trial = setTimeout(() => settle(false), TRIAL_MS);
    output.play(synthesize(SILENCE), 'whole');
    output.finish(() => settle(true));
  });
}

/** Finds the player that works, by giving each some silence to play. */
export async function diagnoseSound(): Promise<{ value: string; advice?: string }> {
  const { players, advice } = soundSystem();
  for (const player of players) if (await works(player)) return { value: player.command };
  return { value: 'no working player', advice };
}
