/**
 * Play by ear. Nobody can hold 64 cells in mind, so a move is told by its result, and the board by what a glance at it
 * would give: the swaps that stand out, and what each would match.
 */
import { boardOf } from '../../../class/match3/board/board';
import { firstCell, secondCell, swapNames, type Cell } from '../../../class/match3/board/cells';
import { FRUITS, letterOf } from '../../../class/match3/board/gems';
import { rulesOf } from '../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView } from '../../../class/match3/events';
import { startMechanics, withMechanics } from '../../../class/match3/mechanics';
import { Random } from '../../../class/random';
import { Cascade, type StepReport } from '../../../class/match3/rules/cascade';
import { ENDLESS } from '../../../class/match3/rules/rules';
import { capitalised, countOf, formatNumber, listOf } from '../../text/format';
import { askMechanics, mechanicsOf, namesIn } from './mechanics';
import { progressOf } from './quests/words';

const SWAPS_OFFERED = 3;

export interface Option {
  /** Such as "b2 b3, 4 kiwis". */
  readonly words: string;
  readonly cells: readonly Cell[];
  /** The letters of the fruit that it clears. */
  readonly fruits: readonly string[];
  /** What it scores in its first step, which is all that the eye sees at once. */
  readonly points: number;
}

function matchOf({ runs, blasts, told }: StepReport, view: BejeweledView): string {
  const matched = runs.map(({ length, fruit }) => `${length} ${FRUITS[fruit - 1].plural}`);
  const [blast] = blasts;
  if (blast?.special === 'cube') return `cube on ${FRUITS[blast.fruit - 1]?.plural ?? 'everything'}`;
  const effects = new Set(told.flatMap((event) => askMechanics(view, (mechanic) => mechanic.effectOf?.(event)) ?? []));
  return [listOf(matched), ...(blast ? [`with ${blast.special}`] : []), ...effects].join(' ');
}

/** Every legal swap, those that stand out most first. */
export function optionsOf(view: BejeweledView): Option[] {
  const board = boardOf(view);
  const numbers = view.quest ? rulesOf('quest', ENDLESS.fruits, view.quest.number) : withMechanics(...namesIn(view));
  const mechanic = startMechanics(numbers, board, new Random(''), view);
  const wanted = mechanicsOf(view).flatMap((each) => each.wantedFruit?.(view) ?? []);
  const options = board
    .findSwaps()
    .list()
    .map((swap): Option => {
      const steps: StepReport[] = [];
      new Cascade(ENDLESS, mechanic?.clone()).play(board.clone(), swap, undefined, (step) => steps.push(step));
      const [first] = steps;
      return {
        words: `${swapNames(swap).join(' ')}, ${matchOf(first, view)}`,
        cells: [firstCell(swap), secondCell(swap), ...first.cleared.list()],
        fruits: [...first.runs, ...first.blasts].map(({ fruit }) => letterOf(fruit)),
        points: first.points + pointsOf(first.told),
      };
    });
  const demand = ({ fruits }: Option): number => wanted.filter((fruit) => fruits.includes(fruit)).length;
  return options.sort((a, b) => demand(b) - demand(a) || b.points - a.points);
}

export const listOptions = (options: readonly Option[]): string => options.map(({ words }) => words).join('; ');

/** The few swaps that are offered after each move. */
export function offerOf(view: BejeweledView): string {
  const options = optionsOf(view);
  const more = options.length - SWAPS_OFFERED;
  const others = more > 0 ? `; ${more} more${view.swaps === 1 ? ', if you type options' : ''}` : '';
  return options.length === 0 ? '' : `Options: ${listOptions(options.slice(0, SWAPS_OFFERED))}${others}.`;
}

function pointsOf(events: readonly BejeweledEvent[]): number {
  return events.reduce((sum, event) => sum + ('points' in event ? event.points : 0), 0);
}

function resultOf(events: readonly BejeweledEvent[], view: BejeweledView): string[] {
  const steps = events.filter((event) => event.type === 'clear');
  const made = new Set(steps.flatMap((step) => step.made.map(({ special }) => special)));
  const kept = [...made].flatMap((special) => {
    const cells = Object.keys(view.specials).filter((cell) => view.specials[cell] === special);
    return cells.length > 0 ? `${capitalised(special)} at ${listOf(cells)}.` : [];
  });
  if (steps.length === 0) return [];
  const combo = steps.length > 1 ? `Combo ${steps.length}! ` : '';
  return [`${combo}Plus ${formatNumber(pointsOf(events))}, score ${formatNumber(view.score)}.`, ...kept];
}

/** `describe` gives the full words for an event, which the rare ones keep. */
export function brief(
  events: readonly BejeweledEvent[],
  view: BejeweledView,
  describe: (event: BejeweledEvent) => string | undefined,
): string {
  const isTold = (event: BejeweledEvent): boolean => {
    const owner = mechanicsOf(view).find((mechanic) => mechanic.describe?.(event));
    return event.type !== 'swap' && event.type !== 'clear' && (!owner || owner.isBrief?.(event) === true);
  };
  const sentences = [...resultOf(events, view), ...events.filter(isTold).map(describe)];
  if (view.ended === null && events[0]?.type !== 'hint') {
    sentences.push(
      view.quest ? `${progressOf(view)}.` : '',
      view.swapsLeft === null ? '' : `${countOf(view.swapsLeft, 'swap')} left.`,
      view.par === null ? '' : `${countOf(boardOf(view).gems.size, 'gem')} left.`,
      ...mechanicsOf(view).map((mechanic) => mechanic.standing?.(view, true)),
      offerOf(view),
    );
  }
  if (events.length === 0 && view.swaps === 0) sentences.push('A hint ranks the game apart, as assisted.');
  return sentences.filter(Boolean).join(' ');
}
