import { expect } from 'chai';
import fc from 'fast-check';
import { KeyMap } from '../../class/display/key-map';
import { KEY } from '../support/keys';
import { Home } from '../support/player';

describe('vim keys', () => {
  const start = (...args) => new Home().start(args, { env: { ARCADE_KEYS: 'vim', ARCADE_ANIMATION: 'off' } });

  it('leave every command with a key of its own', () => {
    const property = fc.property(fc.subarray([...'abcdefghijklmnoprstuvwxyz', 'up', 'left']), (bound) => {
      const map = KeyMap.vim(bound);
      const pressed = bound.map((key) => map.keysFor(key)[0]);
      expect(pressed.map((key) => map.meaningOf(key))).to.deep.equal(bound);
      expect(pressed).not.to.include('q');
    });
    fc.assert(property, { seed: 1 });
  });

  it('move as the arrows do, and the key bar and help say so', async () => {
    const [vim, arrows] = [0, 1].map(() => start('bejeweled', '--seed', '1', '--ascii', '--no-color'));
    await Promise.all([vim, arrows].map((terminal) => terminal.waitFor('i hint')));
    const dealt = arrows.text;
    arrows.send(KEY.right, KEY.right, KEY.down, KEY.down, KEY.left, KEY.up);
    await arrows.waitFor((text) => text !== dealt);
    vim.send(...'lljjhk');
    await vim.waitFor((text) => text !== dealt && text === arrows.text);
    vim.send('?');
    await vim.waitFor(/hjkl, Arrows +move/);
  });

  it('give a command that lost its letter another', async () => {
    const home = new Home();
    const terminal = home.start(['bejeweled', '--mode', 'zen'], { env: { ARCADE_KEYS: 'vim' } });
    await terminal.waitFor('i hint');
    terminal.send('h', 'h', 'i', 'i', 'q');
    await terminal.exitStatus();
    expect(home.run('replay').stdout).to.include('1 move.').and.include('Move 1: hint.');
  });

  it('work in the menu and its dialogs', async () => {
    const terminal = start();
    await terminal.waitFor('hjkl move');
    terminal.send('e', 'j', 'k', 'l');
    await terminal.waitFor(/Theme +◂ contrast[^]*j k move +h l change/);
  });

  it('stay letters where letters are typed', async () => {
    await start('scramble').waitFor(/^(?![^]*h l)[^]*\? help/);
  });
});
