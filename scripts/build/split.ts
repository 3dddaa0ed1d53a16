/**
 * Splits the command into parts, in the order in which they are needed. V8 takes time to load every function in a script,
 * even one that never runs. Each module is in one part only, and bin/arcade.js joins the parts.
 */
import { build, type Metafile, type Plugin } from 'esbuild';
import { resolve } from 'node:path';
import type { Needed } from './first-frame';
import { EXPORTS_ITS_CLASS, writeScript } from './script';

const PARTS = ['first', 'second', 'rest'];
const MAIN = 'src/main.ts';
const isOurs = (path: string): boolean => /^(class|src)\//.test(path);

async function exportedNames(entryPoints: string[]): Promise<Map<string | undefined, string[]>> {
  const options = { outdir: 'dist', format: 'esm', logLevel: 'error', write: false } as const;
  const { metafile } = await build({ entryPoints, ...options, metafile: true });
  return new Map(Object.values(metafile.outputs).map(({ entryPoint, exports }) => [entryPoint, exports]));
}

/** Gives the other parts a module's names. esbuild's own way would make a getter for each at start-up. */
function lender(path: string, names: readonly string[]): string {
  if (EXPORTS_ITS_CLASS.test(path)) return `import it from './${path}'; module.exports = it;`;
  const getters = names.map((name) => `get ${name}() { return ${name}; }`);
  return `import { ${names.join()} } from './${path}'; module.exports = { ${getters.join()} };`;
}

async function writePart(
  name: string,
  { inputs }: Metafile,
  part: number,
  partOf: (path: string) => number,
): Promise<void> {
  const has = (path: string): boolean => partOf(path) === part;
  const ours = Object.keys(inputs).filter(isOurs);
  const borrowed = ours.filter((path) => !has(path)).flatMap((path) => inputs[path].imports.map(({ path }) => path));
  const lent = [...new Set(borrowed)].filter((path) => isOurs(path) && has(path));
  const names = await exportedNames(lent);
  const importsOf = new Map(ours.map((path) => [resolve(path), inputs[path].imports]));
  const link: Plugin = {
    name: 'link to the other parts',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\./ }, ({ importer, path, kind }) => {
        const target = importsOf.get(importer)?.find(({ original }) => original === path)?.path;
        if (!target || has(target)) return undefined;
        // A stand-in can give a module's names later, but it cannot be a class.
        const canWait = partOf(target) > part && kind === 'import-statement' && !EXPORTS_ITS_CLASS.test(target);
        return { path: `${canWait ? 'later:' : ''}${PARTS[partOf(target)]}:${target}`, external: true };
      });
      onResolve({ filter: /^lend:/ }, ({ path }) => ({ path: path.slice('lend:'.length), namespace: 'lend' }));
      onLoad({ filter: /./, namespace: 'lend' }, ({ path }) => ({
        contents: lender(path, names.get(path) ?? []),
        resolveDir: '.',
      }));
    },
  };
  const loaders = lent.map((path) => `'${path}': () => require('lend:${path}')`);
  const main = has(MAIN) ? `require('./${MAIN}');` : '';
  const contents = `module.exports = { main() { ${main} }, loaders: () => ({ ${loaders.join()} }) };`;
  await writeScript(`${name}-${PARTS[part]}.js`, { stdin: { contents, resolveDir: '.' }, plugins: [link] });
}

export async function writeParts(name: string, whole: Metafile, { first, second }: Needed): Promise<void> {
  const partOf = (path: string): number => (first.has(path) ? 0 : second.has(path) ? 1 : 2);
  for (const part of PARTS.keys()) await writePart(name, whole, part, partOf);
}
