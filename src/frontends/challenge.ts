import { makeCode } from '../session/race/code';
import type { LoadedGame } from '../session/loaded-game';
import type { Settings } from '../store/settings';
import { UserError } from '../user-error';

/** The answer to `challenge` in plain mode. The code has a line to itself, to be copied. */
export function challengeSentences(finished: LoadedGame, settings?: Settings): string[] {
  const name = settings?.values.name.value ?? '';
  try {
    return [
      'Send this code to a friend, who plays it with arcade race and the code.',
      makeCode(finished, name),
      ...(name ? [] : ['To put your name in your codes, run arcade config name, followed by the name.']),
    ];
  } catch (error) {
    if (error instanceof UserError) return [error.message];
    throw error;
  }
}
