import BlessedScreen from 'blessed/lib/widgets/screen';
import { expect } from 'chai';
import fc from 'fast-check';
import { Canvas } from '../../class/drawing/canvas';
import { Frame } from '../../class/drawing/frame';
import { cleanLine, textOf, truncate, widthOf, wrap } from '../../class/drawing/text';
import { Random } from '../../class/random';
import { detectAscii, detectColors } from '../../class/terminal/environment';
import { TextOutput } from '../../class/terminal/text-output';
import { emulator } from '../support/emulated-terminal';

const APPEARANCE = { theme: 'default', colors: 256, ascii: false };
const PIECES = [...'🍓🍊🍋🥝🍇🥥🍉💎🔥漢a─é ', 'e\u0301'];
const COLORS = ['text', 'cursor', 'held', 'accent', 'tile'];

function drawn(width, height, draw, appearance = APPEARANCE) {
  const sheet = new Frame(width, height, appearance);
  draw(Canvas.of(sheet));
  return sheet;
}

function scribble(canvas, random) {
  for (let stroke = 0; stroke < 25; stroke++) {
    const area = canvas.region(
      random.below(canvas.width) - 2,
      random.below(canvas.height),
      1 + random.below(14),
      1 + random.below(3),
    );
    if (random.below(4) === 0) area.fill(random.pick(COLORS));
    else if (random.below(8) === 0) area.frame();
    else area.text(0, 0, Array.from({ length: 6 }, () => random.pick(PIECES)).join(''), random.pick(COLORS));
  }
}

describe('drawing', () => {
  it('shows 400 random frames of emoji, overlays and resizes exactly, cell by cell', async () => {
    const random = new Random('frames');
    const surface = new TextOutput();
    const terminal = emulator(30, 8);
    terminal.write('\x1b[?1049h\x1b[?7l');
    for (let frame = 0; frame < 400; frame++) {
      if (frame % 40 === 39) terminal.resize(20 + random.below(20), 5 + random.below(6));
      const sheet = drawn(terminal.cols, terminal.rows, (canvas) => {
        // Most of each frame is the same as the last, so that the update has something to leave out.
        scribble(canvas, new Random(`background ${frame >> 3}`));
        scribble(canvas.region(random.below(20), random.below(5), 9, 3), random);
      });
      await new Promise((resolve) => terminal.write(surface.update(sheet), resolve));
      const shown = sheet.chars.map((char, index) => {
        const cell = terminal.buffer.active.getLine(Math.floor(index / sheet.width)).getCell(index % sheet.width);
        return `${cell.getWidth() === 0 ? '' : cell.getChars() || ' '}/${cell.getBgColor()}`;
      });
      expect(shown, `frame ${frame}`).to.deep.equal(
        sheet.chars.map((char, index) => `${char}/${sheet.styles[index].bg ?? -1}`),
      );
    }
  });

  it('leaves no screen in blessed, which would keep one for every guest of a room', () => {
    new TextOutput();
    expect(BlessedScreen.instances).to.have.length(0);
  });

  it('sends nothing for an unchanged frame, emoji included', () => {
    const surface = new TextOutput();
    const frame = () => drawn(10, 2, (canvas) => canvas.text(0, 0, '🍓🍊 ok'));
    expect(surface.update(frame())).to.include('🍓');
    expect(surface.update(frame())).to.equal('');
  });

  it('blanks an emoji that is half covered or half outside', () => {
    const sheet = drawn(7, 1, (canvas) => {
      canvas.text(0, 0, '🍓🍊🍋🥝');
      canvas.text(1, 0, 'ab');
    });
    expect(sheet.rows()).to.deep.equal([' ab 🍋']);
  });

  it('shows tags and control sequences as text or not at all', () => {
    expect(drawn(20, 1, (canvas) => canvas.text(0, 0, '{red-fg}a\x1b[2J\x07\x9bb')).rows()).to.deep.equal([
      '{red-fg}ab',
    ]);
    fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => !/[\x00-\x1f\x7f-\x9f]/.test(cleanLine(text))));
  });

  it('swaps symbols for ASCII, but not letters', () => {
    const sheet = drawn(9, 3, (canvas) => canvas.frame().text(0, 0, '✓ É ×2'), { ...APPEARANCE, ascii: true });
    expect(sheet.rows()).to.deep.equal(['+-------+', '|v É x2 |', '+-------+']);
  });

  it('wraps within the width and loses no character', () => {
    const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 80 });
    fc.assert(
      fc.property(text, fc.integer({ min: 2, max: 30 }), fc.nat(8), (line, width, indent) => {
        const lines = wrap(line, width, indent);
        for (const wrapped of lines) expect(widthOf(wrapped)).to.be.at.most(width);
        expect(lines.map(textOf).join('').replaceAll(' ', '')).to.equal(line.replaceAll(' ', ''));
      }),
    );
    expect(truncate('🍓🍊🍋', 5)).to.equal('🍓🍊…');
  });
});

describe('detecting the terminal', () => {
  it('gives colours by TERM, NO_COLOR and FORCE_COLOR', () => {
    const colors = (env) => detectColors(env).value;
    for (const TERM of ['xterm', 'tmux-256color', 'screen', 'xterm-kitty', 'alacritty', 'xterm-ghostty'])
      expect(colors({ TERM }), TERM).to.equal(256);
    expect(colors({ TERM: 'linux' })).to.equal(16);
    expect(colors({ TERM: 'screen.xterm', STY: '1.pts' })).to.equal(16);
    expect(colors({ TERM: 'screen.xterm-256color', STY: '1.pts' })).to.equal(256);
    expect(colors({ NO_COLOR: '1' })).to.equal(0);
    expect(colors({ NO_COLOR: '' })).to.equal(256);
    expect(colors({ NO_COLOR: '1', FORCE_COLOR: '1' })).to.equal(256);
    expect(colors({ FORCE_COLOR: '0' })).to.equal(0);
  });

  it('chooses ASCII outside UTF-8 and on the Linux console', () => {
    expect(detectAscii({ LANG: 'de_DE.utf8' }, 'linux').value).to.equal(false);
    expect(detectAscii({ LANG: 'en_US.UTF-8', LC_ALL: 'C' }, 'linux').value).to.equal(true);
    expect(detectAscii({ LANG: 'en_US.UTF-8', TERM: 'linux' }, 'linux').value).to.equal(true);
    expect(['10.0.19045', '10.0.22631'].map((build) => detectAscii({}, 'win32', () => build).value)).to.deep.equal([
      true,
      false,
    ]);
    expect(detectAscii({ WT_SESSION: 'x' }, 'win32').value).to.equal(false);
  });
});
