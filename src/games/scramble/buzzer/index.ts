/** The buzzer, as a mode of Scramble for rooms. */
import type { BuzzerView } from '../../../../class/anagram/buzzer';
import type { Deal } from '../../../../class/anagram/deal';
import type { ScrambleEvent, ScrambleView } from '../../../../class/anagram/view';
import { withMode } from '../../../contract/added-mode';
import type { Game } from '../../../contract/game';

type Scramble = Game<Deal, ScrambleView, ScrambleEvent>;

const parts = (): typeof import('./parts') => require('./parts');

function answers(view: ScrambleView | BuzzerView): [string, boolean][] {
  return 'buzzer' in view ? view.played.map(({ word, points }) => [word, points > 0]) : [];
}

export function withBuzzer(game: Scramble): Scramble {
  const buzzer = {
    name: 'buzzer',
    summary: 'All get the same word. The quickest scores most.',
    isForRooms: true,
    takes: ['words', 'sheet', 'word-column', 'clue-column', 'language', 'count', 'difficulty'],
    parts: () => parts().buzzerParts,
  };
  return withMode(game, buzzer, { rooms: { ...game.rooms, kinds: { buzzer: 'rounds' }, answers } });
}
