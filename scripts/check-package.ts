/** Installs the package as users do, outside the checkout, and uses it. With --git, also from the last commit. */
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ankiPackage } from '../test/scramble/packed-files';
import { arcade, removeScratchFolders, ROOT, scratchFile, scratchFolder } from '../test/support/command';
import { closeTerminals, PseudoTerminal } from '../test/support/pseudo-terminal';

const MOST_PACKED_BYTES = 9_000_000;
const NAMES = 'Scramble, Bejeweled, Simon, Screen, Cursor, Command, runArcade';
const USE = `if (![${NAMES}].every((item) => typeof item === 'function') || Alone !== Screen) throw new Error('bad exports');`;
const IMPORTS = `import { ${NAMES} } from 'terminal-arcade';\nimport Alone from 'terminal-arcade/class/screen';\n${USE}`;
const TYPED = `${IMPORTS}
import type { Game } from 'terminal-arcade';
export const games: Game[] = [];
export const row: number = new Cursor(3, 3).row;
// @ts-expect-error The types are real, not "any".
Screen.setTextColor(0, 0, 'purple');`;

function run(command: string, cwd: string): string {
  // What `npm run` put in the environment would point the inner npm back at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/i.test(name)),
  );
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

async function checkGames(command: string[]): Promise<void> {
  for (const game of ['scramble', 'bejeweled', 'simon']) {
    const { stdout, stderr } = arcade([game, '--json'], { command });
    assert.match(stdout, /"status":"playing"/, stderr);
    const terminal = new PseudoTerminal([...command, game], {
      cwd: scratchFolder(),
      env: { ARCADE_GRAPHICS: 'kitty' },
    });
    await terminal.waitFor(game.toUpperCase());
    // A sprite shows that the art was installed.
    await terminal.waitFor(() => terminal.output.includes('\x1b_Ga=p'));
    terminal.send('\x03');
    assert.equal(await terminal.exitStatus(), 130);
  }
}

async function checkDeck(command: string[]): Promise<void> {
  const notes = [{ deck: 'Spanish', fields: { Front: 'perro', Back: 'dog' } }];
  const deck = scratchFile('deck.apkg', await ankiPackage('anki21b', notes));
  const { stdout, stderr } = arcade(['scramble', '--mode', 'learn', '--words', deck, '--json'], { command });
  assert.match(stdout, /"clue":"dog"/, stderr);
}

async function checkRoom(command: string[]): Promise<void> {
  const start = (...args: string[]): PseudoTerminal =>
    new PseudoTerminal([...command, ...args], { cwd: scratchFolder() });
  const host = start('host', 'simon', '--listen', '127.0.0.1', '--port', '0');
  const [, invitation] = await host.waitFor(/arcade join (\S+\/\w{20})/);
  await start('join', invitation, '--name', 'Friend').waitFor('Simon');
  await host.waitFor('Friend');
  await closeTerminals();
}

async function checkCommand(path: string): Promise<void> {
  for (const check of [checkGames, checkDeck, checkRoom]) await check([path]);
}

function checkLibrary(project: string): void {
  const files = {
    'use.cjs': `const { ${NAMES} } = require('terminal-arcade');\nconst Alone = require('terminal-arcade/class/screen');\n${USE}`,
    'use.mjs': IMPORTS,
    'typed.cts': TYPED,
    'typed.mts': TYPED,
  };
  for (const [name, source] of Object.entries(files)) writeFileSync(join(project, name), source);
  run('node use.cjs && node use.mjs', project);
  const tsc = `node "${require.resolve('typescript/bin/tsc')}" --strict --noEmit --module nodenext typed.cts typed.mts`;
  execSync(tsc, { cwd: project, stdio: 'inherit' });
}

async function checkInstalls(source: string, globalFlags = ''): Promise<void> {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  run(`npm install "${source}"`, project);
  await checkCommand(join(project, 'node_modules', '.bin', 'arcade'));
  checkLibrary(project);

  const prefix = scratchFolder();
  run(`npm install --global --prefix "${prefix}" ${globalFlags} "${source}"`, prefix);
  await checkCommand(join(prefix, 'bin', 'arcade'));
  console.log(`Works locally and globally: ${source}`);
}

async function main(): Promise<void> {
  const folder = scratchFolder();
  const [pack] = Object.values<{ filename: string; size: number; unpackedSize: number; files: { path: string }[] }>(
    JSON.parse(run(`npm pack --json --pack-destination "${folder}"`, ROOT)),
  );
  const needed = /^(bin\/|dist\/(?!cache\/)|(docs\/.*\.md|package\.json|README\.md|CHANGELOG\.md|LICENSE)$)/;
  assert.deepEqual(
    pack.files.filter(({ path }) => !needed.test(path)),
    [],
  );
  for (const notice of ['dist/data/art/NOTICE.txt', 'dist/arcade.licenses.txt', 'docs/writing-a-game.md'])
    assert.ok(
      pack.files.some(({ path }) => path === notice),
      notice,
    );
  assert.ok(pack.size < MOST_PACKED_BYTES, `The package has grown to ${pack.size} bytes.`);
  console.log(
    `${pack.files.length} files: ${Math.round(pack.size / 1000)} kB packed, ${Math.round(pack.unpackedSize / 1000)} kB unpacked`,
  );
  await checkInstalls(join(folder, pack.filename));
  if (process.argv.includes('--git')) await checkInstalls(`git+${pathToFileURL(ROOT)}`, '--install-links');
}

main().finally(async () => {
  await closeTerminals();
  removeScratchFolders();
});
