import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { removeScratchFolders, ROOT } from './command';
import { closeMemoryTerminals } from './memory-terminal';
import { closeTerminals } from './pseudo-terminal';

// A failure must be the same failure on every machine. FUZZ_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1978) });

/** End-to-end specs run the built program, which must not be older than the source. */
export function mochaGlobalSetup() {
  execFileSync(process.execPath, ['scripts/build.js', '--if-stale'], { cwd: ROOT, stdio: 'inherit' });
}

export const mochaHooks = { afterEach: [closeTerminals, closeMemoryTerminals], afterAll: removeScratchFolders };
