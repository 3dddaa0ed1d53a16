/** Keeps an added game's errors from stopping the arcade, and says whose they are. */
import type { Game } from '../../contract/game';
import { paintInitial } from '../../menu/cover';
import { isObject } from '../../store/disk';
import { MOST_STARS } from '../../ui/awards';
import { causeOf, UserError } from '../../user-error';

export function firstLineOf(error: unknown): string {
  return causeOf(error).split('\n')[0].replace(/\.$/, '');
}

export function blame({ title }: Game, error: unknown): string {
  return error instanceof UserError ? error.message : `${title} stopped with an error: ${firstLineOf(error)}.`;
}

/** Says what is wrong with a value that one of a game's functions has returned, if anything is. */
type Check = (name: string, value: unknown) => string | false;

const checkEngine: Check = (name, value) =>
  name === 'play' &&
  !Array.isArray(value) &&
  !(isObject(value) && 'refused' in value) &&
  'play must return a list of events, or { refused }';

const checkPolicy: Check = (name, value) =>
  typeof value !== 'string' && `the policy ${name} must return a move, as text`;

const checkStars: Check = (name, value) =>
  name === 'steps' &&
  value !== undefined &&
  !(Array.isArray(value) && value.length === MOST_STARS) &&
  `steps must return ${MOST_STARS} scores`;

/** The same object or function, but whatever its own functions throw is a UserError that names the game. */
function blaming<Part extends object>(game: Game, part: Part, check?: Check): Part {
  const call = (action: unknown, self: unknown, args: unknown[], name?: string): unknown => {
    try {
      const value: unknown = Reflect.apply(action as () => unknown, self, args);
      const fault = name !== undefined && check?.(name, value);
      if (fault) throw new Error(fault);
      return value;
    } catch (error) {
      throw new UserError(blame(game, error));
    }
  };
  // A frozen object may not be a proxy's target, but may be its prototype.
  return new Proxy(Object.isFrozen(part) ? (Object.create(part) as Part) : part, {
    apply: (_target, self, args) => call(part, self, args),
    get(_target, key) {
      const value = call(Reflect.get, undefined, [part, key]);
      return typeof value === 'function' ? (...args: unknown[]) => call(value, part, args, String(key)) : value;
    },
  });
}

export function guarded(game: Game, warn: (message: string) => void): Game {
  const { daily } = game;
  const own = blaming(game, game);
  /** For what runs outside the game, where the others must go on. */
  const orElse = <Args extends unknown[], Value>(
    fallback: NoInfer<(...args: Args) => Value>,
    action?: (...args: Args) => Value,
  ) =>
    action &&
    ((...args: Args): Value => {
      try {
        return action(...args);
      } catch (error) {
        warn(blame(game, error));
        return fallback(...args);
      }
    });
  const changed: Partial<Game> = {
    dealer: (request) => blaming(game, own.dealer(request)),
    engine: (deal) => blaming(game, own.engine(deal), checkEngine),
    policies: game.policies && blaming(game, { ...game.policies }, checkPolicy),
    daily: daily && blaming(game, { ...daily, stars: daily.stars && blaming(game, daily.stars, checkStars) }),
    narrator: blaming(game, game.narrator),
    paintCover: orElse((canvas) => paintInitial(canvas, game), own.paintCover),
    shortcuts: orElse(() => [], own.shortcuts),
    addCommands: orElse(() => undefined, own.addCommands),
    // Every game's badges are stored in one file, and their authors cannot know of each other.
    badges: orElse(
      () => [],
      own.badges &&
        (() =>
          own.badges!().map((badge) => ({
            ...badge,
            id: `${game.name}/${badge.id}`,
            measure: orElse(() => 0, badge.measure)!,
          }))),
    ),
  };
  return new Proxy(own, { get: (_target, key) => Reflect.get(Object.hasOwn(changed, key) ? changed : own, key) });
}
