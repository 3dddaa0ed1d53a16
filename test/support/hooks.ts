import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { removeScratchFolders, ROOT } from './command';
import { closeTerminals } from './terminal';

// A failure must be the same failure on every machine. FUZZ_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1978) });

export const mochaHooks = {
  beforeAll() {
    // End-to-end specs run the built program, which must not be older than the source.
    this.timeout(300_000);
    execFileSync(process.execPath, ['scripts/build.js', '--if-stale'], { cwd: ROOT, stdio: 'inherit' });
  },
  afterEach: closeTerminals,
  afterAll: removeScratchFolders,
};
