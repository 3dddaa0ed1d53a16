import { expect } from 'chai';
import fc from 'fast-check';
import { TypedWord } from '../../src/games/scramble/typed-word';
import { deal, play, typesOf } from './support';

/** Each slot as its letter and the number of its tile, or ! where it has none. */
function slotsOf(guess) {
  return guess.slots.map(({ letter, tile }) => `${letter}${tile ?? '!'}`).join(' ');
}

function typed(rack, text, placed = '') {
  const guess = new TypedWord();
  guess.setRack(rack, placed);
  guess.type(text);
  return guess;
}

describe('a guess being typed', () => {
  it('takes a tile for each letter, in either case, and marks one that has none', () => {
    expect(slotsOf(typed('EUQNE', 'qEeez'))).to.equal('Q2 E0 E4 E! Z!');
  });

  it('ignores what is not a letter, and letters past the last slot', () => {
    expect(typed('TAC', ' c-a 1ts').guess).to.equal('CAT');
  });

  it('uses the very tile that was clicked, and puts it back at a second click', () => {
    const guess = typed('EUQNE', 'q');
    for (const tile of [4, 1]) guess.toggle(tile);
    expect(slotsOf(guess)).to.equal('Q2 E4 U1');
    guess.toggle(4);
    expect(slotsOf(guess)).to.equal('Q2 U1');
  });

  it('survives a shuffle', () => {
    const guess = typed('TAC', '');
    guess.toggle(2);
    guess.setRack('CTA', '');
    expect(slotsOf(guess)).to.equal('C0');
  });

  it('fills in an accent, unless the rack has two that it could be', () => {
    expect(typed('OÑIN', 'nino').guess).to.equal('NINO');
    expect(typed('ESÄK', 'kase').guess).to.equal('KÄSE');
    expect(slotsOf(typed('VÈLEÉ', 'élève'))).to.equal('É4 L2 È1 V0 E3');
  });

  it('takes ß as itself or as ss, and two S tiles as ß', () => {
    for (const text of ['fuß', 'fuss']) expect(slotsOf(typed('ẞUF', text))).to.equal('F2 U1 ẞ0');
    expect(typed('SUSF', 'fuß').guess).to.equal('FUSS');
  });

  it('joins a mark to the letter before it, even as a key of its own', () => {
    const guess = typed('बताकि', '');
    for (const key of 'किताब') guess.type(key);
    expect(slotsOf(guess)).to.equal('कि2 ता1 ब0');
  });

  it('is right whenever the word is typed as it was listed, key by key', () => {
    const letters = fc.constantFrom(...'aesSßœæéèøıİğλςσΐёйи한글かが', 'कि', 'ता', 'e\u0301', 'שָׁ');
    const property = fc.property(fc.array(letters, { minLength: 2, maxLength: 8 }), (parts) => {
      const word = `x${parts.join('')}`;
      const game = play(deal({ list: word }));
      const guess = typed(game.view().letters, '');
      for (const key of word) guess.type(key);
      expect(slotsOf(guess)).not.to.include('!');
      expect(typesOf(game.play(`guess ${guess.guess}`))).to.deep.equal(['correct']);
    });
    fc.assert(property, { numRuns: 300 });
  });

  describe('after a hint has placed letters', () => {
    it('is empty until the player adds to them, and they cannot be erased', () => {
      const guess = typed('NDRAGE', '', 'GA');
      guess.erase();
      guess.remove(0);
      expect([guess.guess, slotsOf(guess)]).to.deep.equal(['', 'G4 A3']);
    });

    it('may be the rest of the word, all of it, or another answer', () => {
      expect(['rden', 'garden', 'danger'].map((text) => typed('NDRAGE', text, 'GA').guess)).to.deep.equal([
        'GARDEN',
        'GARDEN',
        'DANGER',
      ]);
    });

    it('is understood either way when the placed letter comes twice', () => {
      for (const text of ['lama', 'llama']) expect(typed('AMALL', text, 'L').guess).to.equal('LLAMA');
      for (const text of ['agle', 'eagle']) expect(typed('GELEA', text, 'E').guess).to.equal('EAGLE');
    });
  });
});
