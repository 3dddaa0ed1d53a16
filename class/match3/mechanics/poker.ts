/** Each swap turns a card, and five cards score as a hand. Skulls cover the least hands, one by one. */
import * as v from 'valibot';
import type { Random } from '../../random';
import type { Board } from '../board/board';
import { fruitNamed, letterOf } from '../board/gems';
import type { BejeweledEvent, EndReason } from '../events';
import type { Position } from '../rules/position';
import { HAND_SIZE, HANDS, possibleHands, prospector, rankOf, WILD, type Hand } from './poker-hands';
import { whole, type Mechanic, type MechanicState, type Step } from './mechanic';

export interface PokerRules {
  /** For each hand, from least to most: its points, and what it adds to the meter. */
  readonly points: readonly number[];
  readonly meter: readonly number[];
  /** The hands between one skull and the next. The last number repeats. */
  readonly gaps: readonly number[];
}

export interface Types {
  numbers: PokerRules;
  fields: {
    /** Fruit letters, with `?` for a wild card. */
    cards: string[];
    skulls: Hand[];
    /** How many have been made. */
    hands: number;
    /** The hands that these cards can still become. */
    possible: Hand[];
    /** The hands to go until another skull comes. */
    nextSkull: number;
    /** At 100 it removes a skull. */
    skullMeter: number;
  };
  event:
    | { type: 'card'; card: string }
    | { type: 'toss'; hand: Hand; survived: boolean }
    | { type: 'hand'; hand: Hand; cards: string[]; points: number }
    /** A skull covers a hand, or leaves it. */
    | { type: 'skull' | 'reprieve'; hand: Hand };
  ending: 'skull';
}

const RULES: PokerRules = {
  points: [250, 500, 750, 1000, 1500, 3000, 5000],
  meter: [0, 0, 0, 10, 20, 30, 50],
  gaps: [5, 4, 3, 3, 2, 2, 2, 2, 1],
};
export const FULL_METER = 100;

/** What the solver would give to avoid a toss, and to be rid of a skull. */
const WORTH = { toss: 12_000, skull: 2500 };

/** The hands still to go after `hands` until a skull comes: at least 1. */
function untilSkull({ gaps }: PokerRules, hands: number): number {
  let due = 0;
  for (let skull = 0; due <= hands; skull++) due += gaps[Math.min(skull, gaps.length - 1)];
  return due - hands;
}

function cardOf({ runs, blasts, made }: Step): string {
  // A swapped cube goes off before any other blast, and one that a blast hits does not.
  const [first] = blasts;
  if (first?.special === 'cube') return first.fruit === 0 ? WILD : letterOf(first.fruit);
  const isWild = made.some(({ special }) => special === 'cube') || runs.some(({ fruit }) => fruit !== runs[0].fruit);
  return isWild ? WILD : letterOf(runs[0].fruit);
}

const withArticle = (hand: Hand): string =>
  hand === 'two pair' ? hand : hand === 'three' || hand === 'four' ? `${hand} of a kind` : `a ${hand}`;

class Poker implements MechanicState {
  points = 0;
  ended: EndReason | null = null;
  cards = '';
  hands = 0;
  /** They always cover the least hands, so their number says which. */
  skulls = 0;
  meter = 0;
  private tosses = 0;

  /** `prospects` holds a prospector for each number of skulls, and copies share it. */
  constructor(
    private readonly rules: PokerRules,
    private readonly prospects: ((cards: string) => number)[] = [],
  ) {}

  get progress(): number {
    return this.points;
  }

  clone(): Poker {
    const copy = new Poker(this.rules, this.prospects);
    copy.points = this.points;
    copy.ended = this.ended;
    copy.cards = this.cards;
    copy.hands = this.hands;
    copy.skulls = this.skulls;
    copy.meter = this.meter;
    copy.tosses = this.tosses;
    return copy;
  }

  onStep(step: Step, _board: Board, events?: BejeweledEvent[]): void {
    if (step.step > 1) return;
    const card = cardOf(step);
    this.cards += card;
    events?.push({ type: 'card', card });
  }

  afterSwap(_position: Position, random: Random, events?: BejeweledEvent[]): void {
    if (this.cards.length < HAND_SIZE) return;
    const { rules, cards } = this;
    const rank = rankOf(cards);
    const hand = HANDS[rank];
    if (rank < this.skulls) {
      const survived = random.below(2) === 0;
      this.tosses++;
      events?.push({ type: 'toss', hand, survived });
      if (!survived) return void (this.ended = 'skull');
    }
    this.points += rules.points[rank];
    this.cards = '';
    events?.push({ type: 'hand', hand, cards: [...cards], points: rules.points[rank] });
    // With no skull to remove, the meter waits at full.
    this.meter += rules.meter[rank];
    if (this.meter >= FULL_METER && this.skulls > 0) {
      this.meter -= FULL_METER;
      this.skulls--;
      events?.push({ type: 'reprieve', hand: HANDS[this.skulls] });
    }
    this.meter = Math.min(this.meter, FULL_METER);
    if (untilSkull(rules, this.hands++) > 1 || this.skulls === HANDS.length) return;
    events?.push({ type: 'skull', hand: HANDS[this.skulls] });
    this.skulls++;
  }

  view(): Types['fields'] {
    const { cards, hands } = this;
    return {
      cards: [...cards],
      skulls: HANDS.slice(0, this.skulls),
      hands,
      possible: possibleHands(cards),
      nextSkull: untilSkull(this.rules, hands),
      skullMeter: this.meter,
    };
  }

  /** A toss counts the same however it fell, so that imagined luck hides no risk. */
  worth(): number {
    const { rules, skulls, cards } = this;
    const ofMeter = (meter: number): number => (WORTH.skull * meter) / FULL_METER;
    const prospect = (this.prospects[skulls] ??= prospector(
      rules.points.map((points, rank) => points + ofMeter(rules.meter[rank]) - (rank < skulls ? WORTH.toss : 0)),
    ));
    // Every swap that is compared turns as many cards, so each meets a fresh hand at the same time.
    const inHand = this.ended ? rules.points[rankOf(cards)] + prospect('') : prospect(cards);
    return inHand + ofMeter(this.meter) - WORTH.skull * skulls - WORTH.toss * this.tosses;
  }

  merits(_before: Board, _after: Board, events: readonly BejeweledEvent[]): string[] {
    const [card] = events.flatMap((event) => (event.type === 'card' ? event.card : []));
    const cards = this.cards + card;
    const possible = possibleHands(cards);
    const best = possible.at(-1) as Hand;
    const isSafe = HANDS.indexOf(possible[0]) >= this.skulls;
    const name = card === WILD ? 'wild' : fruitNamed(card).name;
    if (cards.length === HAND_SIZE)
      return [`makes ${withArticle(best)}${this.skulls > 0 && isSafe ? ', clear of the skulls' : ''}`];
    return [
      card === WILD && 'turns a wild card',
      cards.length > 1 && (best === 'flush' ? 'keeps the flush alive' : `keeps ${withArticle(best)} alive`),
      this.skulls > 0 && isSafe && 'puts this hand beyond the skulls',
      cards.length === 1
        ? `opens with ${name}, with more in reach`
        : this.cards.includes(card) && `turns another ${name}`,
    ].filter((merit) => merit !== false);
  }
}

export const poker: Mechanic<Types> = {
  numbers: RULES,
  stakes: 8,
  schema: () => {
    const perHand = v.pipe(v.array(whole(0)), v.length(HANDS.length));
    return v.object({
      points: perHand,
      meter: perHand,
      gaps: v.pipe(v.array(whole(1, 1000)), v.minLength(1), v.maxLength(100)),
    });
  },
  start(rules, _board, _random, view) {
    const { cards = [], hands = 0, skulls = [], skullMeter = 0, ended } = view ?? {};
    const points = view?.quest?.aim === 'poker' ? view.quest.progress : 0;
    const state = { cards: cards.join(''), hands, skulls: skulls.length, meter: skullMeter, points };
    return Object.assign(new Poker(rules), state, ended === 'skull' && { ended });
  },
};
