/** How each event looks and sounds: what it adds to a move's motion. */
import { boardOf, type Board } from '../../../class/match3/board/board';
import { cellAt, cellNamed, CellSet, colOf, rowOf, type Cell } from '../../../class/match3/board/cells';
import { Bits, specialGem } from '../../../class/match3/board/gems';
import type { BejeweledEvent, ClearEvent } from '../../../class/match3/events';
import { between, partOf, smooth, springing, thereAndBack } from '../../animation/easing';
import { FANFARE, FAREWELL, HINT, REFUSED } from '../../audio/chimes';
import { formatNumber } from '../../text/format';
import { drawConfetti } from '../../ui/confetti';
import { banner, blast, burst, floating, twinkle, type Effect } from './draw/effects';
import { juiceOf, type Piece } from './draw/gems';
import type { MoveAnimation } from './move-animation';
import { pieceAt, resting, towards } from './pieces';
import { BLAST_SOUNDS, LANDING, matchSound, SHUFFLE, SPECIAL_MADE, SWISH } from './sounds';

/** With its sweep a blast lasts over a third of a second, so that no more than three can flash in one. */
const MS = { slide: 130, pop: 150, sweep: 220, firstRow: 125, settle: 80, level: 1100, shuffle: 800, end: 600 };
const CHEERS = ['Good!', 'Excellent!', 'Awesome!', 'Spectacular!', 'Unreal!'];
const FIRST_CHEERED_STEP = 3;
const DROPS_IN_ALL = 20;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const distance = (a: Cell, b: Cell): number => Math.hypot(rowOf(a) - rowOf(b), colOf(a) - colOf(b));

export function animateEvent(motion: MoveAnimation, event: BejeweledEvent): void {
  const [x, y] = [motion.board.cols / 2, motion.board.rows / 2];
  if (event.type === 'swap') swap(motion, cellNamed(event.from), cellNamed(event.to));
  else if (event.type === 'clear') clear(motion, event);
  else if (event.type === 'shuffle') shuffle(motion);
  else if (event.type === 'hint') motion.sounds.push([0, HINT]);
  else if (event.type === 'undo' || event.type === 'restart') motion.sounds.push([0, SWISH]);
  else if (event.type === 'time')
    motion.effect(floating(`+${event.addedMs / 1000} sec`, x, 1.5, 'blue-on', 1), MS.slide);
  else if (event.type === 'level') {
    motion.levelUpAt = Math.min(motion.levelUpAt, motion.ms);
    motion.effect(banner(`LEVEL ${event.level}`, x, y, 'title', MS.level));
    celebrate(motion);
  } else if (event.type === 'finale') {
    motion.effect(banner('BONUS', x, y, 'title', MS.end));
    motion.hold(MS.end);
  } else if (event.type === 'end' && event.reason === 'met') {
    motion.effect(banner('WON!', x, y, 'title', MS.level));
    celebrate(motion);
  } else if (event.type === 'end' && event.reason === 'cleared') celebrate(motion);
  else if (event.type === 'end' && event.reason !== 'resigned') {
    motion.sounds.push([motion.ms, FAREWELL]);
    motion.hold(MS.end);
  }
}

/** A refused swap: the gems set out, think better of it, and return. */
export function animateRefusal(motion: MoveAnimation, from: Cell, to: Cell): void {
  const { board } = motion;
  const ms = 2.4 * MS.slide;
  motion.sounds.push([MS.slide, REFUSED]);
  motion.addSegment(ms, (time) => crossing(board, from, to, 0.8 * thereAndBack(time / ms), 'wrong'));
}

/** The gem that the player moved passes in front. */
function crossing(board: Board, from: Cell, to: Cell, part: number, lit?: Piece['lit']): Piece[] {
  const moving = [
    { ...towards(pieceAt(board, to), from, part), lit },
    { ...towards(pieceAt(board, from), to, part), lit },
  ];
  return [...resting(board, [from, to]), ...moving.filter(({ gem }) => gem !== Bits.Empty)];
}

function swap(motion: MoveAnimation, from: Cell, to: Cell): void {
  const { board } = motion;
  motion.sounds.push([motion.ms, SWISH]);
  motion.addSegment(MS.slide, (time) => crossing(board, from, to, smooth(time / MS.slide)));
  motion.board = board.clone();
  motion.board.set(from, board.get(to));
  motion.board.set(to, board.get(from));
  motion.moved((cell) => (cell === from ? to : cell === to ? from : cell));
}

function clear(motion: MoveAnimation, event: ClearEvent): void {
  const { board, ms: at } = motion;
  motion.step = { at, board };
  const cleared = event.cells.map(cellNamed);
  const inRuns = event.runs.map(({ cells }) => cells.map(cellNamed));
  const made = new Map(event.made.map(({ cell, special }) => [cellNamed(cell), special]));
  const blasts = event.blasts.map(({ special, cell, cells }) => ({
    special,
    from: cellNamed(cell),
    hit: cells.map(cellNamed),
  }));
  const delayOf = (cell: Cell): number => {
    const source = inRuns.flat().includes(cell) ? undefined : blasts.find(({ hit }) => hit.includes(cell));
    return source
      ? (MS.sweep * distance(source.from, cell)) / Math.max(...source.hit.map((other) => distance(source.from, other)))
      : 0;
  };
  const still = resting(board, cleared);
  const going = cleared.map((cell) => {
    const joins = inRuns
      .filter((run) => run.includes(cell))
      .flat()
      .find((other) => made.has(other));
    return {
      cell,
      delay: delayOf(cell),
      joins,
      lit: inRuns.flat().includes(cell) ? ('flash' as const) : ('blast' as const),
    };
  });

  for (const { special, from, hit } of blasts) motion.effect(blast(special, from, hit));
  const drops = Math.min(4, Math.floor(DROPS_IN_ALL / cleared.length));
  for (const { cell, delay, joins } of going)
    if (joins === undefined) motion.effect(burst(cell, juiceOf(board.get(cell)), drops), at + delay + MS.pop / 3);
  for (const cell of made.keys()) motion.effect(twinkle(cell), at + MS.pop / 2);
  announce(motion, event, mean(cleared.map(colOf)) + 0.5, mean(cleared.map(rowOf)) + 0.5);

  motion.addSegment(MS.pop + (blasts.length > 0 ? MS.sweep : 0), (time) => [
    ...still,
    ...going.flatMap(({ cell, delay, joins, lit }): Piece | [] => {
      const part = partOf(time, delay, MS.pop);
      const piece = pieceAt(board, cell);
      if (time < delay) return piece;
      if (joins !== undefined) return { ...towards(piece, joins, smooth(part)), lit };
      return part < 1 ? { ...piece, lit, scale: part < 0.35 ? 1.125 : Math.ceil((1 - part) * 4.6) / 4 } : [];
    }),
  ]);
  const gapped = board.clone();
  for (const cell of cleared)
    gapped.set(cell, made.has(cell) ? specialGem(board.get(cell), made.get(cell) ?? 'cube') : Bits.Empty);
  const after = boardOf(event);
  // What this step has dug out or broken is no longer in the way.
  gapped.earth = after.earth;
  motion.moved((cell) => (cleared.includes(cell) ? undefined : gapped.landingOf(cell, new CellSet())));
  fall(motion, gapped, after);
}

/** The points, the cheer and the sounds of one step. */
function announce(
  motion: MoveAnimation,
  { points, step, cells, blasts, made }: ClearEvent,
  x: number,
  y: number,
): void {
  const { ms: at, board } = motion;
  const praise = CHEERS[Math.min(step - FIRST_CHEERED_STEP, CHEERS.length - 1)];
  motion.gains.push({ at: at + MS.pop / 3, points, gems: cells.length });
  motion.effect(floating(`+${formatNumber(points)}`, x, y, 'flash'), at + MS.pop / 2);
  if (praise)
    cheer(motion, banner(praise, board.cols / 2, board.rows * (y < board.rows / 2 ? 0.72 : 0.28), 'title', 900));
  motion.sounds.push([at, matchSound(step)]);
  for (const special of new Set(blasts.map((each) => each.special))) motion.sounds.push([at, BLAST_SOUNDS[special]]);
  if (made.length > 0) motion.sounds.push([at + MS.pop, SPECIAL_MADE]);
}

/** A cheer takes the place of the one before it. */
function cheer(motion: MoveAnimation, effect: Effect): void {
  const at = motion.ms;
  const draw: Effect['draw'] = (picture, part) => {
    const time = at + part * effect.ms;
    const isOvertaken =
      time >= motion.levelUpAt ||
      motion.gains.some((gain) => gain.gems > 0 && gain.at > at + MS.pop && gain.at - MS.pop / 3 <= time);
    if (!isOvertaken) effect.draw(picture, part);
  };
  motion.effect({ ms: effect.ms, draw });
}

/** Gems gather speed as they drop, and hop once on landing. New ones come from above the board. */
function fall(motion: MoveAnimation, gapped: Board, after: Board): void {
  const falls: { piece: Piece; rows: number; ms: number }[] = [];
  for (let col = 0; col < after.cols; col++) {
    let source = after.rows;
    for (let row = after.rows - 1; row >= 0; row--) {
      if (after.earth.has(cellAt(row, col))) continue;
      do source--;
      while (source >= 0 && gapped.get(cellAt(source, col)) === Bits.Empty);
      const piece = pieceAt(after, cellAt(row, col));
      if (piece.gem !== Bits.Empty)
        falls.push({ piece, rows: row - source, ms: MS.firstRow * Math.sqrt(row - source) });
    }
  }
  const longest = Math.max(0, ...falls.map(({ ms }) => ms));
  motion.board = after;
  if (longest === 0) return;
  motion.sounds.push([motion.ms + longest, LANDING]);
  motion.addSegment(longest + MS.settle, (time) =>
    falls.map(({ piece, rows, ms }) => {
      const above = time < ms ? rows * (1 - (time / ms) ** 2) : 0.07 * thereAndBack(partOf(time, ms, MS.settle));
      return rows === 0 ? piece : { ...piece, row: piece.row - above };
    }),
  );
}

function celebrate(motion: MoveAnimation): void {
  const { rows, cols } = motion.board;
  motion.sounds.push([motion.ms, FANFARE]);
  motion.effectBehind({ ms: MS.level, draw: (picture, part) => drawConfetti(picture, cols, rows, part) });
  motion.hold(MS.level);
}

/** The gems are drawn into the middle, and the new board springs out of it. */
function shuffle(motion: MoveAnimation): void {
  const old = resting(motion.board);
  motion.board = boardOf(motion.after);
  const dealt = resting(motion.board);
  const [row, col] = [(motion.board.rows - 1) / 2, (motion.board.cols - 1) / 2];
  motion.sounds.push([motion.ms, SHUFFLE]);
  motion.effect(banner('SHUFFLE', col + 0.5, row + 0.5, 'title', MS.shuffle));
  motion.addSegment(MS.shuffle, (time) => {
    const part = (2 * time) / MS.shuffle;
    const spread = part < 1 ? 1 - smooth(part) : springing(part - 1);
    return (part < 1 ? old : dealt).map((piece) => ({
      ...piece,
      row: between(row, piece.row, spread),
      col: between(col, piece.col, spread),
    }));
  });
}
