import { build, type Plugin } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** These come only as ES modules, and Node 22.12 prints a warning when one of those is required. */
const MODULES = /^(chalk|env-paths|fast-string-width|stubborn-fs)$/;

const leaveOutOthers: Plugin = {
  name: 'leave out other imports',
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ path, kind, importer }) =>
      kind === 'entry-point' || MODULES.test(path) || !importer.startsWith(join(process.cwd(), 'dist'))
        ? undefined
        : { external: true },
    ),
};

/** Copies those packages, as CommonJS, into the files of the compiled library that use them. */
export async function inlineModules(): Promise<void> {
  const usesOne = (file: string): boolean =>
    [...readFileSync(file, 'utf8').matchAll(/require\(["']([\w-]+)/g)].some(([, name]) => MODULES.test(name));
  const entryPoints = ['dist/class', 'dist/src']
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith('.js') && usesOne(file));
  const place = { outdir: 'dist', outbase: 'dist', allowOverwrite: true };
  await build({ entryPoints, ...place, bundle: true, platform: 'node', plugins: [leaveOutOthers] });
}
