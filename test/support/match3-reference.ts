/** The rules once more, slowly and plainly, on arrays of `{ fruit, special }`. It shares only Random with the engine. */
import { Random } from '../../class/random';

const LETTERS = 'SOLKGCWABH';
const RUN_POINTS = { 3: 50, 4: 100, 5: 500, 6: 900, 7: 1300, 8: 1700 };

export const nameOf = ({ row, col }) => `${'abcdefgh'[col]}${row + 1}`;

export class Reference {
  score = 0;
  level = 1;
  levelGems = 0;
  swaps = 0;
  shuffles = 0;
  specialsMade = 0;
  steps = [];
  earlierRuns = 0;

  constructor({ board, specials, seed, rules }) {
    this.rules = rules;
    this.swapLimit = rules.swapLimit;
    this.random = new Random(seed);
    this.grid = board.map((line, row) =>
      [...line].map((letter, col) => {
        const cell = { row, col };
        const gem = { fruit: letter === '*' ? null : letter, special: specials[nameOf(cell)] };
        return { ...cell, gem: letter === '.' ? null : gem };
      }),
    );
    this.cells = this.grid.flat();
    this.columns = this.grid[0].map((_, col) => this.grid.map((line) => line[col]));
    this.fall();
    this.cascade([]);
    this.begin?.();
    this.hasBegun = true;
    this.shuffleIfDead();
  }

  get ending() {
    return this.ended ?? (this.swaps === this.swapLimit ? 'swap-limit' : null);
  }

  get layout() {
    const specials = this.cells.filter(({ gem }) => gem?.special).map((cell) => [nameOf(cell), cell.gem.special]);
    const board = this.grid.map((line) =>
      line.map(({ gem, earth }) => (gem ? (gem.fruit ?? '*') : earth ? '#' : '.')).join(''),
    );
    return { board, specials: Object.fromEntries(specials) };
  }

  runs() {
    const runs = [];
    for (const line of [...this.grid, ...this.columns]) {
      for (let start = 0, end; start < line.length; start = end) {
        const fruit = line[start].gem?.fruit;
        for (end = start + 1; fruit && line[end]?.gem?.fruit === fruit;) end++;
        if (end - start >= 3) runs.push(line.slice(start, end));
      }
    }
    return runs;
  }

  legalSwaps() {
    const pairs = this.cells.flatMap((cell) => [
      [cell, this.grid[cell.row + 1]?.[cell.col]],
      [cell, this.grid[cell.row][cell.col + 1]],
    ]);
    return pairs.filter(([a, b]) => {
      if (!a.gem || !b?.gem) return false;
      [a.gem, b.gem] = [b.gem, a.gem];
      const legal = this.runs().length > 0 || a.gem.special === 'cube' || b.gem.special === 'cube';
      [a.gem, b.gem] = [b.gem, a.gem];
      return legal;
    });
  }

  moves() {
    return this.ending ? [] : this.legalSwaps().map((pair) => `swap ${pair.map(nameOf).join(' ')}`);
  }

  /** Gives the cells and points of each step. */
  play(move) {
    const [a, b] = this.cells.filter((cell) => move.includes(nameOf(cell)));
    [a.gem, b.gem] = [b.gem, a.gem];
    const multiplier = this.multiplier ?? this.level;
    this.steps = [];
    this.earlierRuns = 0;
    this.cascade([a, b]);
    this.swaps++;
    this.afterSwap?.();
    const steps = this.steps.map((step) => ({ ...step, points: step.points * multiplier }));
    for (const { points, cells, made } of steps) {
      this.score += points;
      this.levelGems += cells.length;
      this.specialsMade += made;
    }
    while (this.rules.levels && this.levelGems >= 70 + 30 * this.level) this.levelGems -= 70 + 30 * this.level++;
    this.shuffleIfDead();
    return steps.map(({ cells, points }) => ({ cells, points }));
  }

  cascade(swapped) {
    for (; ; swapped = []) {
      const runs = this.runs();
      const cubes = swapped.filter(({ gem }) => gem.special === 'cube');
      if (runs.length === 0 && cubes.length === 0) return;
      const inRuns = this.cells.filter((cell) => runs.flat().includes(cell));
      const made = this.rules.specials ? this.groups(runs).flatMap((group) => this.specialOf(group, swapped)) : [];
      const blasted = [];
      const hits = this.blast(cubes, swapped.find((cell) => !cubes.includes(cell))?.gem.fruit, inRuns, blasted);

      let points = 0;
      for (const run of runs) points += RUN_POINTS[run.length] + 50 * this.earlierRuns++;
      for (const [cell, causes] of hits)
        if (!inRuns.includes(cell)) points += causes.every((cause) => cause === 'flame') ? 20 : 50;

      const cleared = this.cells.filter((cell) => inRuns.includes(cell) || hits.has(cell));
      if (this.hasBegun) this.onStep?.({ swapped, cleared, runs, made, blasted });
      for (const cell of cleared) cell.gem = made.find((special) => special.cell === cell)?.gem ?? null;
      this.fall();
      this.steps.push({ cells: cleared.map(nameOf), points, made: made.length });
    }
  }

  groups(runs) {
    let groups = [];
    for (const run of runs) {
      const touching = groups.filter((group) => group.flat().some((cell) => run.includes(cell)));
      groups = [...groups.filter((group) => !touching.includes(group)), [...touching.flat(), run]];
    }
    return groups;
  }

  specialOf(group, swapped) {
    const longest = Math.max(...group.map(({ length }) => length));
    const special =
      longest >= 6 ? 'supernova' : longest === 5 ? 'cube' : group.length > 1 ? 'star' : longest === 4 && 'flame';
    if (!special) return [];
    const cell =
      swapped.find((candidate) => group.flat().includes(candidate)) ??
      this.cells.find((candidate) => group.filter((run) => run.includes(candidate)).length > 1) ??
      group[0][Math.floor((longest - 1) / 2)];
    return [{ cell, gem: { fruit: special === 'cube' ? null : cell.gem.fruit, special } }];
  }

  /** Maps each cell that is hit to the kinds of special that hit it. Earth that is hit goes in `blasted`. */
  blast(cubes, swappedFruit, inRuns, blasted) {
    const hits = new Map(cubes.map((cell) => [cell, ['swap']]));
    const queue = [
      ...cubes.map((cell) => ({ cell, fruit: swappedFruit })),
      ...inRuns.filter(({ gem }) => gem.special).map((cell) => ({ cell, fruit: cell.gem.fruit })),
    ];
    for (const { cell, fruit } of queue) {
      const { special } = cell.gem;
      for (const other of this.cells) {
        const [rows, cols] = [Math.abs(other.row - cell.row), Math.abs(other.col - cell.col)];
        const reached = {
          flame: rows <= 1 && cols <= 1,
          star: rows === 0 || cols === 0,
          supernova: rows <= 1 || cols <= 1,
          cube: other.gem && (!fruit || other.gem.fruit === fruit),
        };
        if (other === cell || !reached[special]) continue;
        if (other.earth) blasted.push(other);
        if (!other.gem) continue;
        hits.set(other, [...(hits.get(other) ?? []), special]);
        if (other.gem.special && !queue.some((waiting) => waiting.cell === other))
          queue.push({ cell: other, fruit: other.gem.fruit ?? fruit });
      }
    }
    return hits;
  }

  draw() {
    return { fruit: LETTERS[this.random.below(this.rules.fruits)] };
  }

  fall() {
    for (const whole of this.columns) {
      const column = whole.filter(({ earth }) => !earth);
      const gems = column.map(({ gem }) => gem).filter(Boolean);
      const fresh = column.slice(gems.length).map(() => (this.rules.refills ? this.draw() : null));
      [...fresh, ...gems].forEach((gem, row) => (column[row].gem = gem));
    }
  }

  fits(cell, gem) {
    cell.gem = gem;
    const fits = this.runs().length === 0;
    cell.gem = null;
    return fits;
  }

  lay(choose) {
    for (const cell of this.cells) cell.gem = null;
    return this.cells.every((cell) => cell.earth || (cell.gem = choose(cell))) && this.legalSwaps().length > 0;
  }

  shuffleIfDead() {
    const { refills, shuffles } = this.rules;
    if (!refills || this.shuffles === shuffles || this.ending || this.legalSwaps().length > 0) return;
    this.shuffles++;
    const gems = this.cells.map(({ gem }) => gem).filter(Boolean);
    const possible = gems.some(({ fruit }) => gems.filter((gem) => gem.fruit === fruit).length >= 3);
    for (let tries = 0; possible && tries < 300; tries++) {
      const pile = this.random.shuffled(gems);
      const fromPile = (cell) => {
        const index = pile.findLastIndex(
          (gem) => this.fits(cell, gem) && !(gem.special && this.plainOnly?.includes(cell)),
        );
        return index < 0 ? null : pile.splice(index, 1)[0];
      };
      if (this.lay(fromPile)) return;
    }
    const drawFitting = (cell) => {
      const gem = this.draw();
      return this.fits(cell, gem) ? gem : drawFitting(cell);
    };
    while (!this.lay(drawFitting));
  }
}
