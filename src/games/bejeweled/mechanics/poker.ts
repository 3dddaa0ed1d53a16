import { fruitNamed } from '../../../../class/match3/board/gems';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import { HAND_SIZE, HANDS, possibleHands, WILD } from '../../../../class/match3/mechanics/poker-hands';
import { slowing, thereAndBack } from '../../../animation/easing';
import { chime, FANFARE } from '../../../audio/chimes';
import type { Cue } from '../../../audio/synth';
import { capitalised, countOf, formatNumber, listOf } from '../../../text/format';
import { paintPoker } from './poker-panel';
import { mapSign } from '../draw/cell-art';
import { banner, floating, type Effect } from '../draw/effects';
import type { MoveAnimation } from '../move-animation';
import type { Message } from '../messages';
import type { MechanicView } from './mechanic-view';

const MS = { hand: 900, spin: 1200, landed: 600, skull: 800 };
const FLIPS = 9;
const CARD: Cue = { notes: [{ hz: 4000, toHz: 1500, ms: 60, voice: 'noise', volume: 0.25 }] };
const SPIN: Cue = { notes: chime([18, 20, 18, 20, 18, 20, 18], 150, 0.12) };
const KNELL: Cue = { notes: chime([-5, -7], 260, 0.7) };

export const cardName = (card: string): string => (card === WILD ? 'wild' : fruitNamed(card).name);

/** The coin turns over ever more slowly, and lies with its verdict up. */
function toss(survived: boolean): Effect {
  const ms = MS.spin + MS.landed;
  return {
    ms,
    draw(picture, part) {
      const flown = Math.min(1, (part * ms) / MS.spin);
      const turns = (FLIPS / 2 + 0.5) * (1 - slowing(flown) / 2 - flown / 2);
      const isSkull = (Math.round(turns) % 2 === 0) !== survived;
      const height = 3 * Math.max(0.25, Math.round(4 * Math.abs(Math.cos(Math.PI * turns))) / 4);
      const y = 4 - 1.5 * thereAndBack(flown);
      picture.draw(
        { art: isSkull ? 'mechanic/skull' : 'mechanic/coin' },
        { x: 2.5, y: y - height / 2, width: 3, height },
      );
      const label = flown < 1 ? '|/-\\'[Math.floor(turns * 2) % 4].repeat(5) : survived ? 'SAFE' : 'SKULL';
      if (flown < 1)
        picture.draw(
          { fill: 'tile', text: (cells) => cells.centered(0, label) },
          { x: 3, y: y - 0.5, width: 2, height: 1 },
        );
      else picture.write(label, { x: 4, y: 6, height: 1.25 }, survived ? 'right' : 'wrong');
    },
  };
}

function skullComes(hand: string): Effect {
  return {
    ms: MS.skull,
    draw(picture, part) {
      picture.draw(
        { art: 'mechanic/skull' },
        { x: 2.5, y: 1.5, width: 3, scale: 0.5 + slowing(Math.min(1, 4 * part)) / 2 },
      );
      picture.write(`Skull on ${hand}`, { x: 4, y: 5.2 }, 'wrong');
    },
  };
}

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  const at = shown.ms;
  if (event.type === 'card') {
    shown.sounds.push([shown.step.at + 100, CARD]);
    shown.change(shown.step.at + 100, ({ cards = [] }) => ({
      cards: [...cards, event.card],
      possible: possibleHands(cards.join('') + event.card),
    }));
  } else if (event.type === 'toss') {
    shown.effect(toss(event.survived));
    shown.sounds.push([at, SPIN], [at + MS.spin, event.survived ? FANFARE : KNELL]);
    shown.hold(MS.spin + MS.landed);
  } else if (event.type === 'hand') {
    const steps = [5, 7, 8, 10, 12, 13, 15, 17].slice(0, HANDS.indexOf(event.hand) + 2);
    shown.effect(banner(event.hand, 4, 3.5, 'title', MS.hand));
    shown.effect(floating(`+${formatNumber(event.points)}`, 4, 5.6, 'right', 1));
    shown.gain(event.points, at);
    shown.sounds.push([at, { notes: chime(steps, 70) }]);
    shown.hold(MS.hand);
  } else if (event.type === 'skull' || event.type === 'reprieve') {
    shown.effect(event.type === 'skull' ? skullComes(event.hand) : banner('Reprieve!', 4, 4, 'right', MS.skull));
    shown.sounds.push([at, event.type === 'skull' ? KNELL : FANFARE]);
    shown.change(at, () => ({ skulls: shown.after.skulls }));
    shown.hold(MS.skull);
  }
}

function messageOf(event: BejeweledEvent, view: BejeweledView): Message | undefined {
  const { cards = [], possible = [], skulls = [], swaps, hands } = view;
  if (event.type === 'skull')
    return [
      [[`A skull covers ${event.hand}. `, 'bad'], 'Make that hand, and a coin toss may end the game.'],
      [[`A skull covers ${event.hand}: avoid that hand.`, 'bad']],
    ];
  if (event.type === 'reprieve') return [[[`Good hands have lifted the skull from ${event.hand}.`, 'good']]];
  if (event.type === 'hand' && hands === 1) return ['Better hands score more, and fill the reprieve meter.'];
  if (event.type !== 'card') return undefined;
  if (cards.length === HAND_SIZE - 1 && possible.some((hand) => skulls.includes(hand)))
    return [[['Careful: the last card could make a covered hand.', 'bad']]];
  if (event.card === WILD) return [[['A wild card! ', 'good'], 'It counts as whatever is best.']];
  return swaps === 1 ? [`A card: ${cardName(event.card)}. Match more of it for a better hand.`] : undefined;
}

function describe(event: BejeweledEvent): string | undefined {
  if (event.type === 'card') return `Your card is ${cardName(event.card)}.`;
  if (event.type === 'hand') return `${capitalised(event.hand)}, for ${formatNumber(event.points)}.`;
  if (event.type === 'toss')
    return `A skull is on ${event.hand}. The coin ${event.survived ? 'spares you' : 'shows a skull'}.`;
  if (event.type === 'skull') return `A skull now covers ${event.hand}.`;
  return event.type === 'reprieve' ? `The skull leaves ${event.hand}.` : undefined;
}

function standing(
  { cards = [], skulls = [], possible = [], nextSkull = 0, skullMeter }: BejeweledView,
  isBrief: boolean,
): string {
  const held = `Cards: ${cards.map(cardName).join(', ') || 'none'}.`;
  const risks = possible.filter((hand) => skulls.includes(hand));
  if (isBrief) return cards.length >= 3 && risks.length > 0 ? `${held} Avoid ${listOf(risks)}.` : held;
  return (
    `${held} You can still make ${listOf(possible, 'or')}. Skulls: ${listOf(skulls) || 'none'}. ` +
    `The next comes in ${countOf(nextSkull, 'hand')}, and the reprieve meter is at ${skullMeter}%.`
  );
}

const SIGN = mapSign(
  'poker',
  '#282030',
  `............
   .....##.....
   ....####....
   ..########..
   .##########.
   .##########.
   ..##.##.##..
   ....####....
   ............`,
);

export const poker: MechanicView = {
  rules: () =>
    'Each swap turns a card of the fruit that it matched; two fruits at once, or making a cube, turn a wild one. ' +
    `Five cards score as a hand: ${listOf(HANDS, 'or')}, from least to most. A spectrum is five that differ. ` +
    'Skulls cover the least hands, and making one of those tosses a coin for the game. Good hands earn a reprieve.',
  lesson: 'Each match turns a card. Five of one fruit is best.',
  animate,
  paintPanel: paintPoker,
  messageOf,
  describe,
  isBrief: ({ type }) => type !== 'card',
  standing,
  wantedFruit: ({ cards = [] }) => cards,
  panelRows: 12,
  goal: {
    label: 'POKER',
    sign: SIGN,
    task: (target) => `Win ${formatNumber(target)} with poker hands`,
    unit: () => 'from hands',
  },
  facts: ({ hands = 0 }) => [['Hands', countOf(hands, 'hand')]],
  endings: { skull: 'The coin showed a skull' },
};
