/** What the build ships beside the code. */
import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { arcade, ROOT } from './support/command';
import { userProgram } from './support/guide';

const noticeOf = (data) => {
  const folder = join(ROOT, 'dist', 'data', data);
  return readFileSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.startsWith('NOTICE')),
    ),
    'utf8',
  );
};

describe('the package', () => {
  it("carries the notices of WordNet's own data, of the emoji and of the font", () => {
    expect(noticeOf('words')).to.include('WordNet 3.1 Copyright 2011').and.not.include('WordNet 3.0');
    expect(noticeOf('art')).to.include('Copyright (c) Microsoft Corporation').and.include('SIL OPEN FONT LICENSE');
  });

  // Node 22.12 prints a warning where one is required.
  it('requires no ES module', () => {
    const [node, program] = userProgram('user.js', "require('terminal-arcade').runArcade([], process.argv.slice(2));");
    for (const args of [['scores'], ['scramble'], ['config', 'theme', 'contrast']]) {
      const { status, stderr } = arcade(args, {
        command: [node, '--no-experimental-require-module', program],
        env: { FORCE_COLOR: '1' },
      });
      expect([status, stderr]).to.deep.equal([0, '']);
    }
  });
});
