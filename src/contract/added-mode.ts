/** Adds to a game a mode that has an engine, words and a scene of its own. */
import type { GameEvent } from '../../class/engine';
import type { GameOption } from './flags';
import type { Game, Mode } from './game';
import type { Narrator } from './narrator';

export type ModeParts<Deal, View, Event extends GameEvent> = Required<
  Pick<Game<Deal, View, Event>, 'instructions' | 'dealer' | 'checkDeal' | 'engine' | 'narrator' | 'scene' | 'detail'>
>;

export interface AddedMode<Deal, View, Event extends GameEvent> extends Mode {
  readonly isForRooms?: boolean;
  /** The names of the game's flags that it takes too, and flags of its own. */
  readonly takes: readonly string[];
  readonly options?: readonly GameOption[];
  /** Called only when the mode is played. Its deals and views are known by having a field of the mode's name. */
  parts(): ModeParts<Deal, View, Event>;
}

export function withMode<Whole extends Game, Deal, View, Event extends GameEvent>(
  game: Whole,
  added: AddedMode<Deal, View, Event>,
  changes: Partial<Whole> = {},
): Whole {
  const { name, summary, isForRooms, takes, options = [] } = added;
  const isAdded = (value: unknown): boolean => typeof value === 'object' && value !== null && name in value;
  const own = (): ModeParts<unknown, unknown, GameEvent> => added.parts() as ModeParts<unknown, unknown, GameEvent>;
  const partsFor = (value: unknown): Pick<Game, keyof ModeParts<Deal, View, Event>> => (isAdded(value) ? own() : game);
  const narrator: Narrator<unknown, GameEvent> = {
    event: (event, view) => partsFor(view).narrator.event(event, view),
    view: (view, events) => partsFor(view).narrator.view(view, events),
    parse: (line, view, ...rest) => partsFor(view).narrator.parse?.(line, view, ...rest),
    brief: (events, view) => partsFor(view).narrator.brief?.(events, view),
    isSecret: (event) => game.narrator.isSecret?.(event) ?? false,
    ending: (view, isStored) => partsFor(view).narrator.ending?.(view, isStored) ?? [],
  };
  const shared = (game.options ?? []).map((option) =>
    option.modes && takes.includes(option.name) ? { ...option, modes: [...option.modes, name] } : option,
  );
  const list = isForRooms ? 'roomModes' : 'modes';
  const joined: Partial<Game> = {
    [list]: [...(game[list] ?? []), { name, summary }],
    options: [...shared, ...options],
    instructions: (deal, plain) => partsFor(deal).instructions(deal, plain),
    dealer: (request) => (request.mode === name ? own() : game).dealer(request),
    checkDeal: (stored) => partsFor(stored).checkDeal?.(stored) ?? stored,
    engine: (deal) => partsFor(deal).engine(deal),
    narrator,
    scene: (stage) => partsFor(stage.record.deal).scene(stage),
    detail: (view) => partsFor(view).detail?.(view) ?? '',
    progress: (played) => (isAdded(played.deal) ? [] : (game.progress?.(played) ?? [])),
    tieBreak: (view, record) => (isAdded(view) ? undefined : game.tieBreak?.(view, record)),
  };
  // Copied by descriptor, since reading a getter would load what it stands for.
  const descriptors = [game, joined, changes].map((part) => Object.getOwnPropertyDescriptors(part));
  return Object.defineProperties({}, Object.assign({}, ...descriptors)) as Whole;
}
