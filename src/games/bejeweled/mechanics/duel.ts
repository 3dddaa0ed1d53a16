import type { Canvas } from '../../../../class/drawing/canvas';
import { swapNamed } from '../../../../class/match3/board/cells';
import { COMPUTER_NAMES } from '../../../../class/match3/duel/computer';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import type { RivalsSwap } from '../../../../class/match3/mechanics/duel';
import type { Rules } from '../../../../class/match3/rules/rules';
import { formatNumber } from '../../../text/format';
import { meter } from '../../../ui/charts';
import { animateEvent } from '../animate-events';
import { drawPointer } from '../draw/board';
import { CARD, paintCard, POINTING_MS, SEAT_COLORS } from '../duel/card';
import { rehearse } from '../duel/rehearsal';
import type { Message } from '../messages';
import type { MoveAnimation } from '../move-animation';
import type { MechanicView } from './mechanic-view';

type Reply = Extract<BejeweledEvent, { type: 'reply' }>;

const AGAIN = 'A special earns another swap.';

const rivalUnder = ({ duel }: Rules): string => COMPUTER_NAMES[(duel?.level ?? 1) - 1];
const rivalsScore = ({ scores }: BejeweledView): string => formatNumber(scores?.[1] ?? 0);

function paintPanel(canvas: Canvas, view: BejeweledView): void {
  const { rival, scores = [], turn } = view;
  if (!rival) return;
  const inside = paintCard(canvas.region(0, canvas.height > CARD.height ? 1 : 0), rival.name, 1, turn === 1);
  inside.text(1, 0, rivalsScore(view), 'strong');
  if (view.ended === null)
    inside.rightAligned(0, turn === 1 ? [['playing ', SEAT_COLORS[1]]] : [['waiting ', 'muted']]);
  inside.text(1, 1, meter(scores[1] / rival.target, inside.width - 2, SEAT_COLORS[1]));
}

function addPoints(shown: MoveAnimation, at: number, seat: number, points: number): void {
  shown.change(at, ({ scores = [], quest }) => ({
    scores: scores.map((score, index) => (index === seat ? score + points : score)),
    quest: quest && seat === 0 ? { ...quest, progress: Math.min(quest.target, scores[0] + points) } : quest,
  }));
}

function animateSwap({ swap, steps }: RivalsSwap, shown: MoveAnimation): void {
  const pointer = { swap: swapNamed(swap), kind: 'good' } as const;
  shown.effect({ ms: POINTING_MS.computer, draw: (picture) => drawPointer(picture, pointer) });
  shown.hold(POINTING_MS.computer);
  const playersGains = shown.gains.length;
  for (const event of [{ type: 'swap', from: swap[0], to: swap[1] } as const, ...steps]) animateEvent(shown, event);
  for (const { at, points } of shown.gains.splice(playersGains)) addPoints(shown, at, 1, points);
}

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  if (event.type === 'clear') addPoints(shown, shown.ms, 0, event.points);
  if (event.type !== 'reply') return;
  shown.change(shown.ms, () => ({ turn: 1 }));
  for (const swap of event.swaps) animateSwap(swap, shown);
  shown.playersTurnAt = shown.ms;
}

function describeReply({ name, swaps }: Reply): string {
  const told = swaps.map(({ swap, points }) => `${swap.join(' ')} for ${formatNumber(points)}`);
  return `${name} swapped ${told.join(', then ')}.`;
}

function messageOf(event: BejeweledEvent): Message | undefined {
  if (event.type === 'again') return [[[AGAIN, 'good']]];
  if (event.type !== 'reply') return undefined;
  const total = formatNumber(event.swaps.reduce((sum, { points }) => sum + points, 0));
  return [describeReply(event), `${event.name} scored ${total}.`].map((text) => [[text, SEAT_COLORS[1]]]);
}

export const duel: MechanicView = {
  rules: (rules) =>
    `${rivalUnder(rules)} shares the board, and swaps after you. A swap that makes a special at once earns another, which is not counted. ` +
    'The special stays for whoever reaches it, so mind what you leave.',
  lesson: 'You take turns. A special earns another swap.',
  goal: {
    label: 'YOU',
    task: (target, rules) => `Beat ${rivalUnder(rules)} to ${formatNumber(target)} points`,
    unit: () => 'points',
  },
  begin: (host, deal) => rehearse(host, deal, deal.rules.duel),
  paintPanel,
  panelRows: CARD.height,
  animate,
  messageOf,
  describe: (event) => (event.type === 'reply' ? describeReply(event) : event.type === 'again' ? AGAIN : undefined),
  isBrief: () => true,
  standing: (view) => `${view.rival?.name} has ${rivalsScore(view)}.`,
  facts: (view) => [[view.rival?.name ?? '', rivalsScore(view)]],
  endings: { outscored: 'Your rival got there first' },
  effectOf: ({ type }) => (type === 'again' ? 'for another swap' : undefined),
};
