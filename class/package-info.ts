import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Found by looking upward, because this code runs from the source, the library and the bundle alike. */
function findPackage(): string {
  let folder = __dirname;
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

let found: string | undefined;
const packageFolder = (): string => (found ??= findPackage());

/** The path of a file that the build derives. */
export function dataPath(name: string): string {
  return join(packageFolder(), 'dist', 'data', name);
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(packageFolder(), 'package.json'), 'utf8')) as { version: string }).version;
}
