/** How the tiles answer a move: a function of the time. The game itself has already moved on. */
import { lettersOf } from '../../../class/anagram/letters';
import type { ScrambleEvent, ScrambleView } from '../../../class/anagram/view';
import type { Color } from '../../../class/drawing/themes';
import { between, partOf, smooth, thereAndBack } from '../../animation/easing';
import { FANFARE, REFUSED } from '../../audio/chimes';
import type { Cue } from '../../audio/synth';
import type { Tile } from './draw/tiles';
import { REVEAL, RIGHT } from './sounds';
import { slotsFor } from './typed-word';

export interface Reaction {
  readonly ms: number;
  /** The view that the move was made in, which stays on screen meanwhile. */
  readonly view: ScrambleView;
  /** The tiles of the word, each with the place on the rack that it came from. */
  tilesAt(time: number): (Tile & { from?: number })[];
  readonly sound: Cue;
  /** In twist, all the words of the round that has ended. */
  readonly revealed?: { readonly blanks: readonly string[]; readonly missed: readonly string[] };
  readonly celebrates?: boolean;
}

const MS = { flip: 220, wave: 240, right: 680, shake: 380, gather: 350, reveal: 1200, round: 3000 };

function tilesOf(word: string, { letters }: ScrambleView, color: Color): (Tile & { from?: number })[] {
  return slotsFor(word, letters)
    .slice(0, lettersOf(letters).length)
    .map(({ letter, tile }, col) => ({ letter, color, row: 1, col, from: tile }));
}

/** The tiles turn over from left to right, and come up green. */
function right(view: ScrambleView, word: string): Reaction {
  const tiles = tilesOf(word, view, 'tile');
  const tilesAt: Reaction['tilesAt'] = (time) =>
    tiles.map((tile) => {
      const part = partOf(time, (MS.wave * tile.col) / tiles.length, MS.flip);
      return {
        ...tile,
        color: part < 0.5 ? 'tile' : 'right',
        facing: Math.abs(Math.cos(Math.PI * part)),
        row: 1 - 0.12 * thereAndBack(part),
      };
    });
  return { ms: MS.right, view, tilesAt, sound: RIGHT };
}

/** How far aside a shaken word is, in tiles. */
export function shakeAt(part: number): number {
  return 0.17 * (1 - part) * Math.sin(6 * Math.PI * part);
}

function wrong(view: ScrambleView, guess: string): Reaction {
  const tiles = tilesOf(guess, view, 'wrong');
  const tilesAt: Reaction['tilesAt'] = (time) =>
    tiles.map((tile) => ({ ...tile, col: tile.col + shakeAt(partOf(time, 0, MS.shake)) }));
  return { ms: MS.shake, view, tilesAt, sound: REFUSED };
}

/** The tiles leave the rack and spell the last word played, in the colour of how it went. */
function lastWord(shown: ScrambleView, { played }: ScrambleView, ms: number): Reaction {
  const { word, answer } = played[played.length - 1];
  const tiles = tilesOf(answer ?? word, shown, answer ? 'right' : 'held');
  const tilesAt: Reaction['tilesAt'] = (time) =>
    tiles.map((tile) => {
      const part = smooth(partOf(time, (MS.gather * 0.5 * tile.col) / tiles.length, MS.gather));
      return { ...tile, row: part, col: between(tile.from ?? tile.col, tile.col, part) };
    });
  return { ms, view: shown, tilesAt, sound: answer ? RIGHT : REVEAL };
}

/** What stays on screen when the game has ended. */
export function finalReaction(view: ScrambleView): Reaction {
  const revealed = view.round && { blanks: view.round.blanks, missed: view.played[view.played.length - 1].others };
  return { ...lastWord(view, view, MS.reveal), revealed };
}

/** They are shown one after another. */
export function reactionsTo(events: readonly ScrambleEvent[], before: ScrambleView, after: ScrambleView): Reaction[] {
  const round = events.find((event) => event.type === 'round');
  if (round) {
    const isFull = round.missed.length === 0;
    const shown = {
      ...before,
      round: before.round && { ...before.round, blanks: isFull ? round.blanks : before.round.blanks },
    };
    return [
      { ...lastWord(shown, after, MS.round), revealed: round, ...(isFull && { celebrates: true, sound: FANFARE }) },
    ];
  }
  return events.flatMap((event) => {
    if (event.type === 'correct') return right(before.round ? after : before, event.word);
    if (event.type === 'wrong') return wrong(before, event.guess);
    return event.type === 'reveal' ? lastWord(before, after, MS.reveal) : [];
  });
}
