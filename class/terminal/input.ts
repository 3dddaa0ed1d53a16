/** Turns what a terminal sends into keys, pastes, mouse reports and answers, however it was split into chunks. */

export type Input =
  | { readonly kind: 'key'; readonly name: string; readonly text?: string }
  | { readonly kind: 'paste'; readonly text: string }
  | { readonly kind: 'click' | 'drag'; readonly x: number; readonly y: number }
  | { readonly kind: 'wheel'; readonly step: -1 | 1 }
  | { readonly kind: 'focus'; readonly gained: boolean }
  /** The terminal's reply to a question, without its first ESC. */
  | { readonly kind: 'answer'; readonly text: string };

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 200_000;

/** Long enough for the rest of an arrow key to arrive, short enough for Esc to feel instant. */
const LONE_ESCAPE_MS = 40;
/** Nobody types half a sequence, so its other half is worth a long wait. */
const HALF_SEQUENCE_MS = 500;

/** An answer may be held up anywhere on a slow link, and nothing that people type looks like the start of one. */
const HALF_ANSWER_MS = 5000;
/** Nobody types this much at once: it is a paste from a terminal that does not mark them. */
const FLOOD = { length: 1000, quietMs: 300 };
const PLAIN_TEXT = /[^\x1b\x03]+/y;

const SEQUENCE =
  /\x1b(?:\[M[^]{3}|\[\[[A-E]|\[\d{1,2}\$|\[(?![M[])[0-?]{0,80}[ -/]{0,4}[@-~]|O[A-Za-z]|(?:_G|P>\||\]11;|\]1337;)[ -~]{0,200}(?:\x07|\x1b\\))/y;
const UNFINISHED =
  /\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,80}|O|_|P>?|\](?:1[137]{0,3})?|(?:_G|P>\||\]11;|\]1337;)[ -~]{0,200}\x1b?)?$/y;
const ANSWER_BEGUN = /^\x1b(?:\[[?>]|\[[46];|_G|P>|\]1)/;
/** Alt with a key sends ESC and then the key. Ctrl-C and its like after an Esc stay what they are. */
const WITH_ALT = /\x1b[^\x00-\x07\x0a-\x0c\x0e-\x1f]/uy;
/** What the keypad sends after ESC O, from j on, when it is in application mode. */
const KEYPAD = '*+,-./0123456789';

const CONTROL_KEYS: Record<string, string> = {
  '\r': 'return',
  '\n': 'return',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'escape',
};
const FINAL_LETTERS: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'return',
  Z: 'shift+tab',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
};
const TILDE_NUMBERS: Record<string, string> = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  11: 'f1',
  12: 'f2',
  13: 'f3',
  14: 'f4',
  15: 'f5',
  17: 'f6',
  18: 'f7',
  19: 'f8',
  20: 'f9',
  21: 'f10',
  23: 'f11',
  24: 'f12',
};

function characterKey(char: string): Input & { kind: 'key' } {
  if (Object.hasOwn(CONTROL_KEYS, char)) return { kind: 'key', name: CONTROL_KEYS[char] };
  if (char < ' ') return { kind: 'key', name: `ctrl+${String.fromCharCode(char.charCodeAt(0) + 96)}` };
  return { kind: 'key', name: char === ' ' ? 'space' : char.toLowerCase(), text: char };
}

function mouseReport(button: number, column: number, row: number, released: boolean): Input | undefined {
  const [moving, wheel, which] = [button & 32, button & 64, button & 3];
  if (wheel) return which < 2 && !released ? { kind: 'wheel', step: which === 0 ? -1 : 1 } : undefined;
  if (which !== 0) return undefined;
  return { kind: moving || released ? 'drag' : 'click', x: column - 1, y: row - 1 };
}

function decodeSequence(sequence: string): Input | undefined {
  const final = sequence[sequence.length - 1];
  if ('_]P'.includes(sequence[1]) || /^.\[(?:[?>]|[\d;]+t$)/.test(sequence))
    return { kind: 'answer', text: sequence.slice(1) };
  if (sequence === `${ESC}[I` || sequence === `${ESC}[O`) return { kind: 'focus', gained: final === 'I' };
  if (sequence[1] === 'O' && final >= 'j' && final <= 'y')
    return characterKey(KEYPAD[final.charCodeAt(0) - 'j'.charCodeAt(0)]);
  if (sequence.startsWith('[M', 1)) {
    // The old mouse report, from terminals without the SGR kind.
    const [button, column, row] = [3, 4, 5].map((index) => sequence.charCodeAt(index) - 32);
    return mouseReport(button, column, row, false);
  }
  if (sequence[2] === '<') {
    const [button, column, row] = sequence.slice(3, -1).split(';').map(Number);
    return mouseReport(button, column, row, final === 'm');
  }
  // The Linux console sends F1 to F5 as ESC [ [ A to E.
  if (sequence[2] === '[') return { kind: 'key', name: `f${final.charCodeAt(0) - 64}` };
  // rxvt tells of Shift and Ctrl by other endings, and by arrows in lower case.
  const letter = sequence.length === 3 && final >= 'a' && final <= 'd' ? final.toUpperCase() : final;
  const name = '~$^@'.includes(final) ? TILDE_NUMBERS[parseInt(sequence.slice(2))] : FINAL_LETTERS[letter];
  return name ? { kind: 'key', name } : undefined;
}

export class InputDecoder {
  private pending = '';
  private paste: string | undefined;
  private afterCarriageReturn = false;
  private flooded = false;

  /** `typed` says that a person is at the other end. A pipe may well bring thousands of keys at once. */
  constructor(private readonly typed = true) {}

  /** How long to wait for more input before calling `flush`, if anything is unfinished. */
  get patience(): number | undefined {
    if (this.paste !== undefined) return HALF_SEQUENCE_MS;
    if (this.pending === '') return this.flooded ? FLOOD.quietMs : undefined;
    if (ANSWER_BEGUN.test(this.pending)) return HALF_ANSWER_MS;
    return this.pending.length === 1 ? LONE_ESCAPE_MS : HALF_SEQUENCE_MS;
  }

  feed(chunk: string): Input[] {
    const text = this.pending + chunk;
    const inputs: Input[] = [];
    let at = 0;
    while (at < text.length) {
      const next =
        this.paste === undefined
          ? (this.readFlood(text, at, inputs) ?? this.readKey(text, at, inputs))
          : this.readPaste(text, at, inputs);
      if (next === at) break;
      at = next;
    }
    this.pending = text.slice(at);
    return inputs;
  }

  /** Gives up waiting for the rest: a lone ESC was the Escape key, and a paste has lost its end mark. */
  flush(): Input[] {
    const { paste, pending } = this;
    this.paste = undefined;
    this.pending = '';
    this.flooded = false;
    if (paste !== undefined) return [{ kind: 'paste', text: paste }];
    return pending === ESC ? [characterKey(ESC)] : [];
  }

  /** Takes the text up to the next sequence, if it begins a flood or goes on with one. The terminal may answer in between. */
  private readFlood(text: string, at: number, inputs: Input[]): number | undefined {
    PLAIN_TEXT.lastIndex = at;
    const plain = this.typed ? PLAIN_TEXT.exec(text)?.[0] : undefined;
    if (!plain || (!this.flooded && plain.length < FLOOD.length)) return undefined;
    if (!this.flooded) inputs.push({ kind: 'paste', text: plain.slice(0, LONGEST_PASTE) });
    this.flooded = true;
    return at + plain.length;
  }

  private readKey(text: string, at: number, inputs: Input[]): number {
    SEQUENCE.lastIndex = UNFINISHED.lastIndex = WITH_ALT.lastIndex = at;
    const sequence = SEQUENCE.exec(text)?.[0];
    if (!sequence && UNFINISHED.test(text)) return at;
    const withAlt = sequence ? undefined : WITH_ALT.exec(text)?.[0];
    if (withAlt) {
      inputs.push({ kind: 'key', name: `alt+${characterKey(withAlt.slice(1)).name}` });
      return at + withAlt.length;
    }
    const token = sequence ?? String.fromCodePoint(text.codePointAt(at) ?? 0);
    // CR LF is one Enter.
    const secondHalf = token === '\n' && this.afterCarriageReturn;
    this.afterCarriageReturn = token === '\r';
    if (token === PASTE_START) this.paste = '';
    else if (!secondHalf) {
      const input = sequence ? decodeSequence(sequence) : characterKey(token);
      if (input) inputs.push(input);
      if (input?.kind === 'key') this.flooded = false;
    }
    return at + token.length;
  }

  private readPaste(text: string, at: number, inputs: Input[]): number {
    const end = text.indexOf(PASTE_END, at);
    const lastEscape = text.lastIndexOf(ESC);
    const endMayFollow = lastEscape >= at && PASTE_END.startsWith(text.slice(lastEscape));
    const stop = end >= 0 ? end : endMayFollow ? lastEscape : text.length;
    this.paste = (this.paste + text.slice(at, stop)).slice(0, LONGEST_PASTE);
    if (end < 0) return stop;
    inputs.push({ kind: 'paste', text: this.paste });
    this.paste = undefined;
    return end + PASTE_END.length;
  }
}
