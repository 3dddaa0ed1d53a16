import { expect } from 'chai';
import fc from 'fast-check';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { arcade } from '../support/command';
import { KEY } from '../support/keys';
import { Home } from '../support/player';

describe('settings', () => {
  let home;
  beforeEach(() => (home = new Home()));
  const write = (content) => writeFileSync(home.file('settings.json'), content);
  const stored = () => readFileSync(home.file('settings.json'), 'utf8');

  it('persist from arcade config and from the menu', async () => {
    home.run('config', 'animation', 'OFF');
    const terminal = home.start([]);
    await terminal.waitFor('Settings');
    terminal.send('e', KEY.right);
    await terminal.waitFor(/Theme +◂ contrast[^]*Animation +◂ off/);
    expect(JSON.parse(stored())).to.deep.equal({ version: 1, animation: 'off', theme: 'contrast' });
    expect(home.run('config', 'theme').stdout).to.equal('contrast\n');
  });

  it('let a flag beat the environment, and that beat the file', () => {
    write('{"theme": "contrast"}');
    const theme = (args, env) =>
      /Theme +(\w+)/.exec(arcade(['doctor', ...args], { env: { ...home.env, ...env } }).stdout)[1];
    expect(theme([])).to.equal('contrast');
    expect(theme([], { ARCADE_THEME: 'colorblind' })).to.equal('colorblind');
    expect(theme(['--theme', 'default'], { ARCADE_THEME: 'colorblind' })).to.equal('default');
  });

  it('keep a name as it is written, on one clean line, and refuse a long one', () => {
    home.run('config', 'name', '  Zoë \x1b[31m de\tVries ');
    expect(home.run('config', 'name').stdout).to.match(/^Zoë [^\x1b\t]*de Vries\n$/);
    const { status, stderr } = home.run('config', 'name', 'x'.repeat(21));
    expect([status, stderr]).to.deep.equal([2, 'arcade: The setting name must be text of up to 20 characters.\n']);
  });

  it('choose plain mode at a terminal, until it is turned off', async () => {
    home.run('config', 'plain', 'on');
    await home.start(['simon']).waitFor('Simon, classic mode');
    expect(home.run('config').stdout).to.include('Plain is on. It can be auto or on.');
    expect(home.run('config', 'plain', 'off').stdout).to.equal('plain is now auto.\n');
  });

  it('are read as people edit them', () => {
    write(
      Buffer.from(
        '\ufeff{\r\n  // easier to read\r\n  theme: \'Contrast\',\r\n  "animation": false,\r\n}\r\n',
        'utf16le',
      ),
    );
    const { stdout, stderr } = home.run('config');
    expect(stdout).to.match(/theme +contrast[^]*animation +off/);
    expect(stderr).to.equal('');
  });

  it('name a wrong key or value, use the rest, and keep what they do not know', () => {
    write('{"theme": "pink", "colour": 1, "ascii": true}');
    const { stdout, stderr } = home.run('config');
    expect(stderr).to.include('theme cannot be "pink"').and.include('"colour" is not a setting');
    expect(stdout).to.match(/ascii +on/);
    home.run('config', 'sound', 'on');
    expect(JSON.parse(stored())).to.include({ theme: 'pink', colour: 1, sound: 'on' });
  });

  it('are read in spite of a missing comma', () => {
    write('{\n"theme": "contrast"\n"plain": "on"\n}');
    expect(home.run('config', 'plain')).to.deep.equal({ status: 0, stdout: 'on\n', stderr: '' });
  });

  it('leave an unreadable file where it is, naming the place of the fault', () => {
    write('{"theme": "contrast"} : ]');
    expect(home.run('config', 'sound', 'on').stderr).to.match(/position \d+.*Mend it/);
    expect(readdirSync(home.path).map((name) => readFileSync(home.file(name), 'utf8'))).to.deep.equal([
      '{"theme": "contrast"} : ]',
    ]);
  });

  it('leave a file from a newer version untouched', () => {
    write('{"version": 2}');
    const { status, stderr } = home.run('config', 'theme', 'contrast');
    expect([status, stored()]).to.deep.equal([1, '{"version": 2}']);
    expect(stderr).to.include('newer version');
  });

  it('survive anything in the file', () => {
    const values = fc.dictionary(
      fc.constantFrom('theme', 'sound', 'ascii', 'version', '__proto__', 'toString'),
      fc.jsonValue(),
    );
    const property = fc.property(
      fc.oneof(
        values.map((value) => JSON.stringify(value)),
        fc.json(),
        fc.uint8Array(),
      ),
      (content) => {
        write(content);
        expect(home.run('config').status).to.equal(0);
      },
    );
    fc.assert(property, { numRuns: 25 });
  });
});
