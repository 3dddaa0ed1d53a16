/** The duel in sentences. */
import type { DuelDeal } from '../../../../class/match3/duel/deal';
import type { DuelEvent, DuelView, PlayedEvent } from '../../../../class/match3/duel/duel';
import type { Narrator } from '../../../contract/narrator';
import { countOf, formatNumber } from '../../../text/format';
import { offerOf } from '../brief';
import { describeBoard, narrator as alone } from '../narrator';

export const nameOf = ({ duel }: DuelView, seat: number): string => (seat === duel.you ? 'You' : duel.names[seat]);

export function whoseTurn(view: DuelView, turn = view.turn): string {
  return turn === view.duel.you ? 'Your turn' : `${nameOf(view, turn)}'s turn`;
}

export function describePlayed({ seat, swap, points, again }: PlayedEvent, view: DuelView): string {
  const name = nameOf(view, seat);
  if (!swap) return `${name} lost a turn.`;
  return `${name} swapped ${swap.join(' ')} for ${formatNumber(points)}${again ? ', and earned another swap' : ''}.`;
}

export function verdictOf(view: DuelView): string {
  const { winner } = view.duel;
  if (winner === null) return 'A draw';
  if (view.ended === 'resigned') return `${nameOf(view, 1 - winner)} gave up`;
  return `${nameOf(view, winner)} won by ${formatNumber(Math.abs(view.scores[0] - view.scores[1]))}`;
}

const describeScores = (view: DuelView): string =>
  `${view.scores.map((score, seat) => `${nameOf(view, seat)} ${formatNumber(score)}`).join(', ')}.`;

const describeStanding = (view: DuelView): string =>
  `${describeScores(view)} ${whoseTurn(view)}, with ${countOf(view.turnsLeft[view.turn], 'turn')} left.`;

const describeView = (view: DuelView): string => [...describeBoard(view), describeStanding(view)].join('\n');

function describeEvent(event: DuelEvent, view: DuelView): string | undefined {
  if (event.type === 'played') return describePlayed(event, view);
  return event.type === 'shuffle' ? alone.event(event, view) : undefined;
}

export const narrator: Narrator<DuelView, DuelEvent> = {
  event: describeEvent,
  view: describeView,
  brief(events, view) {
    const isOwnTurn = view.turn === (view.duel.you ?? view.turn);
    const sentences = events.map((event) => describeEvent(event, view));
    if (view.ended === null) sentences.push(describeStanding(view));
    if (view.ended === null && isOwnTurn) sentences.push(offerOf(view));
    return sentences.filter(Boolean).join(' ');
  },
  parse(line, view, ...rest) {
    const word = line.trim().toLowerCase();
    if (word === 'score' || word === 'status') return describeStanding(view);
    return word === 'board' || word === 'look' ? describeView(view) : alone.parse?.(line, view, ...rest);
  },
  ending: (view) => [`${verdictOf(view)}. ${describeScores(view)}`],
};

export function instructions({ duel }: DuelDeal, plain: boolean): string[] {
  const start = duel.headStart > 0 ? ` The second player begins with ${duel.headStart} points.` : '';
  return [
    `Swap two neighbours to line up three or more of a fruit. Two players share the board, with ${countOf(duel.turns, 'turn')} each, and the higher total wins.${start}`,
    'Four or more in a line, an L or a T make a special, and earn another swap. The special stays on the board for whoever reaches it, so mind what you leave.',
    plain
      ? 'Columns are letters and rows are numbers: a1 is top left. To swap, type two cells, such as b2 b3. Type options for every swap, or board, row 3 or specials to look around.'
      : 'Space holds a gem and an arrow swaps it; w a s d swap at once; or click two, or drag.',
  ];
}
