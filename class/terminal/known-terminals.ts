/**
 * What is known of each terminal. Many say "OK" to a protocol of which they have only a part, so pictures are sent only
 * to those listed here. The README says which rows were seen to work and which were read in the terminal's source.
 */
import type { Reverses } from '../drawing/right-to-left';
import type { Look } from '../drawing/themes';

export interface KnownTerminal {
  readonly name: string;
  /** Matches its answer to "what is your name?" (XTVERSION) or, where it gives none, "what is your version?" (DA2). */
  readonly answer: RegExp;
  /** Matches TERM or TERM_PROGRAM. That is a guess, which lays out the first frame until the terminal has answered. */
  readonly variable?: RegExp;
  /** The best look that works there. A look with pictures also needs the terminal to say that it has them turned on. */
  readonly look: Look;
  readonly reason: string;
  /** It draws the block characters of 2×3 parts by itself, so they need no font. */
  readonly sextants?: boolean;
  /** Without this, COLORTERM decides. */
  readonly trueColor?: boolean;
  /** It gives the size of its cells only to iTerm2's own question. */
  readonly cellInPoints?: boolean;
  /** A placement must be deleted before its number is used again. */
  readonly deleteBeforeMove?: boolean;
  /** How much of Hebrew or Arabic text it turns round by itself. Without this, whole lines are left to it. */
  readonly reverses?: Reverses;
}

const MODERN = { sextants: true, trueColor: true };

/** The first row that matches counts. */
export const KNOWN_TERMINALS: readonly KnownTerminal[] = [
  { name: 'tmux', answer: /^tmux |^84;/, look: 'blocks', reason: 'it may be shown in any terminal' },
  {
    name: 'GNU screen',
    answer: /^83;/,
    look: 'blocks',
    trueColor: false,
    reason: 'it passes no pictures on, and turns true colour into noise',
  },
  { name: 'zellij', answer: /^Zellij\(/, look: 'blocks', reason: 'it claims sixel in any terminal, and tears them' },
  {
    name: 'kitty',
    answer: /^kitty\(/,
    variable: /kitty/,
    look: 'kitty',
    ...MODERN,
    reverses: 'words',
    reason: 'the protocol is its own',
  },
  {
    name: 'Ghostty',
    answer: /^ghostty /,
    variable: /ghostty/,
    look: 'kitty',
    ...MODERN,
    // Up to 1.3.1, a placement that replaces another leaks a little memory.
    deleteBeforeMove: true,
    reverses: 'nothing',
    reason: "it has all of kitty's protocol",
  },
  {
    name: 'Konsole',
    answer: /^Konsole /,
    look: 'kitty',
    trueColor: true,
    reason: "it has the part of kitty's protocol that is needed",
  },
  {
    name: 'WezTerm',
    answer: /^WezTerm /,
    variable: /WezTerm/,
    look: 'sixel',
    ...MODERN,
    reverses: 'nothing',
    reason: "a sixel replaces what a cell showed, where kitty's placements pile up until it freezes",
  },
  {
    name: 'iTerm2',
    answer: /^iTerm2 /,
    variable: /iTerm/,
    look: 'sixel',
    trueColor: true,
    cellInPoints: true,
    reason: "its sixels are whole, where it loses and stretches kitty's placements",
  },
  {
    name: 'Warp',
    answer: /^Warp\(/,
    look: 'blocks',
    trueColor: true,
    reason: "it has no sixel, and neither crops nor offsets kitty's placements",
  },
  { name: 'foot', answer: /^foot\(/, variable: /^foot/, look: 'sixel', ...MODERN, reason: 'it has sixel graphics' },
  { name: 'xterm', answer: /^XTerm\(/, look: 'sixel', reverses: 'nothing', reason: 'it has sixel graphics' },
  {
    name: 'xterm.js, as in VS Code',
    answer: /^xterm\.js\(|^0;276;0$/,
    look: 'sixel',
    trueColor: true,
    reverses: 'nothing',
    reason: "its sixels are whole, where kitty's placements leave holes and trails",
  },
  { name: 'Windows Terminal', answer: /^0;10;1$/, look: 'sixel', trueColor: true, reason: 'it has sixel graphics' },
  {
    name: 'VTE, as in GNOME Terminal',
    // From version 0.62.
    answer: /^VTE\(|^6[15];(?:6[2-9]|[7-9]\d)\d\d;1$/,
    look: 'blocks',
    ...MODERN,
    reason: 'it has no graphics',
  },
  {
    name: 'Alacritty',
    answer: /^0;\d{4};1$/,
    look: 'blocks',
    trueColor: true,
    reverses: 'nothing',
    reason: 'it has no graphics',
  },
  {
    name: 'Terminal.app',
    answer: /^1;95;0$/,
    variable: /Apple_Terminal/,
    look: 'emoji',
    reason: 'its block characters do not fill their cells, so pictures would have stripes',
  },
];
