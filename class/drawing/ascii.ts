/** One-cell stand-ins for the symbols that screens use, so that drawing code is written once for both. */
const STAND_INS: Record<string, string> = {
  '-': '─╌–—▂',
  '=': '━═▄',
  '|': '│┃║▌▐',
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝✦▅',
  '#': '█▓■▇▀',
  ':': '▒',
  '.': '·░…☆',
  _: '▁',
  '~': '▃±',
  '%': '▆',
  '*': '●•★◆',
  o: '○□◇',
  x: '×✗',
  v: '↓▼✓',
  '^': '↑▲',
  '<': '←◀◂«',
  '>': '→▶▸»',
  "'": '‘’',
  '"': '“”',
};

const BY_SYMBOL = new Map(
  Object.entries(STAND_INS).flatMap(([plain, symbols]) => [...symbols].map((symbol) => [symbol, plain])),
);

/** Replaces the symbols in `text`. Letters of any alphabet are the player's own, and stay. */
export function toAscii(text: string): string {
  return text.replace(/[^ -~]/g, (symbol) => BY_SYMBOL.get(symbol) ?? symbol);
}
