// Reads the files under corrections/, which hold model-labelled judgements on the public data.
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

const FOLDER = join(__dirname, 'corrections');

function linesOf(name) {
  const lines = readFileSync(join(FOLDER, name), 'utf8').split(/\r?\n/);
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** The words of a file that holds several to a line. */
function wordsIn(name) {
  return new Set(linesOf(name).flatMap((line) => line.split(' ')));
}

/** The `[word, clue]` on each line of a file. */
function clueLines(name) {
  return linesOf(name).map((line) => line.split(/ (.*)/, 2));
}

/** The clues that replace WordNet's, by their word. */
function writtenClues() {
  return new Map(readdirSync(join(FOLDER, 'clues')).flatMap((name) => clueLines(join('clues', name))));
}

module.exports = { clueLines, linesOf, wordsIn, writtenClues };
