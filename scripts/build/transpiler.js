// ts-node's transpiler, with a memory. Otherwise each process that runs specs spends seconds on the same source.
const { createHash } = require('node:crypto');
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const ts = require('typescript');

const CACHE = join(__dirname, '..', '..', 'node_modules', '.cache', 'terminal-arcade', 'transpiled');

function create({ service }) {
  const compilerOptions = { target: service.config.options.target, module: ts.ModuleKind.CommonJS, sourceMap: true };
  mkdirSync(CACHE, { recursive: true });
  return {
    transpile(source, { fileName }) {
      const inputs = JSON.stringify([ts.version, compilerOptions, fileName, source]);
      const path = join(CACHE, createHash('sha256').update(inputs).digest('hex'));
      if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8'));
      const { outputText, sourceMapText, diagnostics } = ts.transpileModule(source, {
        fileName,
        compilerOptions,
        reportDiagnostics: true,
      });
      if (diagnostics.length > 0) return { outputText, sourceMapText, diagnostics };
      // Another process may be reading it.
      writeFileSync(`${path}.${process.pid}`, JSON.stringify({ outputText, sourceMapText }));
      renameSync(`${path}.${process.pid}`, path);
      return { outputText, sourceMapText };
    },
  };
}

module.exports = { create };
