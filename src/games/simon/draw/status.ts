/** What the hub and the rows under the pads say at each moment. */
import type { Line, Span } from '../../../../class/drawing/text';
import type { Color } from '../../../../class/drawing/themes';
import type { Pad, SimonEvent, SimonView } from '../../../../class/simon';
import { meter } from '../../../ui/charts';
import { capitalised } from '../../../text/format';
import { MODES } from '../deal';
import { whoseTurn } from '../narrator';

export type Miss = Extract<SimonEvent, { type: 'mistake' | 'timeout' }>;
export type Show = Extract<SimonEvent, { type: 'show' }>;

export type Phase =
  | { name: 'ready'; resumed: boolean }
  /** `seen` counts the signals so far. */
  | { name: 'watch'; show: Show; seen: number }
  | { name: 'turn' }
  | { name: 'right'; length: number }
  | { name: 'out'; color: Pad; player: number }
  | { name: 'over' }
  | { name: 'encore'; title: string; length: number; seen: number };

export interface Status {
  readonly hub: readonly [text: string, color: Color];
  readonly progress?: Line;
  /** Takes the place of the Screen's message, which is the advice for the player's turn. */
  readonly advice?: Line;
}

const METER_WIDTH = 30;
const ROOM_FOR_COUNT = 12;

/** A dot for each press, as far as they fit, and the count in figures. */
function dots(done: number, total: number, width: number, color: 'accent' | 'good' | 'muted'): Line {
  const room = width - ROOM_FOR_COUNT;
  const gap = total * 2 <= room ? ' ' : '';
  const count: Span = [` ${done} of ${total}`, 'muted'];
  if (total > room) return [...meter(done / total, room, color), count];
  return [[`●${gap}`.repeat(done), color], [`○${gap}`.repeat(total - done), 'line'], count];
}

export function adviceFor({ mode, level, adding }: SimonView): string {
  if (adding) return 'Right! Now add a colour of your own.';
  if (mode === 'add') return 'Repeat the sequence, then add a colour.';
  if (mode === 'knockout') return 'Everyone plays: press only your own pads.';
  if (mode === 'reverse' && level > 1) return 'Backwards: the last colour first.';
  if (mode === 'latest' && level > 1) return 'All of it, from the first colour.';
  return level === 1 ? 'Press the pad that lit.' : '';
}

function endingHub({ winner }: SimonView, won: boolean, miss: Miss | undefined): Status['hub'] {
  if (won) return [winner ? `Player ${winner} wins!` : 'Simon is beaten!', 'good'];
  return miss ? [miss.type === 'timeout' ? 'Too slow!' : 'Wrong!', 'bad'] : ['Given up', 'muted'];
}

export function statusOf(
  phase: Phase,
  view: SimonView,
  { width, pressMs, won, miss }: { width: number; pressMs: number | null; won: boolean; miss?: Miss },
): Status {
  switch (phase.name) {
    case 'ready':
      return {
        hub: [phase.resumed ? 'Paused' : 'Ready?', 'strong'],
        progress: [[`Press any key to ${phase.resumed ? 'continue' : 'start'}`, 'accent']],
        advice: phase.resumed
          ? 'Simon will repeat it, so this game counts as assisted.'
          : MODES.find(({ name }) => name === view.mode)?.summary,
      };
    case 'watch': {
      const { colors, level } = phase.show;
      return {
        hub: ['Watch', 'info'],
        progress: dots(0, level, width, 'muted'),
        advice: colors.length < level ? 'Only the new colour is shown.' : '',
      };
    }
    case 'turn':
      return {
        hub: [whoseTurn(view), 'accent'],
        progress: dots(view.entered, view.level, width, view.adding ? 'good' : 'accent'),
        advice:
          view.timeLeft !== null && pressMs
            ? meter(view.timeLeft / pressMs, METER_WIDTH, view.timeLeft <= 1000 ? 'bad' : 'info')
            : undefined,
      };
    case 'right':
      return { hub: ['Right!', 'good'], progress: dots(phase.length, phase.length, width, 'good'), advice: '' };
    case 'out':
      return {
        hub: ['Wrong!', 'bad'],
        progress: [[`Player ${phase.player} loses ${phase.color}.`, 'strong']],
        advice: won ? '' : 'A new sequence starts without it.',
      };
    case 'over':
      return { hub: endingHub(view, won, miss) };
    case 'encore':
      return {
        hub: [
          phase.length > 0 ? `${capitalised(phase.title)}: ${phase.seen} of ${phase.length}` : `No ${phase.title} yet`,
          'info',
        ],
      };
  }
}
