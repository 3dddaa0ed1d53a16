import * as v from 'valibot';
import { completeDeal, PADS, SKILL_GOALS, type Pad, type SimonDeal, type SimonMode } from '../../../class/simon';
import type { GameOption } from '../../contract/flags';
import type { Dealer, DealRequest, Mode } from '../../contract/game';
import { UserError } from '../../user-error';

export const MODES: readonly (Mode & { name: SimonMode })[] = [
  { name: 'classic', summary: 'Repeat the sequence. It grows by one each round.', inPlain: 'easier' },
  { name: 'latest', summary: 'Only the new colour is shown. Remember the rest.', inPlain: 'easier' },
  { name: 'reverse', summary: 'Repeat the sequence backwards.', inPlain: 'easier' },
  { name: 'toy', summary: 'The 1978 toy: 3 seconds a press, and you can win.', inPlain: 'untimed' },
  { name: 'add', summary: 'Take turns to repeat it all and add a colour.', inPlain: 'easier' },
  { name: 'knockout', summary: 'Each player has pads. The last one left wins.', inPlain: 'easier' },
];

export const OPTIONS: readonly GameOption[] = [
  {
    name: 'skill',
    description: `the toy's skill level, won at ${SKILL_GOALS.join(', ')} colours`,
    modes: ['toy'],
    kind: 'number',
    min: 1,
    max: SKILL_GOALS.length,
    usual: 1,
  },
  {
    name: 'players',
    description: 'players at this keyboard in add and knockout, usually 2',
    modes: ['add', 'knockout'],
    kind: 'number',
    min: 1,
    max: PADS.length,
    usual: 2,
  },
];

/** Every pad in turn, then one of them three times over. */
const SAMPLE_OPENING: readonly Pad[] = [...PADS, 'red', 'red', 'red'];

function fewestPlayers(mode: string): number {
  return mode === 'knockout' ? 2 : 1;
}

export function dealer({ mode, flags, sample, untimed }: DealRequest): Dealer<SimonDeal> {
  const players = flags.players === undefined ? undefined : Number(flags.players);
  if (players !== undefined && players < fewestPlayers(mode))
    throw new UserError(`--players must be from 2 to 4 in knockout, not ${players}. One can play --mode add.`);
  return (seed) =>
    completeDeal({
      mode: mode as SimonMode,
      seed,
      opening: sample ? SAMPLE_OPENING : [],
      players,
      goal: flags.skill === undefined ? undefined : SKILL_GOALS[Number(flags.skill) - 1],
      pressMs: untimed ? null : undefined,
    });
}

export function checkDeal(stored: unknown): SimonDeal {
  const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
  const fields = v.object({
    mode: v.picklist(MODES.map(({ name }) => name)),
    seed: v.string(),
    opening: v.pipe(v.array(v.picklist(PADS)), v.maxLength(1000)),
    players: upTo(PADS.length),
    goal: v.nullable(upTo(1000)),
    pressMs: v.nullable(upTo(3_600_000)),
  });
  const deal = v.parse(fields, stored);
  if (deal.players < fewestPlayers(deal.mode)) throw new Error(`${deal.mode} needs more players`);
  if (deal.pressMs !== null && deal.mode !== 'toy') throw new Error(`${deal.mode} has no time limit`);
  return deal;
}
