/** Every word in a deal: for a game that lists no moves, its answers are among them. */
function wordsIn(deal) {
  return JSON.stringify(deal).match(/\b[A-Z]{3,}\b/g) ?? [];
}

function spells(word, letters) {
  const left = [...letters];
  return [...word].every((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1));
}

/** Moves worth trying next in any game: mostly legal ones, with a few that only some modes take. */
export function candidateMoves(playthrough, deal, random) {
  if (random.below(8) === 0) return ['wait', 'hint', 'undo', 'shuffle', 'pass'];
  const { letters } = playthrough.view();
  const moves =
    playthrough.moves() ??
    wordsIn(deal)
      .filter((word) => letters === '' || spells(word, letters))
      .map((word) => `guess ${word}`);
  return moves.length > 0 ? moves : ['undo', 'pass'];
}
