import type { Random } from '../../random';
import { makeDeal, openingOf, type BejeweledOptions, type Deal } from '../deal';
import { Cascade } from '../rules/cascade';
import { SKILLS, type Skill } from './computer';

export interface DuelTerms {
  /** For each player. */
  readonly turns: number;
  /** The points that the second player begins with. */
  readonly headStart: number;
  readonly names: readonly string[];
  /** The seat that is called "you". Two at one keyboard, and a watcher, have none. */
  readonly you: number | null;
  /** It has the second seat. */
  readonly computer?: Skill & { readonly level: number };
  readonly inRoom?: boolean;
}

export interface DuelDeal extends Deal {
  readonly duel: DuelTerms;
}

export const COMPUTER_NAMES = ['Pip', 'Clementine', 'Basil', 'Morello', 'Old Quince'];
const TERMS = { turns: 12, headStart: 10 };
const MOST_BOARDS_TRIED = 200;

/** Whether no first swap is sure to make a special, which would hand the first player a second swap. */
function isQuiet(deal: Deal): boolean {
  const { board, legal, rules } = openingOf(deal);
  const cascade = new Cascade(rules);
  return legal.list().every((swap) => (cascade.play(board.clone(), swap), cascade.specialsMade === 0));
}

/** A board for two, with the rules of `sprint` and no limit but the turns. */
export function dealBoardForTwo(options: BejeweledOptions, random: Random): Deal {
  for (let tried = 1; ; tried++) {
    const deal = makeDeal({ ...options, mode: 'sprint' }, random);
    if (tried === MOST_BOARDS_TRIED || isQuiet(deal)) return deal;
  }
}

/** `level` is the computer's, from 1. Without one, two people play. */
export function duelOn(deal: Deal, level?: number): DuelDeal {
  const players =
    level === undefined
      ? { names: ['Player 1', 'Player 2'], you: null }
      : { names: ['You', COMPUTER_NAMES[level - 1]], you: 0, computer: { level, ...SKILLS[level - 1] } };
  return { ...deal, rules: { ...deal.rules, swapLimit: null }, duel: { ...TERMS, ...players } };
}
