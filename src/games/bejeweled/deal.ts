/** From a mode and flags to a deal, and from a stored deal back. */
import * as v from 'valibot';
import { DealError, LONGEST_REFILL, SMALLEST_SIDE } from '../../../class/match3/board/board-text';
import { LARGEST_SIDE } from '../../../class/match3/board/cells';
import { checkSize, makeDeal, type BejeweledOptions, type Deal } from '../../../class/match3/deal';
import { MECHANICS, mechanicsIn, type MechanicName } from '../../../class/match3/mechanics';
import { cellsSchema, whole } from '../../../class/match3/mechanics/mechanic';
import { modeOfOldDeal, MODES, type ModeName } from '../../../class/match3/modes';
import { PUZZLES } from '../../../class/match3/puzzles/list';
import { QUESTS } from '../../../class/match3/quests/list';
import { FRUIT_COUNTS } from '../../../class/match3/rules/rules';
import type { GameOption } from '../../contract/flags';
import type { Dealer, DealRequest } from '../../contract/game';
import { UserError } from '../../user-error';
import { shortenedForDaily } from './daily';
import { mechanicNamed } from './mechanics';
import { MODE_NAMES } from './modes';

export const OPTIONS: readonly GameOption[] = [
  {
    name: 'board',
    kind: 'file',
    description: 'start from a board of your own',
    modes: MODE_NAMES.filter((name) => !MODES[name].quests),
  },
  {
    name: 'fruits',
    kind: 'number',
    description: 'kinds of fruit; more is harder',
    ...FRUIT_COUNTS,
    modes: MODE_NAMES.filter((name) => !MODES[name].goal.boards && !MODES[name].quests),
  },
  { name: 'puzzle', kind: 'number', description: 'which puzzle', min: 1, max: PUZZLES.length, modes: ['puzzle'] },
  { name: 'quest', kind: 'number', description: 'which quest', min: 1, max: QUESTS.length, modes: ['quest'] },
];

/** docs/reference/bejeweled.md lists what its swaps make. */
const SAMPLE_BOARD = `
  W  W  S  L  G  G  W  O!
  K  K  W  L  G  S  G  S
  K  W  O  S  S  K  S  C
  G  K  K  C  O  G  G  O
  K  O  G  G  L  C  S  G
  K  C  L  C  L  O  K  G
  L  K+ O  W  S  W  O  W
  C^ G  K  G  L  S  S  *`;

function sampleBoard(mode: ModeName): string | undefined {
  const { goal, rules, quests } = MODES[mode];
  if (goal.boards || quests) return undefined;
  return rules.specials ? SAMPLE_BOARD : SAMPLE_BOARD.replace(/[!+^]/g, '').replace('*', 'A');
}

function dealFromFile(options: BejeweledOptions, name: string): Deal {
  if (options.puzzle !== undefined) throw new UserError('Choose one of --board and --puzzle.');
  try {
    return makeDeal(options);
  } catch (error) {
    throw error instanceof DealError ? new UserError(`${name}: ${error.message}`) : error;
  }
}

export function dealer({ mode, flags, files, sample, warn, daily }: DealRequest): Dealer<Deal> {
  const { fruits, puzzle, quest } = flags;
  const options = { mode, fruits, puzzle, quest } as BejeweledOptions & { mode: ModeName };
  if (!files.board) {
    const board = sample ? sampleBoard(options.mode) : undefined;
    if (daily) return (seed, random) => shortenedForDaily(makeDeal({ ...options, seed, board }, random));
    return (seed, random) => makeDeal({ ...options, seed, board }, random);
  }
  const { name, text } = files.board;
  const deal = dealFromFile({ ...options, board: text }, name);
  if (MODES[options.mode].goal.parOf && deal.par === undefined)
    warn(`No way to clear ${name} was found, so it has no par.`);
  return (seed) => ({ ...deal, seed });
}

function checkQuest({ mode, rules, board }: Deal): void {
  const { quest } = rules;
  if (Boolean(quest) !== Boolean(MODES[mode].quests)) throw new Error(`its rules are not those of ${mode}`);
  if (!quest && board.some((line) => line.includes('#'))) throw new Error('only a quest can have a shaped board');
  if (!quest) return;
  const canCount = rules[quest.aim] && mechanicNamed(quest.aim).goal;
  if (!canCount || rules.swapLimit === null) throw new Error('its quest has no goal or no limit of swaps');
}

export function checkDeal(stored: unknown): Deal {
  const points = whole(0);
  const mechanics = Object.entries(MECHANICS).map(
    ([name, load]) => [name, v.optional(v.lazy(() => load().schema()))] as const,
  );
  const row = v.pipe(v.string(), v.regex(/^[SOLKGCWABH*.#]*$/), v.minLength(SMALLEST_SIDE), v.maxLength(LARGEST_SIDE));
  const schema = v.object({
    mode: v.optional(v.picklist(MODE_NAMES)),
    seed: v.string(),
    rules: v.object({
      fruits: whole(FRUIT_COUNTS.min, FRUIT_COUNTS.max),
      specials: v.boolean(),
      refills: v.boolean(),
      undo: v.boolean(),
      shuffles: v.nullable(whole(0, 100)),
      swapLimit: v.nullable(whole(1, 1_000_000)),
      levels: v.nullable(v.object({ base: whole(10, 100_000), step: whole(0, 100_000) })),
      clock: v.nullable(v.object({ ms: whole(1, 86_400_000), bonusMs: whole(0, 86_400_000) })),
      ...(Object.fromEntries(mechanics) as object),
      quest: v.optional(
        v.object({
          number: whole(1, QUESTS.length),
          aim: v.picklist(Object.keys(MECHANICS) as MechanicName[]),
          target: whole(1),
          stars: v.tuple([whole(0), whole(0)]),
          holes: cellsSchema(),
        }),
      ),
      points: v.object({
        runs: v.pipe(v.array(points), v.length(LARGEST_SIDE - 2)),
        earlierRun: points,
        burnt: points,
        blasted: points,
      }),
    }),
    refill: v.pipe(v.string(), v.maxLength(LONGEST_REFILL), v.regex(/^[SOLKGCWABH]*$/)),
    board: v.pipe(
      v.array(row),
      v.minLength(SMALLEST_SIDE),
      v.maxLength(LARGEST_SIDE),
      v.check((rows) => rows.every(({ length }) => length === rows[0].length)),
    ),
    specials: v.record(v.pipe(v.string(), v.regex(/^[a-h][1-8]$/)), v.picklist(['flame', 'star', 'cube', 'supernova'])),
    puzzle: v.optional(whole(1, 1_000_000)),
    par: v.optional(whole(0, LARGEST_SIDE ** 2)),
    unchosen: v.optional(v.boolean()),
  });
  const deal: Omit<Deal, 'mode'> & Partial<Deal> = v.parse(schema, stored);
  const hasSpecials = Object.keys(deal.specials).length > 0 || deal.board.some((line) => line.includes('*'));
  if (hasSpecials && !deal.rules.specials) throw new Error('its board has special gems, but its rules have none');
  if (deal.rules.specials && !deal.rules.refills) throw new Error('a puzzle cannot have special gems');
  const { rules, board, mode = modeOfOldDeal(rules) } = deal;
  if (rules.refills !== MODES[mode].rules.refills) throw new Error(`its rules are not those of ${mode}`);
  const isEndless = rules.refills && rules.shuffles === null && !rules.clock && !rules.levels && !rules.undo;
  if (mechanicsIn(rules).length > 0 && !isEndless) throw new Error('its rules mix two modes');
  checkQuest({ ...deal, mode });
  checkSize(rules, board.length, board[0].length);
  return { ...deal, mode };
}
