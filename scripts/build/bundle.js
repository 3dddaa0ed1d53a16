// Bundles the `arcade` command into one file: finding and loading modules is most of a Node program's start-up.
const { createHash } = require('node:crypto');
const { readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');

const OUTPUT = 'dist/arcade.js';
/** Lets the file be both required and run as a script. Wrapping it at start-up would mean copying it. */
const WRAPPER = '((run) => (this === globalThis ? run : run(require, __dirname)))(function (require, __dirname) {';
const HASH_PLACEHOLDER = '#'.repeat(16);

/** blessed's screen loads these for features that class/terminal/text-output.ts does not use. */
const UNUSED_BY_US = /^(\.\.\/(colors|program|unicode|helpers)|\.\/(log|element|box)|child_process)$/;

/** Few runs need these, and even unrun code has to be read. */
const LOADED_LATE = ['papaparse', 'json5', 'jsonrepair', 'jschardet', 'iconv-lite', 'ts-fsrs', 'entities'];

const leaveOutUnused = {
  name: 'leave out unused modules',
  setup(build) {
    build.onResolve({ filter: UNUSED_BY_US }, ({ importer }) =>
      /blessed[\\/]lib/.test(importer) ? { path: 'unused', namespace: 'stub' } : undefined,
    );

    // commander needs this slow module only for subcommands that are separate programs.
    build.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /commander[\\/]lib/.test(importer) ? { path: 'unused', namespace: 'stub' } : undefined,
    );
    // A default import of a Node module would wrap each of its many properties at start-up.
    build.onResolve({ filter: /^node:(process|os|tty)$/ }, ({ path, importer, kind }) =>
      kind === 'import-statement' && importer.includes('node_modules') ? { path, namespace: 'whole' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'whole' }, ({ path }) => ({
      contents: `export default require('${path}');`,
    }));
    build.onLoad({ filter: /./, namespace: 'stub' }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** The licence of each package that the bundle holds code from. */
function notices(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : license}\n`;
  });
}

/** ssh2 has an install script and optional native parts, so its JavaScript ships in a file of its own, for rooms to load. */
async function bundleSsh() {
  const { metafile } = await esbuild.build({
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

async function bundle() {
  const { metafile } = await esbuild.build({
    entryPoints: ['src/main.ts'],
    outfile: OUTPUT,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: LOADED_LATE,
    // Node 20 makes new hidden classes each time that `{ ...a, b }` runs, and those pile up in the old heap.
    supported: { 'object-rest-spread': false },
    minify: true,
    sourcemap: true,
    sourcesContent: false,
    legalComments: 'none',
    metafile: true,
    banner: { js: `// ${HASH_PLACEHOLDER} Licences: arcade.licenses.txt\n${WRAPPER}` },
    footer: { js: '});' },
    plugins: [leaveOutUnused],
  });
  // Pure ASCII is read fastest, and esbuild leaves regular expressions unescaped.
  const escape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const code = readFileSync(OUTPUT, 'utf8').replace(/[\x80-\uffff]/g, escape);
  const hash = createHash('sha256').update(code).digest('hex').slice(0, HASH_PLACEHOLDER.length);
  writeFileSync(OUTPUT, code.replace(HASH_PLACEHOLDER, hash));
  const inputs = [...Object.keys(metafile.inputs), ...(await bundleSsh())];
  writeFileSync('dist/arcade.licenses.txt', notices(inputs).join(`\n${'-'.repeat(72)}\n\n`));
  rmSync('dist/cache', { recursive: true, force: true });
}

module.exports = { bundle, notices };
