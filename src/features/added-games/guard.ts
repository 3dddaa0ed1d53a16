/** Keeps an added game's errors from stopping the arcade, and says whose they are. */
import type { Game } from '../../contract/game';
import { paintInitial } from '../../menu/cover';
import { causeOf, UserError } from '../../user-error';

export function firstLineOf(error: unknown): string {
  return causeOf(error).split('\n')[0].replace(/\.$/, '');
}

export function blame({ title }: Game, error: unknown): string {
  return error instanceof UserError ? error.message : `${title} stopped with an error: ${firstLineOf(error)}.`;
}

/** The same object or function, but whatever its own functions throw is a UserError that names the game. */
function blaming<Part extends object>(game: Game, part: Part): Part {
  const call = (action: unknown, self: unknown, args: unknown[]): unknown => {
    try {
      return Reflect.apply(action as () => unknown, self, args);
    } catch (error) {
      throw new UserError(blame(game, error));
    }
  };
  // A frozen object may not be a proxy's target, but may be its prototype.
  return new Proxy(typeof part === 'function' ? part : (Object.create(part) as Part), {
    apply: (_target, self, args) => call(part, self, args),
    get(_target, key) {
      const value = call(Reflect.get, undefined, [part, key]);
      return typeof value === 'function' ? (...args: unknown[]) => call(value, part, args) : value;
    },
  });
}

export function guarded(game: Game, warn: (message: string) => void): Game {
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
    engine: (deal) => blaming(game, own.engine(deal)),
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
