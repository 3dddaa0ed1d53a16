import { expect } from 'chai';
import { Frame } from '../../class/drawing/frame';
import { arrangeRightToLeft } from '../../class/drawing/right-to-left';

/** The row's cells from left to right, as the terminal is sent them. */
function sent(text, reverses) {
  const frame = new Frame(text.length, 1, undefined);
  frame.chars.splice(0, text.length, ...text);
  arrangeRightToLeft(frame, reverses);
  return frame.chars;
}

describe('right-to-left text', () => {
  const [A, B, C] = 'אבג';

  it('is reversed for a terminal that does not, but for its numbers, and column by column', () => {
    expect(sent(`x ${A}${B} 25 (${C})  ${B}${C}.`, 'nothing').join('')).to.equal(`x (${C}) 25 ${B}${A}  ${C}${B}.`);
  });

  it('has its Arabic letters joined there', () => {
    expect(sent('بيت دب', 'nothing')).to.deep.equal(['ب', 'د', ' ', '\ufe96', '\ufef4', '\ufe91']);
  });

  it('has only its words reordered for a terminal that reverses each word', () => {
    expect(sent(`${A}${B}, ${B}${C}`, 'words').join('')).to.equal(`${B}${C} ${A}${B},`);
  });

  it('is left to a terminal that reverses whole lines, which is kept from swapping two columns', () => {
    expect(sent(`${A} ${B}  ${C}`, 'lines').join('')).to.equal(`${A} ${B}\u2800 ${C}`);
  });
});
