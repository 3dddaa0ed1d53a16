import { Bejeweled, type BejeweledEvent, type BejeweledView } from '../../../class/bejeweled';
import type { Deal } from '../../../class/match3/deal';
import type { Game } from '../../contract/game';
import { countOf } from '../../text/format';
import { paintCover } from './cover';
import { daily } from './daily';
import { checkDeal, dealer, OPTIONS } from './deal';
import { withDuel } from './duel';
import { instructions } from './instructions';
import { MODE_NAMES, MODE_VIEWS } from './modes';
import { policies } from './policies';
import { progress } from './progress';
import { racing } from './racing';
import { rooms } from './rooms';
import { factsOf, parVerdict } from './sentences';

const badges = (): typeof import('./badges') => require('./badges');
const narrator = (): typeof import('./narrator') => require('./narrator');
const review = (): typeof import('./review/page') => require('./review/page');
const scene = (): typeof import('./scene') => require('./scene');
const subcommands = (): typeof import('./subcommands') => require('./subcommands');

function detail(view: BejeweledView): string {
  if (view.ended === 'cleared') return parVerdict(view);
  const [fact] = factsOf(view);
  if (fact) return fact[1];
  return view.level === null ? countOf(view.swaps, 'swap') : `level ${view.level}`;
}

const alone: Game<Deal, BejeweledView, BejeweledEvent> = {
  name: 'bejeweled',
  title: 'Bejeweled',
  summary: 'Swap fruit into lines of three, and set off combos.',
  modes: MODE_NAMES.map((name) => ({ name, ...MODE_VIEWS[name] })),
  options: OPTIONS,
  examples: [
    ['bejeweled', 'climb the levels until no swap is left'],
    ['bejeweled --mode lightning', 'race a one-minute clock'],
    ['bejeweled --mode zen --fruits 5', 'relax among long combos'],
    ['bejeweled --mode butterflies', 'keep them from the spider'],
    ['bejeweled --puzzle 12', 'clear a board in the fewest swaps'],
    ['bejeweled --board my.txt', 'start from a board of your own'],
  ],
  instructions,
  dealer,
  checkDeal,
  engine: (deal) => new Bejeweled(deal),
  get narrator() {
    return narrator().narrator;
  },
  scene: (stage) => new (scene().BejeweledScene)(stage),
  sound: 'effects',
  detail,
  progress,
  daily,
  badges: () => badges().badges(),
  racing,
  rooms,
  paintCover,
  review: (record) => review().reviewPage(record),
  get policies() {
    return policies;
  },
  addCommands: (program, tools) => subcommands().addCommands(program, tools),
};

export const bejeweled = withDuel(alone);
