/** What each look sends, decoded again and held against the scene. */
import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { Canvas } from '../../class/drawing/canvas';
import { BLOCK_CELL, Frame } from '../../class/drawing/frame';
import { Picture } from '../../class/drawing/picture';
import { compose } from '../../class/pictures/bitmap';
import { BlockEncoder } from '../../class/pictures/blocks';
import { ComposedOutput } from '../../class/pictures/composed';
import { KittyOutput } from '../../class/pictures/kitty';
import { inPixels, uncoveredParts } from '../../class/pictures/output';
import { SixelEncoder } from '../../class/pictures/sixel';
import { TextOutput } from '../../class/terminal/text-output';
import { drawBackdrop, drawPieces, drawSquares } from '../../src/games/bejeweled/draw/board';
import { piecesOnGrid } from '../../src/games/bejeweled/draw/grid';
import { MoveAnimation } from '../../src/games/bejeweled/move-animation';
import { BACKGROUND, PictureTerminal } from '../support/picture-terminal';

const [COLS, ROWS] = [44, 21];
const APPEARANCE = { theme: 'default', colors: 256, ascii: false, graphics: 'auto' };
const PIXEL_CELL = { width: 5, height: 11 };
/** `error` is the most that a channel may be off on average over a cell, out of 255.
 * `detailLost` is the most that single pixels may be off, against cells that are each painted in their mean colour. */
const LOOKS = {
  kitty: { cell: PIXEL_CELL, error: 3, detailLost: 0.05, output: () => new KittyOutput() },
  sixel: {
    cell: PIXEL_CELL,
    error: 26,
    detailLost: 0.3,
    output: () => new ComposedOutput(new SixelEncoder(BACKGROUND), BACKGROUND),
  },
  'sixel, in pieces that xterm will take': {
    cell: PIXEL_CELL,
    error: 26,
    detailLost: 0.3,
    output: () => new ComposedOutput(new SixelEncoder(BACKGROUND, () => ({ width: 100, height: 100 })), BACKGROUND),
  },
  blocks: {
    cell: BLOCK_CELL,
    error: 4,
    detailLost: 0.7,
    output: () => new ComposedOutput(new BlockEncoder(BACKGROUND, true), BACKGROUND),
  },
  'blocks in 256 colours': {
    cell: BLOCK_CELL,
    error: 48,
    detailLost: 1.2,
    output: () => new ComposedOutput(new BlockEncoder(BACKGROUND, false), BACKGROUND),
  },
};

function starGoingOff() {
  const game = new Bejeweled({ board: 'S+ S O S K\nL G K G L\nK O L C W\nG C W! O K\nW K G L *' });
  const before = game.view();
  const events = game.swap('c1', 'd1');
  return new MoveAnimation(before, game.view(), events);
}

const meanOf = (colors, channel) => colors.reduce((sum, color) => sum + color[channel], 0) / colors.length;

for (const [name, { cell, error, detailLost, output: makeOutput }] of Object.entries(LOOKS)) {
  describe(`the look ${name}`, () => {
    const motion = starGoingOff();
    let terminal, text, output;
    beforeEach(
      () => ([terminal, text, output] = [new PictureTerminal(COLS, ROWS, cell), new TextOutput(), makeOutput()]),
    );

    function frameAt(time, over = () => undefined) {
      const frame = new Frame(COLS, ROWS, APPEARANCE, { look: name.split(' ')[0], cell });
      const picture = new Picture(Canvas.of(frame), { across: 5, down: 5, blockRows: 3, textUnits: [] });
      drawBackdrop(picture, 5, 5, 'dusk');
      drawSquares(picture, 5, 5);
      drawPieces(picture, motion.piecesAt(time) ?? piecesOnGrid(motion.after.board.map((row) => [...row])), {
        row: 1,
        col: 1,
        color: 'selected',
      });
      motion.drawEffects(picture, time);
      over(Canvas.of(frame));
      return frame;
    }

    function show(frame, budget = Infinity) {
      const bytes = text.update(frame) + output.update(frame, budget);
      terminal.write(bytes);
      return bytes;
    }

    /** Every cell: the scene where the picture is uncovered, and the bare background anywhere else. */
    function expectShown(frame) {
      const [picture] = frame.pictures;
      const parts = picture ? uncoveredParts(frame, picture) : [];
      const wrongCells = [];
      let [apart, apartIfFlat] = [0, 0];
      frame.styles.forEach((style, index) => {
        const area = inPixels({ x: index % COLS, y: Math.floor(index / COLS), width: 1, height: 1 }, frame);
        const words = compose(style === picture?.style ? picture.placements : [], area, BACKGROUND);
        const wanted = Array.from(words, (word) => [word & 255, (word >> 8) & 255, (word >> 16) & 255]);
        const seen = terminal.read(area);
        const isClose = (channel) => Math.abs(meanOf(seen, channel) - meanOf(wanted, channel)) <= error;
        if (![0, 1, 2].every(isClose)) wrongCells.push(index);
        const flat = meanOf(wanted, 1);
        seen.forEach((color, at) => (apart += Math.abs(color[1] - wanted[at][1])));
        for (const color of wanted) apartIfFlat += Math.abs(color[1] - flat);
      });
      expect(wrongCells).to.deep.equal([]);
      // Pixel by pixel too, so that a cell of the right colour but the wrong shape does not pass.
      expect(apart).to.be.at.most(apartIfFlat * detailLost);
      return parts;
    }

    it('shows the board at rest and all through a blast, sending only the changes', () => {
      for (let time = 0; time <= motion.fullMs + 32; time += 32) {
        const frame = frameAt(time);
        show(frame);
        if (time % 256 === 0 || time >= motion.fullMs) expectShown(frame);
      }
      expect(show(frameAt(motion.fullMs))).to.equal('');
    });

    it('leaves a hole for a dialog, mends it, and leaves nothing when the picture goes', () => {
      show(frameAt(300));
      const covered = frameAt(300, (canvas) => canvas.middle(15, 6).fill());
      show(covered);
      expect(expectShown(covered)).to.have.length(4);
      show(frameAt(300));
      expectShown(frameAt(300));
      const empty = new Frame(COLS, ROWS, APPEARANCE, covered.graphics);
      show(empty);
      expectShown(empty);
      terminal.write(output.dispose());
      expect(terminal.images.size).to.equal(0);
    });

    it('catches up in small frames over a slow link', () => {
      for (const time of [0, 200, 400]) show(frameAt(time), 2000);
      expect(output.behind).to.equal(true);
      for (let frames = 0; output.behind; frames++) {
        expect(frames).to.be.below(100);
        show(frameAt(400), 2000);
      }
      expectShown(frameAt(400));
    });
  });
}
