import { expect } from 'chai';
import { Canvas } from '../../class/drawing/canvas';
import { Frame } from '../../class/drawing/frame';
import { Picture } from '../../class/drawing/picture';
import { styleOf } from '../../class/drawing/themes';
import { compose, opaque } from '../../class/pictures/bitmap';

const USUAL = { theme: 'default', colors: 256, ascii: false };
const FLAG = { rows: ['rr', '.b'], colors: { r: '#ff0000', b: '#1234ff' } };

function drawn(art, appearance = {}, graphics = undefined) {
  const frame = new Frame(2, 1, { ...USUAL, ...appearance }, graphics);
  new Picture(Canvas.of(frame), { across: 1, down: 1 }).draw({ art }, { x: 0, y: 0 });
  return frame;
}

describe("a game's own pixels", () => {
  it('grow into sharp squares of their exact colours, with gaps that show what is behind', () => {
    const [{ placements }] = drawn(FLAG, {}, { look: 'sixel', cell: { width: 2, height: 4 } }).pictures;
    const names = { [opaque([255, 0, 0])]: 'r', [opaque([0x12, 0x34, 255])]: 'b', [opaque([9, 9, 9])]: '.' };
    const pixels = compose(placements, { x: 0, y: 0, width: 4, height: 4 }, [9, 9, 9]);
    expect(Array.from(pixels, (pixel) => names[pixel]).join('')).to.equal('rrrr' + 'rrrr' + '..bb' + '..bb');
  });

  it('are half blocks as text, and their own characters in ASCII', () => {
    const { chars, styles } = drawn(FLAG);
    expect([chars.join(''), styles[0].fg, styles[1]]).to.deep.equal(['▀▄', 196, { fg: 27, bg: 196 }]);
    expect(drawn(FLAG, { ascii: true }).rows()).to.deep.equal(['rr']);
  });

  it('tell their author of ragged rows and bad colours', () => {
    expect(() => drawn({ ...FLAG, rows: ['rr', 'b'] })).to.throw('same length');
    expect(() => drawn({ ...FLAG, colors: { r: '#f00' } })).to.throw('#rrggbb');
  });
});

describe("a game's own colour", () => {
  it('is the nearest that the terminal has, and gives way to the contrast theme', () => {
    const asText = (appearance) => styleOf('#fe1005', 'text', { ...USUAL, ...appearance });
    const appearances = [{}, { colors: 16 }, { colors: 0 }, { theme: 'contrast' }];
    expect(appearances.map(asText)).to.deep.equal([{ fg: 196 }, { fg: 1 }, {}, {}]);
  });

  it('brings text that reads on it, as a background', () => {
    expect(['#ffff00', '#000087'].map((color) => styleOf(color, 'background', USUAL).fg)).to.deep.equal([16, 231]);
  });
});
