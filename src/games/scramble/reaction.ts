/** How the tiles answer a move: a function of the time. The game itself has already moved on. */
import { lineUp } from '../../../class/anagram/difference';
import { lettersOf } from '../../../class/anagram/letters';
import type { ScrambleEvent, ScrambleView } from '../../../class/anagram/view';
import type { Color } from '../../../class/drawing/themes';
import { between, partOf, smooth, springing, thereAndBack } from '../../animation/easing';
import { FANFARE, REFUSED } from '../../audio/chimes';
import type { Cue } from '../../audio/synth';
import { TRAY_ROW, type Place, type Tile } from './draw/tiles';
import { FINALE, FULL_GRID, GATHER, REVEAL, RIGHT } from './sounds';
import { describeDifference } from './learn/sentences';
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
  /** In jumble, the ringed letters that are on their way. */
  coinsAt?(time: number): (Place & { letter: string; scale?: number })[];
  /** The rack has no tiles yet. */
  readonly isBare?: boolean;
  /** Its tiles are all that the table shows. */
  readonly standsAlone?: boolean;
  /** For a card without tiles: a line in place of the rack, and one in place of the slots. */
  readonly lines?: readonly (readonly [text: string, color: Color])[];
  /** Large words over the rack, with their size. */
  bannerAt?(time: number): readonly [words: string, scale: number];
  /** How far a wave has gone over twist's blanks. */
  waveAt?(time: number): number;
}

const MS = {
  flip: 220,
  wave: 240,
  right: 680,
  shake: 380,
  gather: 350,
  reveal: 1200,
  round: 3000,
  fly: 520,
  stagger: 90,
  finale: 700,
  triumph: 1600,
  full: 3600,
  hop: 420,
};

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

/** The word stays as it ended, while its ringed letters drop into the tray. */
function gathering(ended: Reaction, letters: string): Reaction {
  const { view } = ended;
  const tiles = ended.tilesAt(Infinity);
  const free = new Set(tiles);
  // An anagram of the dealt word has the letters in other places.
  const sources = lettersOf(letters).flatMap((letter, index) => {
    const fitting = [...free].filter((tile) => tile.letter === letter);
    const tile = fitting.find(({ col }) => col === view.rings?.[index]) ?? fitting.at(0);
    return tile && free.delete(tile) ? tile : [];
  });
  const coinsAt: Reaction['coinsAt'] = (time) =>
    sources.map(({ letter, col }, index) => {
      const part = smooth(partOf(time, index * MS.stagger, MS.fly));
      const to = lettersOf(view.ringed ?? '').length + index;
      return {
        letter,
        row: between(1, TRAY_ROW, part),
        col: between(col, to, part),
        scale: 1 + thereAndBack(part) / 4,
      };
    });
  return {
    ms: MS.fly + (sources.length + 1) * MS.stagger,
    view: { ...view, rings: sources.map(({ col }) => col) },
    tilesAt: () => tiles,
    coinsAt,
    sound: GATHER,
  };
}

/** The tray's letters rise one after another, and become the rack. */
function rising(view: ScrambleView): Reaction {
  const slots = slotsFor(view.ringed ?? '', view.letters);
  const coinsAt: Reaction['coinsAt'] = (time) =>
    slots.map(({ letter, tile }, col) => {
      const part = smooth(partOf(time, col * MS.stagger, MS.finale));
      return { letter, row: between(TRAY_ROW, 0, part), col: between(col, tile ?? col, part) };
    });
  return { ms: MS.finale + slots.length * MS.stagger, view, tilesAt: () => [], coinsAt, isBare: true, sound: FINALE };
}

/** Twist's every blank is filled: a wave turns the grid gold, and the longest word dances under a banner. */
function fullGrid(ended: Reaction): Reaction {
  const tiles = ended.tilesAt(Infinity);
  const hopAt = (time: number, col: number): number =>
    [0, 1, 2].reduce((sum, hop) => sum + thereAndBack(partOf(time, 300 + hop * 900 + col * MS.stagger, MS.hop)), 0);
  return {
    ...ended,
    ms: MS.full,
    tilesAt: (time) => tiles.map((tile) => ({ ...tile, row: 1 - 0.25 * hopAt(time, tile.col) })),
    bannerAt: (time) => ['FULL GRID!', springing(partOf(time, 0, MS.hop))],
    waveAt: (time) => partOf(time, 0, MS.full / 2),
    standsAlone: true,
    celebrates: true,
    sound: FULL_GRID,
  };
}

/** A miss in learn: the guess over the word, letter under letter, with those that differ marked in both. */
function correction(view: ScrambleView, guess: string, word: string): Reaction {
  const isNear = describeDifference(guess, word) !== undefined;
  const pairs = lineUp(isNear ? guess : '', word);
  const tiles = pairs.flatMap(({ typed, right }, col): Tile[] => [
    ...(typed
      ? [{ letter: typed, color: typed === right ? 'spent' : 'wrong', stray: typed !== right, row: 0, col } as const]
      : []),
    ...(right ? [{ letter: right, color: typed === right ? 'right' : 'held', row: 1, col } as const] : []),
  ]);
  // A phrase keeps its spaces and signs, unless letters too many have moved them.
  const letters = pairs.every(({ right }) => right) ? word : pairs.map(({ typed, right }) => right ?? typed).join('');
  const tilesAt: Reaction['tilesAt'] = (time) =>
    tiles.map((tile) => (tile.row === 0 ? { ...tile, col: tile.col + shakeAt(partOf(time, 0, MS.shake)) } : tile));
  return { ms: MS.shake, view: { ...view, letters }, tilesAt, standsAlone: true, sound: guess ? REFUSED : REVEAL };
}

/** A card that is not fit for tiles is answered in words alone. */
function inWords(view: ScrambleView, event: ScrambleEvent, { played }: ScrambleView): Reaction[] {
  const showing = (sound: Cue, ms: number, ...lines: NonNullable<Reaction['lines']>): Reaction[] => [
    { ms, view, tilesAt: () => [], lines, standsAlone: true, sound },
  ];
  const written = played.at(-1)?.written;
  switch (event.type) {
    case 'correct':
      return showing(RIGHT, MS.right, ['', 'text'], [written ?? event.word, 'good']);
    case 'wrong':
      return showing(REFUSED, MS.shake, ['', 'text'], [event.guess, 'bad']);
    case 'reveal':
      return showing(REVEAL, MS.reveal, ['', 'text'], [written ?? event.word, 'accent']);
    case 'miss':
      return showing(
        event.guess ? REFUSED : REVEAL,
        MS.shake,
        [event.guess, 'bad'],
        [event.written ?? event.word, 'accent'],
      );
    default:
      return [];
  }
}

/** What stays on screen when the game has ended. */
export function finalReaction(view: ScrambleView): Reaction {
  if (view.lesson || view.isTyped) return { ms: 0, view, tilesAt: () => [], standsAlone: true, sound: RIGHT };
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
    const ended = { ...lastWord(shown, after, MS.round), revealed: round };
    return [isFull ? fullGrid(ended) : ended];
  }
  if (before.isTyped) return events.flatMap((event) => inWords(before, event, after));
  const list: Reaction[] = [];
  for (const event of events) {
    if (event.type === 'correct') {
      const isUntiled = before.letters === '';
      const shown = before.round ? after : isUntiled ? { ...before, letters: event.word } : before;
      const flip = { ...right(shown, event.word), standsAlone: isUntiled };
      list.push(before.finale ? { ...flip, ms: MS.triumph, celebrates: true, sound: FANFARE } : flip);
    } else if (event.type === 'wrong') list.push(wrong(before, event.guess));
    else if (event.type === 'reveal') list.push(lastWord(before, after, MS.reveal));
    else if (event.type === 'miss') list.push(correction(before, event.guess, event.word));
    else if (event.type === 'gather') list.push(gathering(list[list.length - 1], event.letters));
    else if (event.type === 'finale') list.push(rising(after));
  }
  return list;
}
