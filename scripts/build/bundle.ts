/** Bundles the `arcade` command: finding and loading modules is most of a Node program's start-up. */
import { build } from 'esbuild';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { firstFrameModules } from './first-frame';
import { notices } from './notices';
import { writeScript } from './script';
import { writeParts } from './split';

/** ssh2 has an install script and optional native parts, so its JavaScript ships in a file of its own, for rooms to load. */
async function bundleSsh(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [require.resolve('ssh2')],
    outfile: 'dist/data/ssh2.js',
    bundle: true,
    platform: 'node',
    target: 'node20',
    minify: true,
    keepNames: true,
    legalComments: 'none',
    metafile: true,
    banner: { js: '// Licences: ../arcade.licenses.txt' },
    // ssh2 does without these when it cannot load them.
    external: ['cpu-features', '*.node'],
  });
  return Object.keys(metafile.inputs);
}

export async function bundle(): Promise<void> {
  for (const folder of ['dist/parts', 'dist/cache']) rmSync(folder, { recursive: true, force: true });
  const whole = await writeScript('dist/arcade.js', {
    entryPoints: ['src/main.ts'],
    sourcemap: true,
    sourcesContent: false,
  });
  const games = readdirSync('src/games', { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  for (const [command, needed] of firstFrameModules(games)) await writeParts(`dist/parts/${command}`, whole, needed);
  const inputs = [...Object.keys(whole.inputs), ...(await bundleSsh())];
  writeFileSync('dist/arcade.licenses.txt', notices(inputs).join(`\n${'-'.repeat(72)}\n\n`));
}
