// What the words of every language are built with.
const OFFSET_WIDTH = 7;
const LONGEST_LINE = 2048;

const sorted = (word) => word.split('').sort().join('');

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Each distinct choice of `shortest` or more of a word's letters, sorted. */
function selectionsOf(word, shortest) {
  const all = [...sorted(word)].reduce((found, letter) => found.flatMap((part) => [part, part + letter]), ['']);
  return [...new Set(all)].filter((part) => part.length >= shortest);
}

/** The lines, under one that gives the byte at which each begins. */
function withOffsets(lines) {
  let next = lines.length * OFFSET_WIDTH + 1;
  const offsets = lines.map((line) => {
    if (Buffer.byteLength(line) >= LONGEST_LINE) throw new Error(`An answer's line is too long: ${line}`);
    const offset = next;
    next += Buffer.byteLength(line) + 1;
    return String(offset).padStart(OFFSET_WIDTH);
  });
  return `${[offsets.join(''), ...lines].join('\n')}\n`;
}

module.exports = { groupBy, selectionsOf, sorted, withOffsets };
