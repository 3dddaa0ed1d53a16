import { expect } from 'chai';
import fc from 'fast-check';
import { Bejeweled } from '../../class/bejeweled';
import { DealError, readBoard } from '../../class/match3/board/board-text';
import { arcade, fixture, playJson, scratchFile } from '../support/command';

describe('a Bejeweled board file', () => {
  const clean = readBoard('KSC\nGOG\nKGO\nrefill: KL');

  for (const [form, text] of Object.entries({
    emoji: '🥝🍓🥥\n🍇🍊🍇\n🥝🍇🍊\nrefill: 🥝🍋',
    'emoji with variation selectors': '🥝\ufe0f 🍓\ufe0f 🥥\n🍇 🍊 🍇\n🥝 🍇 🍊\nrefill: 🥝 🍋',
    'lower case and spaces': ' k s c\n g o g\n k g o\nREFILL : k l',
    'no-break spaces': 'K\xa0S\xa0C\nG\xa0O\xa0G\nK\xa0G\xa0O\nrefill:\xa0K\xa0L',
    tabs: 'K\tS\tC\nG\tO\tG\nK\tG\tO\nrefill:\tK\tL',
    'quotes and padding from a spreadsheet': '"K","S","C",,\n"G","O","G",,\n"K","G","O",,\n,,,,\n"refill: K","L",,,',
    'tabs for spacing and indenting': '\tK\t\tS\t\tC\nG\t\tO\t\tG\nK\t\tG\t\tO\nrefill: KL',
    semicolons: 'sep=;\nK;S;C\nG;O;G\nK;G;O\nrefill;K;L',
    'comments and blank lines': '# mine\n\nKSC # top\nGOG\n\nKGO\nrefill: KL\n\n',
    'the refill first, and in two parts': 'refill: K\nKSC\nGOG\nKGO\nrefill: L',
  })) {
    it(`may have ${form}`, () => expect(readBoard(text)).to.deep.equal(clean));
  }

  it('writes specials after their fruit, and a cube as *', () => {
    const { board, specials } = new Bejeweled({ board: 'S! 🍊+ l^\n* K G\nC W 💎' }).view();
    expect(board).to.deep.equal(['SOL', '*KG', 'CW*']);
    expect(specials).to.deep.equal({ a1: 'flame', b1: 'star', c1: 'supernova', a2: 'cube', c3: 'cube' });
  });

  it('settles its gaps and standing runs before play, for no points', () => {
    const game = new Bejeweled({ board: 'KKL\n.L.\nSSS\nrefill: LGCKO' });
    expect(game.view()).to.deep.include({ board: ['CKO', 'LKG', 'KLL'], score: 0, levelGems: 0, longestCombo: 0 });
  });

  for (const [text, message] of [
    ['KSC\nGO\nKGO', 'line 2: this row has 2 cells, but the first has 3'],
    ['KSC\n\nG,,G\nKGO', 'line 3: this row has 2 cells'],
    ['K,,S,C\nG,O,,G\nK,,G,O', 'line 1: a cell is blank'],
    ['K\t\tS\tC\nG\tO\t\tG\nK\tG\tO\t', 'line 1: a cell is blank'],
    ['K,S,C,\n,G,O,G\nK,G,O,', 'line 2: a cell is blank'],
    ['KSC\nGXG\nKGO', 'line 2: "X" is not a gem'],
    ['KSC\nGOG\nK🍕O', 'line 3: "🍕" is not a gem'],
    ['KSC\nG\x1bG\nKGO', 'line 2: U+001b is not a gem'],
    ['!KSC\nGOG\nKGO', 'line 1: "!" makes a flame'],
    ['KS*+\nGOG\nKGO', 'line 1: "+" makes a star'],
    ['K!+SC\nGOG\nKGO', 'line 1: "+" makes a star'],
    ['KS\nGO\nKG', 'line 1: a row needs at least 3'],
    ['KSCKSCKSC', 'line 1: there are more than 8'],
    ['KSC\nGOG\n', 'line 2: the board ends here'],
    ['KSC\n'.repeat(9), 'line 9: a board has at most 8 rows'],
    ['KSC\nGOG\nKGO\nrefill: K *', 'line 4: a refill takes plain fruit'],
    ['# nothing', 'holds no board'],
  ]) {
    it(`is refused with "${message}"`, () => expect(() => readBoard(text)).to.throw(DealError, message));
  }

  it('may not bring specials into a mode without them', () => {
    expect(() => new Bejeweled({ mode: 'basic', board: 'KSC\nG*G\nKGO' })).to.throw('line 2: there is a cube');
  });

  it('gives a game or a message, whatever it holds', () => {
    const sign = fc.oneof(
      fc.constantFrom(...'SOLsol🥝.*!+^,# \n\n', 'refill:'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const property = fc.property(fc.array(sign, { maxLength: 40 }), (signs) => {
      try {
        expect(new Bejeweled({ board: `SOL\n${signs.join('')}\nSOL\nSOL` }).score).to.equal(0);
      } catch (error) {
        expect(error).to.be.instanceOf(DealError);
        expect(error.message).to.match(/^line \d+: [^\p{Cc}]+$/u);
      }
    });
    fc.assert(property, { numRuns: 500 });
  });

  describe('given with --board', () => {
    const utf16 = () =>
      scratchFile('board.txt', Buffer.from('\ufeff🥝🍓🥥\r\nGOG\r\nKGO\r\nrefill: KLOSGL', 'utf16le'));

    for (const [name, path] of Object.entries({
      text: () => fixture('boards', 'brief.txt'),
      "a spreadsheet's CSV": () => fixture('boards', 'brief-spreadsheet.csv'),
      'UTF-16': utf16,
    })) {
      it(`plays the worked example from ${name}`, () => {
        const [first, last] = playJson(['bejeweled', '--mode', 'basic', '--board', path()], ['swap b2 b3']);
        expect(first.moves).to.deep.equal(['swap b2 b3']);
        expect([last.status, last.score, last.view.board]).to.deep.equal(['over', 150, ['SLO', 'GSC', 'LOO']]);
      });
    }

    it('exits 2 over a fault, naming the file and the line', () => {
      const { status, stderr } = arcade(['bejeweled', '--board', fixture('boards', 'ragged.txt')]);
      expect(status).to.equal(2);
      expect(stderr).to.match(/^arcade: .*ragged\.txt: line 2: [^\n]+\n$/);
    });
  });
});
