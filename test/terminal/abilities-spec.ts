import { expect } from 'chai';
import { Abilities } from '../../class/terminal/abilities';
import { InputDecoder } from '../../class/terminal/input';
import { soundSystem } from '../../src/audio/players';

const name = (text) => `\x1bP>|${text}\x1b\\`;
const version = (text) => `\x1b[>${text}c`;
const KITTY_OK = '\x1b_Gi=31;OK\x1b\\';
const CELL = '\x1b[6;20;10t';
const SIXEL = '\x1b[?62;4c';
const EVERYTHING = KITTY_OK + CELL + SIXEL;

/** The answers arrive a byte at a time, as they may over a slow link. */
function after(answers, env = {}) {
  const [abilities, decoder] = [new Abilities(env), new InputDecoder()];
  for (const input of [...answers].flatMap((byte) => decoder.feed(byte))) {
    expect(input.kind).to.equal('answer');
    abilities.learn(input.text, { width: 80, height: 24 });
  }
  return abilities;
}

const lookOf = (abilities) => abilities.look({ theme: 'default', colors: 256, ascii: false }).value;

describe('the look of a terminal that says OK to everything', () => {
  for (const [terminal, answer, look] of [
    ['kitty', name('kitty(0.26.5)'), 'kitty'],
    ['Ghostty', name('ghostty 1.3.1'), 'kitty'],
    ['Konsole', name('Konsole 22.12.3') + version('1;115;0'), 'kitty'],
    ['WezTerm', name('WezTerm 20240203-110809-5046fc22'), 'sixel'],
    ['Warp', name('Warp(v0.2026.07.01)') + version('1;95;0'), 'blocks'],
    ['VS Code', version('0;276;0'), 'sixel'],
    ['Windows Terminal', version('0;10;1'), 'sixel'],
    ['zellij', name('Zellij(4301)') + version('0;4301;1'), 'blocks'],
    ['tmux', name('tmux 3.3a'), 'blocks'],
    ['Terminal.app', version('1;95;0'), 'emoji'],
    ['one with no name', '', 'blocks'],
    ["an unknown one that gives another's version", name('Novel 1.0') + version('0;276;0'), 'blocks'],
  ])
    it(`is ${look} in ${terminal}`, () => expect(lookOf(after(answer + EVERYTHING))).to.equal(look));

  it('takes the size of a cell in iTerm2 only from its own report, in points', () => {
    const iTerm = `${name('iTerm2 3.6.1')}\x1b[4;430;600t${KITTY_OK}`;
    expect(lookOf(after(iTerm + SIXEL))).to.equal('blocks');
    const abilities = after(`${iTerm}\x1b]1337;ReportCellSize=17.0;7.0;2.0\x1b\\${SIXEL}`);
    expect([lookOf(abilities), abilities.cell]).to.deep.equal(['sixel', { width: 14, height: 34 }]);
  });

  it("heeds xterm's limits on sixels", () => {
    const xterm = (colors) => after(`${name('XTerm(379)')}\x1b[?1;0;${colors}S\x1b[?2;0;1000;900S${CELL}${SIXEL}`);
    expect([lookOf(xterm(16)), lookOf(xterm(1024))]).to.deep.equal(['blocks', 'sixel']);
    expect(xterm(1024).largestSixel).to.deep.equal({ width: 1000, height: 900 });
  });

  it('has no true colour in GNU screen, whatever it inherits, and has it in VTE over ssh', () => {
    expect(after(version('83;40900;0'), { COLORTERM: 'truecolor' }).trueColor).to.equal(false);
    expect(after('', { COLORTERM: 'truecolor', STY: '1.pts' }).trueColor).to.equal(false);
    expect(after(version('65;7006;1')).trueColor).to.equal(true);
  });
});

describe('the players of sound', () => {
  const commands = (env) => soundSystem('linux', env).players.map(({ command }) => command);

  it('are none over ssh, unless sound is sent back', () => {
    expect(commands({ SSH_CONNECTION: '::1 1 ::1 22' })).to.deep.equal([]);
    expect(commands({ SSH_CONNECTION: '::1 1 ::1 22', PULSE_SERVER: 'tcp:localhost' })).to.include('pacat');
  });

  it("include Windows' own under WSL", () => {
    expect(commands({ WSL_DISTRO_NAME: 'Debian' })).to.include('powershell.exe');
    expect(commands({})).not.to.include('powershell.exe');
  });
});
