/** `arcade review` and `arcade simulate`. */
import type { Command as Program } from 'commander';
import { breathe } from '../../../class/clock';
import type { Deal } from '../../../class/match3/deal';
import { QUESTS } from '../../../class/match3/quests/list';
import { FRUIT_COUNTS } from '../../../class/match3/rules/rules';
import { POLICIES, type PolicyName } from '../../../class/match3/solver/policies';
import { reviewSwaps, summarize, type ReviewedSwap } from '../../../class/match3/solver/review';
import type { SimulationSetup } from '../../../class/match3/solver/simulation';
import { HELP_GROUP, type CommandTools } from '../../contract/own-commands';
import { oneOf, wholeNumber } from '../../text/arguments';
import { listOf } from '../../text/format';
import { UserError } from '../../user-error';
import { MODE_NAMES } from './modes';
import { reviewPage } from './review/page';
import { reviewSentences } from './review/sentences';
import { simulate } from './simulate';

const MOST = 1_000_000_000;

function addReview(program: Program, tools: CommandTools<Deal>): void {
  const command = program
    .command('review')
    .helpGroup(HELP_GROUP.progress)
    .description('Rate each swap of a game of Bejeweled.')
    .argument('[file]', 'a record; by default, the last game played');
  tools.addDisplayFlags(command).action(async (file: string | undefined) => {
    const frontEnd = tools.prepareDisplay(command.opts());
    const record = tools.loadRecord(file);
    if (frontEnd === 'screen') return tools.open(reviewPage(record));
    const { mode, seed, deal, log } = record;
    const swaps: ReviewedSwap[] = [];
    for (const swap of reviewSwaps(deal, log)) {
      swaps.push(swap);
      // Ctrl-C is heard only between turns of the event loop.
      await breathe(tools.clock);
    }
    const review = summarize(swaps);
    if (frontEnd === 'json') tools.print.json({ game: 'bejeweled', mode, seed, ...review });
    else tools.print.lines(reviewSentences(review, mode, deal));
  });
}

function addSimulate(program: Program, tools: CommandTools<Deal>): void {
  const modes = MODE_NAMES;
  const policies = Object.keys(POLICIES) as PolicyName[];
  const { min, max, usual } = FRUIT_COUNTS;
  const command = program
    .command('simulate')
    .helpGroup(HELP_GROUP.bots)
    .description('Let a program play many games of Bejeweled.')
    .argument('<game>', 'bejeweled', oneOf('The game to simulate', ['bejeweled']))
    .option('--mode <name>', listOf(modes, 'or'), oneOf('--mode', modes), modes[0])
    .option('--policy <name>', listOf(policies, 'or'), oneOf('--policy', policies), policies[0])
    .option('--games <n>', 'how many to play', wholeNumber('--games', 1, MOST), 100)
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .option('--max-moves <n>', 'stop each game after this many swaps', wholeNumber('--max-moves', 1, MOST), 10_000)
    .option('--fruits <n>', `kinds of fruit: ${min} to ${max}`, wholeNumber('--fruits', min, max), usual)
    .option('--quest <n>', 'which quest; by default, each in turn', wholeNumber('--quest', 1, QUESTS.length))
    .option('--json', 'print the figures as JSON')
    .option('--ascii', 'no block characters')
    .option('--no-color', 'no colour')
    .action(async () => {
      const flags = command.opts<SimulationSetup & { games: number; json?: boolean }>();
      const isGiven = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
      const mode = flags.quest !== undefined && !isGiven('mode') ? 'quest' : flags.mode;
      if (flags.quest !== undefined && mode !== 'quest')
        throw new UserError(`--quest is for --mode quest, not ${mode}.`);
      if ((mode === 'quest' || mode === 'puzzle') && isGiven('fruits'))
        throw new UserError(`Each ${mode} has its own fruits: leave out --fruits.`);
      // As plain, since it never takes the full screen.
      const frontEnd = tools.prepareDisplay({ ...flags, plain: !flags.json });
      await simulate(tools, { ...flags, mode }, flags.games, frontEnd === 'json');
    });
}

export function addCommands(program: Program, tools: CommandTools<Deal>): void {
  addReview(program, tools);
  addSimulate(program, tools);
}
