import { expect } from 'chai';
import { fitLettering } from '../../class/drawing/pixel-font';
import { PIXEL_FRUITS } from '../../src/games/bejeweled/draw/pixel-gems';

const FRUITS = PIXEL_FRUITS.map((draw) => draw(6, 3).rows);
const cellOf = (rows, col, row) => rows.slice(3 * row, 3 * row + 3).flatMap((line) => [...line.substr(2 * col, 2)]);

describe('the fruit of the smallest picture', () => {
  it('need no more than two colours in any cell, and leave the corners free', () => {
    for (const rows of FRUITS) {
      for (let cell = 0; cell < 18; cell++) {
        const [col, row] = [cell % 6, Math.floor(cell / 6)];
        const colors = [...new Set(cellOf(rows, col, row))];
        expect(colors.length, `cell ${col}, ${row} of\n${rows.join('\n')}\n`).to.be.at.most(2);
        if (col % 5 === 0 && row !== 1) expect(colors, rows.join('\n')).to.deep.equal(['.']);
      }
    }
  });

  it('each have an outline of their own', () => {
    expect(new Set(FRUITS.map((rows) => rows.join().replace(/[^.,]/g, '#'))).size).to.equal(FRUITS.length);
  });
});

describe('the pixel font', () => {
  it('has a different shape for every letter and digit, at both sizes', () => {
    const chars = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];
    for (const rows of [2.5, 3.5]) {
      const shapes = chars.map((char) => fitLettering(char, 8, rows).grid.join());
      expect(new Set(shapes).size).to.equal(chars.length);
    }
  });

  it('puts accents on letters, and gives nothing for one that it lacks', () => {
    const shapes = [...'EÉÈÊËÇÑЖ'].map((char) => fitLettering(char, 8, 3.5).grid.join());
    expect(new Set(shapes).size).to.equal(shapes.length);
    expect(fitLettering('山', 8, 3.5)).to.equal(undefined);
  });
});
