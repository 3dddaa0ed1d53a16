const { existsSync, readdirSync, readFileSync, rmSync } = require('node:fs');
const { dirname, join } = require('node:path');

/** Keeps only the declarations that the library's entry point leads to. */
function removePrivateTypes() {
  const reached = new Set([join('dist', 'src', 'index.d.ts')]);
  for (const file of reached) {
    for (const [, , path] of readFileSync(file, 'utf8').matchAll(/(['"])(\.\.?\/[\w./-]+)\1/g)) {
      const base = join(dirname(file), path);
      reached.add(existsSync(`${base}.d.ts`) ? `${base}.d.ts` : join(base, 'index.d.ts'));
    }
  }
  for (const name of readdirSync('dist', { recursive: true })) {
    if (name.endsWith('.d.ts') && !reached.has(join('dist', name))) rmSync(join('dist', name));
  }
}

module.exports = { removePrivateTypes };
