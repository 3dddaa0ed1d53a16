/** Runs the programs that the docs print, from a folder where the package is installed. */
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from './command';

/** Saves a program beside the installed package, and returns the command that runs it. */
export function userProgram(name, source) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules', 'terminal-arcade'), 'junction');
  writeFileSync(join(folder, name), source);
  return [process.execPath, join(folder, name)];
}

/** The code block of a page under docs/ whose first line is `// name` or `# name`. */
export function sourceInDocs(page, name) {
  const blocks = readFileSync(join(ROOT, 'docs', page), 'utf8').split(/^```\w*\n/m);
  const source = blocks.find((block) => ['//', '#'].some((mark) => block.startsWith(`${mark} ${name}\n`)));
  if (!source) throw new Error(`docs/${page} does not print ${name}`);
  return source;
}

export function programInDocs(page, name) {
  return userProgram(name, sourceInDocs(page, name));
}
