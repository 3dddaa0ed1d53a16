import { expect } from 'chai';
import fc from 'fast-check';
import { scramble } from '../../src/games/scramble';
import { tidyClue } from '../../src/games/scramble/lists/cells';
import { readWordList } from '../../src/games/scramble/lists/word-list';
import { readTextFile } from '../../src/session/setup';
import { UserError } from '../../src/user-error';
import { arcade, fixture, scratchFile } from '../support/command';
import { deal, play, sorted } from './support';

/** The list as "WORD=clue|WORD", and its warnings. */
function read(text) {
  const warnings = [];
  const { words } = readWordList({ name: 'list.txt', text }, (message) => warnings.push(message));
  return {
    words: words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join('|'),
    warnings: warnings.join('\n'),
  };
}

function readsQuietlyAs(expected, forms) {
  for (const [name, text] of Object.entries(forms))
    it(name, () => expect(read(text)).to.deep.equal({ words: expected, warnings: '' }));
}

describe('a word list', () => {
  describe('of words alone may have', () => {
    readsQuietlyAs('GARDEN|TERM|QUEEN', {
      'blank lines, spaces and comments': '# Week 1, "hard\n\n garden \n\t\nterm # new\n  # end\nqueen',
      'commas on one line': 'Garden, Term,Queen,\n',
      'semicolons on one line': 'garden; term; queen',
      'tabs on one line': 'garden\tterm\tqueen',
      'one line under a title': 'Week 12 spelling\n\ngarden, term, queen',
      'one line under a header': 'Words:\ngarden, term, queen',
      'a header': 'Word\ngarden\nterm\nqueen',
      'a title and a header': 'Class 4, week 12\nSpelling words\ngarden\nterm\nqueen',
      'a title that could be a header, and a header': 'Spelling words\nWord\ngarden\nterm\nqueen',
      'a comment set off by a tab': '#\tweek\tone\ngarden\nterm\nqueen',
      numbers: '1. garden\n2) term\n10 queen',
      'numbers on one line': '1. garden, 2. term, 3. queen',
      'numbers before tabs': '1.\tgarden\n2.\tterm\n3.\tqueen',
      'letters for numbers': 'a) garden\nb) term\nc. queen',
      bullets: '- garden\n* term\n• queen',
      'check boxes': '- [ ] garden\n- [x] term\n☐ queen',
      'empty columns': ',garden,,\n,term,,\n,,,\n,queen,,',
      quotes: '"garden"\n"term"\n"queen"',
      repeats: 'garden\nterm\nGarden\nqueen\nTERM',
      'unseen characters': 'gar\xadden\u200b\nterm\xa0\n\x1b[1mqueen\x1b[0m',
    });
  });

  describe('that is wrapped may have', () => {
    readsQuietlyAs('GARDEN|PLANET|QUEEN|CASTLE|RIVER|FOREST|BRIDGE|WINDOW|TERM', {
      'spaces, and a short last line': 'garden planet queen castle\nriver forest bridge window\nterm',
      'commas, under a title with a comma':
        'Spelling list, week 4\n\ngarden, planet, queen, castle,\nriver, forest, bridge, window,\nterm',
    });
  });

  describe('of words and clues may have', () => {
    readsQuietlyAs('GARDEN=flowers, weeds|TERM=a period|WORD=a unit', {
      commas: 'garden,"flowers, weeds"\nterm,a period\nword,a unit',
      'a space before a quoted clue': 'garden, "flowers, weeds"\nterm, a period\nword, a unit',
      'a comma in an unquoted clue': 'garden,flowers, weeds\nterm,a period\nword,a unit',
      semicolons: 'garden;flowers, weeds\nterm;a period\nword;a unit',
      tabs: 'garden\tflowers, weeds\nterm\ta period\nword\ta unit',
      dashes: 'garden - flowers, weeds\nterm - a period\nword - a unit',
      'a clue that runs on, indented': '- garden: flowers,\n  weeds\n- term: a period\n- word: a unit',
      colons: '1. garden: flowers, weeds\n2. term: a period\n3. word: a unit',
      'a title': 'Week 12, part 1\ngarden;flowers, weeds\nterm;a period\nword;a unit',
      'a header': 'Term;Definition\ngarden;flowers, weeds\nterm;a period\nword;a unit',
      'a header of its own making': 'Word;What it is\ngarden;flowers, weeds\nterm;a period\nword;a unit',
      'a one-word title and a header': 'Animals;\n;\nWord;Clue\ngarden;flowers, weeds\nterm;a period\nword;a unit',
      'two languages for a header': 'English;French\ngarden;flowers, weeds\nterm;a period\nword;a unit',
      'its columns in another order': 'Clue;Set;Word\nflowers, weeds;1;garden\na period;1;term\na unit;2;word',
      'a column of numbers': 'No.;Word;Clue\n1;garden;flowers, weeds\n2;term;a period\n3;word;a unit',
      'a column headed #': '#;Word;Clue\n1;garden;flowers, weeds\n2;term;a period\n3;word;a unit',
      'a column headed #, and the clues first': '#;Clue;Word\n1;flowers, weeds;garden\n2;a period;term\n3;a unit;word',
      'a title of two cells and a header':
        'Spelling;Week 12\nWord;Clue\ngarden;flowers, weeds\nterm;a period\nword;a unit',
      'notes for clues': 'Animals;\nWord;Notes\ngarden;flowers, weeds\nterm;a period\nword;a unit',
      'further columns': 'garden\tflowers, weeds\tunit 1\nterm\ta period\tunit 1\nword\ta unit\tunit 2',
      "Excel's delimiter line": 'sep=|\ngarden|flowers, weeds\nterm|a period\nword|a unit',
      'a clue only on the repeat': 'garden;\nterm;a period\nword;a unit\ngarden;flowers, weeds\nterm;a period\nword;',
      'a Markdown table':
        '| Word | Clue |\n| --- | --- |\n| garden | flowers, weeds |\n| term | a period |\n| word | a unit |',
    });
  });

  it('takes a row like a header for words when it is further down', () => {
    expect(read('garden,\nplanet,\nterm,definition\nhorse,an animal').words).to.equal(
      'GARDEN|PLANET|TERM=definition|HORSE=an animal',
    );
    expect(read('apple\nbanana\nword,clue').words).to.equal('APPLE|BANANA|WORD=clue');
    expect(read('Word\nterm\nqueen').words).to.equal('TERM|QUEEN');
  });

  it('finds no comment inside a quoted clue', () => {
    expect(read('# a "list\ngarden,"flowers\n# here"\nplanet,Mars').words).to.equal(
      'GARDEN=flowers\n# here|PLANET=Mars',
    );
  });

  it('keeps a first word that could be a header, on a single line', () => {
    expect(read('word, term, queen').words).to.equal('WORD|TERM|QUEEN');
  });

  it('reads one row under a header as a word and its clue', () => {
    expect(read('Word,Clue\ngarden,flowers').words).to.equal('GARDEN=flowers');
  });

  it('skips what cannot be played, and names it', () => {
    const { words, warnings } = read(`a+b\ngarden\nr2d2\na\naaa\n${'ab'.repeat(11)}`);
    expect(words).to.equal('GARDEN');
    for (const part of [
      '5 entries',
      '"a+b" (it has a digit or a sign)',
      '"r2d2"',
      '"a" (too short)',
      '"aaa"',
      '(too long)',
    ])
      expect(warnings).to.include(part);
  });

  it('takes no entry among the words for a title', () => {
    expect(read('garden\nr2d2\nqueen,she rules').warnings).to.include('"r2d2"');
  });

  it('reads a title of two columns above a header', () => {
    expect(read('Saved on,1 May\nWord,Clue\ngarden,flowers')).to.deep.equal({ words: 'GARDEN=flowers', warnings: '' });
  });

  it('says so where it could be read another way', () => {
    expect(read('cat, dog, hen\ncow, pig, owl').warnings).to.match(/a word in every cell.*--word-column 1/);
    expect(read('Animals\ncat,it purrs\ndog,it barks').warnings).to.include('"Animals" (a heading)');
  });

  it('is refused with no usable word, or with a quotation mark left open', () => {
    expect(() => read('# nothing\n')).to.throw(UserError, 'list.txt has no usable word');
    expect(() => read('r2d2\n42')).to.throw(UserError, '"r2d2"');
    expect(() => read('# list\ncat,"ok"\ndog,"it barks\nhen,it clucks')).to.throw(UserError, 'line 3 is never closed');
    expect(() => read('dog,"it barks\nhen,"it clucks"\ncat,x')).to.throw(UserError, 'line 1 is never closed');
  });

  it('reads a clue that begins with a quotation', () => {
    expect(read('garden,"Eden" was one\nplanet,"red, for one"').words).to.equal(
      'GARDEN="Eden" was one|PLANET=red, for one',
    );
  });

  it('takes English anagrams only for a word that is English', () => {
    expect(play(deal({ list: 'gato' })).play('guess goat')[0]).to.deep.equal({ type: 'strike' });
    expect(play(deal({ list: 'toga' })).play('guess goat')[0]).to.deep.equal({ type: 'correct', word: 'GOAT' });
  });

  it('shows a clue on one line, without markup or its own word', () => {
    expect(tidyClue('The <b>garden</b> is\ngreen.&nbsp;[sound:a.mp3]', 'GARDEN')).to.equal('The ___ is green.');
    expect(tidyClue("L'élève (Eleve)", 'ÉLÈVE')).to.equal("L'___ (___)");
  });

  it('of anything at all gives a sound deal or a message', () => {
    const pieces = fc.constantFrom(
      ...',;\t"\n\n #-|1.é\u0301ßİ'.split(''),
      'word',
      'Clue',
      'cat',
      ' - ',
      'sep=',
      '漢字',
    );
    const property = fc.property(
      fc.array(fc.oneof(pieces, pieces, fc.string({ unit: 'binary', maxLength: 2 })), { maxLength: 30, size: 'max' }),
      (parts) => {
        try {
          const dealt = deal({ list: parts.join('') });
          expect(scramble.checkDeal(JSON.parse(JSON.stringify(dealt)))).to.deep.equal(dealt);
          const game = play(dealt);
          for (const { word } of dealt.words) game.play(`guess ${word}`);
          expect(game.score).to.equal(dealt.words.length);
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
      },
    );
    fc.assert(property, { numRuns: 500 });
  });

  describe('as it was saved', () => {
    const saved = (name) => read(readTextFile(fixture('words', name)).text);

    for (const name of ['plain.txt', 'one-line.txt', 'notepad-utf16.txt'])
      it(`${name} gives four words`, () =>
        expect(saved(name)).to.deep.equal({ words: 'GARDEN|PLANET|QUEEN|PASS', warnings: '' }));

    it('spreadsheet.csv gives them with clues, and a phrase', () => {
      expect(saved('spreadsheet.csv')).to.deep.equal({
        words:
          'GARDEN=Flowers grow here; weeds too; Again|PLANET=Mars is one|QUEEN=She rules|PASS=Skip it|ICE CREAM=Cold and sweet',
        warnings: '',
      });
    });

    it('accents-1252.txt keeps its accents', () => expect(saved('accents-1252.txt').words).to.equal('ÉLÈVE|NIÑO|KÄSE'));

    it('is refused with status 2 when it is binary, too large or empty', () => {
      const files = {
        binary: Buffer.from([0x7f, 0x45, 3, 4, 0, 0, 0, 8, 0]),
        damaged: Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 8, 0]),
        'too large': 'word\n'.repeat(1_100_000),
        'no usable word': '',
      };
      for (const [cause, content] of Object.entries(files)) {
        const { status, stderr } = arcade(['scramble', '--words', scratchFile('list.txt', content)]);
        expect([status, stderr.includes(cause)], stderr).to.deep.equal([2, true]);
      }
    });
  });

  describe('in any alphabet', () => {
    const cases = [
      ['élève', 'ÉLÈVE', ['eleve', 'ÉLÈVE', 'e\u0301le\u0300ve']],
      ['e\u0301te\u0301s', 'ÉTÉS', ['étés', 'etes']],
      ['Straße', 'STRAẞE', ['straße', 'STRASSE', 'STRAẞE']],
      ['cœur', 'CŒUR', ['coeur', 'Cœur']],
      ['łódź', 'ŁÓDŹ', ['lodz']],
      ['İzmir', 'İZMİR', ['izmir', 'IZMIR', 'İZMİR', 'i\u0307zmir']],
      ['ışık', 'IŞIK', ['ışık', 'isik', 'IŞIK']],
      ['λόγος', 'ΛΌΓΟΣ', ['λόγος', 'λογοσ', 'ΛΟΓΟΣ']],
      ['ёлка', 'ЁЛКА', ['Ёлка', 'елка']],
      ['किताब', 'किताब', ['किताब']],
    ];
    for (const [listed, word, guesses] of cases) {
      it(`${listed} is ${word}, and is guessed as ${guesses.join(' or ')}`, () => {
        const dealt = deal({ list: listed });
        for (const order of dealt.words[0].orders) expect(sorted(order)).to.equal(sorted(word));
        for (const guess of guesses)
          expect(play(dealt).play(`guess ${guess}`)).to.deep.equal([{ type: 'correct', word }]);
      });
    }

    it('keeps apart what differs by more than case, and nothing else', () => {
      expect(read('sık\nsik\nSIK\nλόγος\nΛΟΓΟΣ\nStraße\nSTRASSE\ncôte\ncôté').words).to.equal(
        'SIK|SİK|ΛΌΓΟΣ|STRAẞE|CÔTE|CÔTÉ',
      );
      expect(play(deal({ list: 'чай' })).play('guess чаи')[0]).to.deep.equal({ type: 'strike' });
    });

    it('never shows the answer with only its accents moved', () => {
      for (let seed = 0; seed < 20; seed++) {
        const dealt = deal({ list: 'étè', seed: String(seed) });
        for (const order of dealt.words[0].orders) expect(order[1]).not.to.equal('T');
      }
    });
  });
});
