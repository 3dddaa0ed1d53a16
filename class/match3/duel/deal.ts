import type { Random } from '../../random';
import { makeDeal, openingOf, type BejeweledOptions, type Deal } from '../deal';
import { COMPUTER_NAMES, SKILLS, type Skill } from './computer';
import { offersSpecial } from './replies';

export interface DuelTerms {
  /** For each player. */
  readonly turns: number;
  /** The points that the second player begins with. */
  readonly headStart: number;
  readonly names: readonly string[];
  /** The seat that is called "you". Two at one keyboard, and a watcher, have none. */
  readonly you: number | null;
  /** It has the second seat. */
  readonly computer?: Skill;
  readonly inRoom?: boolean;
}

export interface DuelDeal extends Deal {
  readonly duel: DuelTerms;
}

const TERMS = { turns: 12, headStart: 10 };
const MOST_BOARDS_TRIED = 200;

/** A board for two, with the rules of `sprint` and no limit but the turns. */
export function dealBoardForTwo(options: BejeweledOptions, random: Random): Deal {
  for (let tried = 1; ; tried++) {
    const deal = makeDeal({ ...options, mode: 'sprint' }, random);
    // A special for the taking would hand the first player a second swap.
    if (tried === MOST_BOARDS_TRIED || !offersSpecial(openingOf(deal))) return deal;
  }
}

/** `level` is the computer's, from 1. Without one, two people play. */
export function duelOn(deal: Deal, level?: number): DuelDeal {
  const players =
    level === undefined
      ? { names: ['Player 1', 'Player 2'], you: null }
      : { names: ['You', COMPUTER_NAMES[level - 1]], you: 0, computer: SKILLS[level - 1] };
  return { ...deal, rules: { ...deal.rules, swapLimit: null }, duel: { ...TERMS, ...players } };
}
