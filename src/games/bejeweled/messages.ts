/** What the full screen says: after a move, and at the end. */
import type { Line } from '../../../class/drawing/text';
import type { Special } from '../../../class/match3/board/gems';
import type { BejeweledEvent, BejeweledView } from '../../../class/match3/events';
import type { Ending } from '../../contract/scene';
import { countOf, formatNumber } from '../../text/format';
import { askMechanics } from './mechanics';
import type { BejeweledStage } from './modes';
import { endHeadline, factsOf, hintSentence, STUCK } from './sentences';

/** A message, and perhaps a shorter one for a narrow window. */
export type Message = readonly Line[];

const USES: Record<Special, string> = {
  flame: 'Match it to clear all around it.',
  star: 'Match it to clear its row and column.',
  cube: 'Swap it to clear all of one fruit.',
  supernova: 'Match it to clear a wide cross.',
};

function messageOf(event: BejeweledEvent): Message | undefined {
  switch (event.type) {
    case 'clear': {
      const special = event.made[0]?.special;
      if (special) return [[[`You made a ${special}! `, 'good'], USES[special]], [[`You made a ${special}!`, 'good']]];
      return event.blasts.length > 1 ? [[[`A chain of ${event.blasts.length} blasts!`, 'fire']]] : undefined;
    }
    case 'level':
      return [[[`Level ${event.level}: points are now multiplied by ${event.level}.`, 'accent']]];
    case 'shuffle':
      return [[['No swap was left, so the gems are shuffled.', 'accent']]];
    case 'hint':
      return event.swap
        ? [hintSentence(event), `${event.swap.join(' ')} ${event.reason}.`]
        : [[[hintSentence(event), 'bad']], [['This can no longer be won. Undo or restart.', 'bad']]];
    case 'finale':
      return [[['Won! The specials that are left go off.', 'good']]];
    case 'undo':
      return ['Swap taken back.'];
    case 'restart':
      return ['Back at the start.'];
    case 'stuck':
      return [STUCK];
    default:
      return undefined;
  }
}

/** The last thing worth saying of a move, and the event that it is about. */
export function messageFor(
  events: readonly BejeweledEvent[],
  view: BejeweledView,
): { message: Message; about?: BejeweledEvent } {
  const told = events.map((about) => ({
    about,
    message: askMechanics(view, (mechanic) => mechanic.messageOf?.(about, view)) ?? messageOf(about) ?? [],
  }));
  return told.findLast(({ message }) => message.length > 0) ?? { message: [] };
}

export function endingOf(stage: BejeweledStage): Ending {
  const view = stage.view();
  const { level, swaps, longestCombo, bestMove } = view;
  const facts = factsOf(view);
  if (level !== null) facts.push(['Level', `${level}`]);
  facts.push(
    ['Swaps', formatNumber(swaps)],
    ['Longest combo', longestCombo > 1 ? `×${longestCombo}` : 'none'],
    ['Best move', countOf(bestMove, 'point')],
  );
  return { headline: endHeadline(view), facts };
}
