const esbuild = require('esbuild');

async function bundle() {
  await esbuild.build({
    entryPoints: ['src/main.ts'],
    outfile: 'dist/arcade.js',
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['blessed'],
    sourcemap: true,
  });
}

module.exports = { bundle };
