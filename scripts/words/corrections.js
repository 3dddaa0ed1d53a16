// Reads the files under corrections/, which hold model-labelled judgements on the public data.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');

function linesOf(name) {
  const lines = readFileSync(join(__dirname, 'corrections', name), 'utf8').split(/\r?\n/);
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** The words of a file that holds several to a line. */
function wordsIn(name) {
  return new Set(linesOf(name).flatMap((line) => line.split(' ')));
}

/** The lines of a file, as a map from each one's first word to the rest. */
function cluesIn(name) {
  return new Map(linesOf(name).map((line) => line.split(/ (.*)/, 2)));
}

module.exports = { cluesIn, wordsIn };
