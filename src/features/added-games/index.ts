/** Outside games: `arcade add` and `arcade remove`. Only their paths are stored, and they are loaded at each start. */
import type { Command as Program } from 'commander';
import { join, resolve } from 'node:path';
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Feature, GameHooks } from '../../session/feature';
import type { Session } from '../../session/session';
import { isObject } from '../../store/disk';
import { JsonFile } from '../../store/json-file';
import { listOf } from '../../text/format';
import { UserError } from '../../user-error';
import { blame, firstLineOf, guarded } from './guard';

const loader = (): typeof import('./load') => require('./load');

/** The arcade that games are added to. */
export interface BuiltIn {
  games(): readonly Game[];
  /** What an added game gets from `require('terminal-arcade')`. */
  library(): Readonly<Record<string, unknown>>;
  /** The words that are commands with these games, on the command line or in the plain menu. Throws if two clash. */
  commandNames(games: readonly Game[]): string[];
}

class AddedGames implements Feature {
  private readonly file: JsonFile;
  private loaded?: Game[];
  private takenNames?: readonly string[];

  constructor(
    private readonly player: Player,
    private readonly builtIn: BuiltIn,
  ) {
    this.file = new JsonFile(player.store, join(player.store.folders.config, 'games.json'));
  }

  games(): readonly Game[] {
    return (this.loaded ??= Object.entries(pathsIn(this.file.read())).flatMap(([name, path]) => {
      try {
        const game = this.load(path);
        if (game.name !== name) throw new UserError(`it is now named "${game.name}", so add it again`);
        return guarded(game, (message) => this.player.notices.warn(message));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.player.notices.warn(
          `The game ${name} is left out: ${error.message} (${path}). To forget it: arcade remove ${name}`,
        );
        return [];
      }
    }));
  }

  inGame({ game }: Session): GameHooks | undefined {
    return this.loaded?.includes(game) ? { explain: (error) => blame(game, error) } : undefined;
  }

  addCommands(program: Program): void {
    program
      .command('add')
      .description("Add someone's game. This runs its code, so trust it first.")
      .argument('<path>', "a module, or a package's folder, that exports a Game")
      .action((path: string) => this.add(path));
    program
      .command('remove')
      .description('Take an added game away, and keep its scores.')
      .argument('<name>', 'as in the command that plays it')
      .action((name: string) => this.remove(name.toLowerCase()));
  }

  private load(path: string): Game {
    const game = loader().loadGame(path, this.builtIn.library);
    this.takenNames ??= this.builtIn.commandNames(this.builtIn.games());
    if (this.takenNames.includes(game.name))
      throw new UserError(`its name, "${game.name}", is already a command of the arcade`);
    try {
      // A flag or a command of its own may clash too.
      this.builtIn.commandNames([...this.builtIn.games(), game]);
    } catch (error) {
      throw new UserError(firstLineOf(error));
    }
    return game;
  }

  private add(typed: string): void {
    const path = resolve(typed);
    let game: Game;
    try {
      game = this.load(path);
    } catch (error) {
      throw error instanceof UserError ? new UserError(`Cannot add ${typed}: ${error.message}.`) : error;
    }
    const before = pathsIn(this.file.read())[game.name];
    this.change((paths) => ({ ...paths, [game.name]: path }));
    this.player.print.say(
      `${game.title} is in the menu${before && before !== path ? `, in place of ${before}` : ''}. Play it with: arcade ${game.name}`,
      `The arcade runs the code in ${path} whenever it starts, and that code can do all that you can.`,
      `To take it away: arcade remove ${game.name}`,
    );
  }

  private remove(name: string): void {
    const names = Object.keys(pathsIn(this.file.read()));
    if (!names.includes(name))
      throw new UserError(
        `"${name}" is not an added game. ${names.length > 0 ? `Use ${listOf(names, 'or')}.` : 'None has been added.'}`,
      );
    this.change((paths) => Object.fromEntries(Object.entries(paths).filter(([other]) => other !== name)));
    this.player.print.say(`${name} is removed. Its scores are kept, and its own files are untouched.`);
  }

  private change(changed: (paths: Paths) => Paths): void {
    if (!this.file.update((present) => ({ games: changed(pathsIn(present)) })))
      throw new UserError('The list of games is as it was.');
  }
}

type Paths = Readonly<Record<string, string>>;

function pathsIn({ games }: Record<string, unknown>): Paths {
  return Object.fromEntries(
    Object.entries(isObject(games) ? games : {}).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    ),
  );
}

export function addedGames(player: Player, builtIn: BuiltIn): Feature {
  return new AddedGames(player, builtIn);
}
