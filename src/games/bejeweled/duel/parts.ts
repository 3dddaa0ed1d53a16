import * as v from 'valibot';
import { skillSchema } from '../../../../class/match3/duel/computer';
import { dealBoardForTwo, duelOn, type DuelDeal } from '../../../../class/match3/duel/deal';
import { Duel, type DuelEvent, type DuelView } from '../../../../class/match3/duel/duel';
import { whole } from '../../../../class/match3/mechanics/mechanic';
import type { ModeParts } from '../../../contract/added-mode';
import type { Dealer, DealRequest } from '../../../contract/game';
import { checkDeal as checkBoard, dealer as boardDealer } from '../deal';
import { instructions, narrator, verdictOf } from './narrator';

const scene = (): typeof import('./scene') => require('./scene');

const USUAL_LEVEL = 2;

function dealer(request: DealRequest): Dealer<DuelDeal> {
  const { flags, files, sample } = request;
  const level = flags.opponent === 'human' ? undefined : Number(flags.opponent ?? USUAL_LEVEL);
  const fruits = flags.fruits as number | undefined;
  const given = files.board || sample ? boardDealer({ ...request, mode: 'sprint' }) : undefined;
  return (seed, random) => duelOn(given?.(seed, random) ?? dealBoardForTwo({ seed, fruits }, random), level);
}

function checkDeal(stored: unknown): DuelDeal {
  const terms = v.object({
    turns: whole(1, 100),
    headStart: whole(0, 100_000),
    names: v.pipe(v.array(v.pipe(v.string(), v.maxLength(100))), v.length(2)),
    you: v.nullable(whole(0, 1)),
    computer: v.optional(v.object(skillSchema())),
    inRoom: v.optional(v.boolean()),
  });
  const deal = checkBoard(stored);
  if (deal.mode !== 'sprint' || deal.rules.clock) throw new Error('its rules are not those of a duel');
  return { ...deal, ...v.parse(v.object({ duel: terms }), stored) };
}

export const duelParts: ModeParts<DuelDeal, DuelView, DuelEvent> = {
  instructions,
  dealer,
  checkDeal,
  engine: (deal) => new Duel(deal),
  narrator,
  scene: (stage) => new (scene().DuelScene)(stage),
  detail: verdictOf,
};
