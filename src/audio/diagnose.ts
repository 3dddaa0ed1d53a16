/** Finds out which of the system's players works, for `arcade doctor`. */
import type { Terminal } from '../../class/terminal/terminal';
import type { SoundPlayer, SoundSystem } from './players';
import { SILENCE, synthesize } from './synth';

/** A player that takes longer than this over a moment of silence is stuck. */
const TRIAL_MS = 3000;

function works(player: SoundPlayer, terminal: Terminal): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (verdict: boolean): void => {
      clearTimeout(trial);
      forgetExit();
      output.close();
      resolve(verdict);
    };
    const output = player.open(() => settle(false));
    const forgetExit = terminal.atExit(() => output.close());
    const trial = setTimeout(() => settle(false), TRIAL_MS);
    output.play(synthesize(SILENCE), 'whole');
    output.finish(() => settle(true));
  });
}

/** Finds the player that works, by giving each some silence to play. */
export async function diagnoseSound(
  { players, advice }: SoundSystem,
  terminal: Terminal,
): Promise<{ value: string; advice?: string }> {
  for (const player of players) if (await works(player, terminal)) return { value: player.command };
  return { value: 'no working player', advice };
}
