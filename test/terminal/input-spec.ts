import { expect } from 'chai';
import fc from 'fast-check';
import { InputDecoder } from '../../class/terminal/input';

function decode(...chunks) {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => decoder.feed(chunk)), ...decoder.flush()];
}

const names = (...chunks) => decode(...chunks).map((input) => input.name ?? input.kind);

const SAMPLES = [
  ['a', 'a'],
  ['Q', 'q'],
  ['7', '7'],
  ['é', 'é'],
  [' ', 'space'],
  ['\r', 'return'],
  ['\t', 'tab'],
  ['\x7f', 'backspace'],
  ['\x03', 'ctrl+c'],
  ['\x1b[A', 'up'],
  ['\x1bOB', 'down'],
  ['\x1b[1;5C', 'right'],
  ['\x1b[3~', 'delete'],
  ['\x1bOP', 'f1'],
  ['\x1b[[E', 'f5'],
  ['\x1b[24~', 'f12'],
  ['\x1b\x1b[A', 'escape', 'up'],
  ['\x1b\x7f', 'alt+backspace'],
  ['\x1bq', 'alt+q'],
  ['\x1b[3$', 'delete'],
  ['\x1b[7^', 'home'],
  ['\x1b[a', 'up'],
  ['\x1bOs', '3'],
  ['\x1b[O', 'focus'],
  ['\x1b_Gi=31;OK\x1b\\', 'answer'],
  ['\x1b]11;rgb:1414/1616/1b1b\x07', 'answer'],
  ['\x1b[6;21;10t', 'answer'],
  ['\x1b[?63;1;2;4c', 'answer'],
  ['\x1b[<0;10;5M', 'click'],
  ['\x1b[<32;10;5M', 'drag'],
  ['\x1b[<65;1;1M', 'wheel'],
  ['\x1b[M *%', 'click'],
  ['\x1b[200~q\x1b[A\x03\r\x1b[201~', 'paste'],
];

describe('decoding input', () => {
  it('takes a flood of unmarked text as one paste, wherever the terminal puts an answer into it', () => {
    const [flood, answer] = ['garden\r'.repeat(200), '\x1b[?62;4c'];
    const pastesAndKeys = (...chunks) => decode(...chunks).filter(({ kind }) => kind === 'paste' || kind === 'key');
    for (const chunks of [[flood, 'more'], [answer + flood], [flood + answer, 'more'], [flood, `${answer}more`]]) {
      expect(pastesAndKeys(...chunks)).to.eql([{ kind: 'paste', text: flood }]);
    }
    expect(names(flood, '\x03', 'a')).to.eql(['paste', 'ctrl+c', 'a']);
  });

  it('neither loses nor doubles anything, however it is split into chunks', () => {
    const inputs = fc.array(fc.constantFrom(...SAMPLES), { maxLength: 30 });
    fc.assert(
      fc.property(inputs, fc.array(fc.nat(300)), (sent, cuts) => {
        const text = sent.map(([bytes]) => bytes).join('');
        const edges = [0, ...cuts.sort((a, b) => a - b), Infinity];
        const chunks = edges.slice(1).map((end, index) => text.slice(edges[index], end));
        expect(names(...chunks)).to.deep.equal(sent.flatMap(([, ...keys]) => keys));
      }),
      { numRuns: 500 },
    );
  });

  it('gives one return for one Enter, whatever ends the line', () => {
    expect(names('\r', '\n', '\n', '\r\r')).to.deep.equal(['return', 'return', 'return', 'return']);
  });

  it('keeps the case of a letter as text, but not as a name', () => {
    expect(decode('G')).to.deep.equal([{ kind: 'key', name: 'g', text: 'G' }]);
  });

  it('counts mouse cells from 0, and ignores other buttons', () => {
    expect(decode('\x1b[<0;10;5M\x1b[<2;1;1M')).to.deep.equal([{ kind: 'click', x: 9, y: 4 }]);
  });

  it('ends a paste that has lost its end mark, and passes over replies that are not keys', () => {
    expect(decode('\x1b[200~abc')).to.deep.equal([{ kind: 'paste', text: 'abc' }]);
    expect(names('\x1b[12;40Rx\x1b[0n\x1b').slice(-2)).to.deep.equal(['x', 'escape']);
  });

  it('recovers from any noise', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'\x1b\x1b[[<;M~O0129mA\x00é') });
    fc.assert(
      fc.property(fc.array(noise), (chunks) => {
        const decoder = new InputDecoder();
        chunks.forEach((chunk) => decoder.feed(chunk));
        decoder.flush();
        expect(decoder.feed('\x03')).to.deep.equal([{ kind: 'key', name: 'ctrl+c' }]);
      }),
    );
  });
});
