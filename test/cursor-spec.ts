import { expect } from 'chai';
import Cursor from '../class/cursor';
import Screen from '../class/screen';

describe('Cursor', () => {
  const { setBackgroundColor } = Screen;
  let cursor, painted, swaps;
  const place = () => [cursor.row, cursor.col];

  beforeEach(() => {
    cursor = new Cursor(3, 4);
    swaps = [];
    cursor.onSwap = (from, to) => void swaps.push([from, to]);
    painted = {};
    Screen.setBackgroundColor = (row, col, color) => (painted[`${row},${col}`] = color);
  });

  afterEach(() => {
    Screen.setBackgroundColor = setBackgroundColor;
  });

  describe('moving', () => {
    it('starts at the top left, holding nothing', () => {
      expect(cursor).to.include({ row: 0, col: 0, numRows: 3, numCols: 4, holding: false });
    });

    it('goes one cell in each direction', () => {
      const path = ['down', 'right', 'up', 'left'].map((way) => (cursor[way](), place()));
      expect(path).to.deep.equal([
        [1, 0],
        [1, 1],
        [0, 1],
        [0, 0],
      ]);
    });

    it('stops at every edge', () => {
      cursor.up();
      cursor.left();
      expect(place()).to.deep.equal([0, 0]);
      for (let step = 0; step < 9; step++) for (const way of ['down', 'right']) cursor[way]();
      expect(place()).to.deep.equal([2, 3]);
    });

    it('jumps to a cell, but not off the grid', () => {
      cursor.moveTo(2, 1);
      cursor.moveTo(3, 0);
      expect(place()).to.deep.equal([2, 1]);
    });

    it('has methods that work detached', () => {
      const { up, down, left, right, toggleHold } = cursor;
      for (const method of [down, down, right, right, up, left, toggleHold]) method();
      expect(cursor).to.include({ row: 1, col: 1, holding: true });
    });
  });

  describe('highlighting', () => {
    it('paints its cell, and can put it back', () => {
      cursor.setBackgroundColor();
      expect(painted).to.deep.equal({ '0,0': cursor.cursorColor });
      cursor.resetBackgroundColor();
      expect(painted).to.deep.equal({ '0,0': cursor.gridColor });
    });

    it('takes the highlight along', () => {
      cursor.right();
      expect(painted).to.deep.equal({ '0,0': cursor.gridColor, '0,1': cursor.cursorColor });
    });

    it('looks different while it holds a gem', () => {
      cursor.toggleHold();
      expect(painted['0,0']).to.equal(cursor.heldColor).and.not.equal(cursor.cursorColor);
      cursor.toggleHold();
      expect(painted['0,0']).to.equal(cursor.cursorColor);
    });
  });

  describe('swapping', () => {
    it('swaps nothing unless it holds a gem', () => {
      cursor.right();
      cursor.toggleHold();
      cursor.toggleHold();
      cursor.down();
      expect(swaps).to.deep.equal([]);
    });

    it('swaps the held gem with the neighbour that it moves to, and lets go', () => {
      cursor.toggleHold();
      cursor.down();
      expect(swaps).to.deep.equal([
        [
          { row: 0, col: 0 },
          { row: 1, col: 0 },
        ],
      ]);
      expect(cursor).to.include({ row: 1, col: 0, holding: false });
      expect(painted['1,0']).to.equal(cursor.cursorColor);
    });

    it('stays, and lets go, when the swap is refused', () => {
      cursor.onSwap = () => false;
      cursor.toggleHold();
      cursor.right();
      expect(cursor).to.include({ row: 0, col: 0, holding: false });
      expect(painted).to.deep.equal({ '0,0': cursor.cursorColor });
    });

    it('swaps only with a neighbour', () => {
      for (const [row, col] of [
        [1, 1],
        [1, 3],
      ]) {
        cursor.toggleHold();
        cursor.moveTo(row, col);
        expect(cursor).to.include({ row, col, holding: false });
      }
      expect(swaps).to.deep.equal([]);
    });

    it('keeps hold at the edge, where there is nothing to swap with', () => {
      cursor.toggleHold();
      cursor.up();
      expect(cursor.holding).to.equal(true);
      expect(swaps).to.deep.equal([]);
    });
  });
});
