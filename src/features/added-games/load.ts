/** Runs an outside game's module. */
import { existsSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { checkGames } from '../../contract/check-games';
import type { Game } from '../../contract/game';
import { isObject } from '../../store/disk';
import { UserError } from '../../user-error';
import { checkMembers } from './check-members';
import { firstLineOf } from './guard';
import type { BuiltIn } from './index';

const PACKAGE = 'terminal-arcade';
const SUBPATHS: Readonly<Record<string, string>> = {
  'class/screen': 'Screen',
  'class/cursor': 'Cursor',
  'class/command': 'Command',
};

let isLent = false;

function runArcade(): never {
  throw new UserError('it calls runArcade. Replace runArcade([game]) with module.exports = game');
}

/** Makes `require` of this package give the running arcade. A second copy would have a `Screen` that nobody paints. */
function lendLibrary(library: BuiltIn['library']): void {
  if (isLent) return;
  isLent = true;
  const prototype = Module.prototype as { require: (id: string) => unknown };
  const { require: original } = prototype;
  prototype.require = function (id) {
    if (id === PACKAGE) return { ...library(), runArcade };
    const name = id.startsWith(`${PACKAGE}/`) && SUBPATHS[id.slice(PACKAGE.length + 1)];
    return name ? library()[name] : original.call(this, id);
  };
}

/** Throws a UserError whose message is the cause alone. */
export function loadGame(path: string, library: BuiltIn['library']): Game {
  if (!existsSync(path)) throw new UserError('there is no such file or folder');
  lendLibrary(library);
  try {
    const exported: unknown = createRequire(path)(path);
    const game = isObject(exported) && isObject(exported.default) ? exported.default : exported;
    if (!isObject(game) || game.name === undefined)
      throw new UserError('it exports no game: end it with module.exports = game');
    const [checked] = checkGames([game as unknown as Game]);
    checkMembers(checked);
    return checked;
  } catch (error) {
    // Node begins the stack of a syntax error with its file and line.
    const line = error instanceof SyntaxError && /^[^\n]*:(\d+)\n/.exec(error.stack ?? '')?.[1];
    throw new UserError(firstLineOf(error) + (line ? `, on line ${line}` : ''));
  }
}
