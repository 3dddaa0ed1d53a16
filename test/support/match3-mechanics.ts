/** Butterflies, poker, the mine and ice once more, slowly and plainly. Each keeps its state in `view`. */
import { nameOf, Reference } from './match3-reference';

const HANDS = ['pair', 'spectrum', 'two pair', 'three', 'full house', 'four', 'flush'];
const SHAPES = ['2111', '11111', '221', '311', '32', '41', '5'];

function due(turn, { first, growth }) {
  const total = (turns) => Math.floor((2 * first * turns + growth * turns * turns) / 2000);
  return total(turn) - total(turn - 1);
}

class Butterflies extends Reference {
  begin() {
    this.freed = 0;
    this.hatch(this.rules.butterflies.opening);
  }

  get flying() {
    return this.cells.filter(({ gem }) => gem?.winged);
  }

  get view() {
    return { butterflies: this.flying.map(nameOf), freed: this.freed };
  }

  hatch(count) {
    let plain = this.grid[7].filter(({ gem }) => !gem.special && !gem.winged);
    const kin = ({ col, gem }) =>
      this.cells.filter((cell) => Math.abs(cell.col - col) <= 1 && cell.gem.fruit === gem.fruit).length;
    for (; count > 0 && plain.length > 0; count--) {
      const [chosen] = Array.from({ length: 6 }, () => this.random.pick(plain)).sort((a, b) => kin(b) - kin(a));
      chosen.gem.winged = true;
      plain = plain.filter((cell) => cell !== chosen);
    }
  }

  onStep({ cleared }) {
    const { points, more } = this.rules.butterflies;
    for (const { gem } of cleared) if (gem.winged) this.score += points + more * this.freed++;
  }

  afterSwap() {
    if (this.flying.some(({ row }) => row === 0)) return void (this.ended = 'spider');
    for (const cell of this.flying) {
      const above = this.grid[cell.row - 1][cell.col];
      [cell.gem, above.gem] = [above.gem, cell.gem];
    }
    this.cascade([]);
    this.hatch(due(this.swaps, this.rules.butterflies.hatching) || (this.flying.length === 0 ? 1 : 0));
  }

  shuffleIfDead() {
    this.plainOnly = this.flying;
    for (const { gem } of this.plainOnly) gem.winged = false;
    super.shuffleIfDead();
    for (const { gem } of this.plainOnly) gem.winged = true;
  }
}

/** Tries every fruit for each wild card. */
export function handOf(cards) {
  const wild = cards.indexOf('?');
  if (wild >= 0) {
    const tried = [...'SOLKGCWABH'].map((fruit) => HANDS.indexOf(handOf(cards.with(wild, fruit))));
    return HANDS[Math.max(...tried)];
  }
  const counts = [...new Set(cards)].map((fruit) => cards.filter((card) => card === fruit).length);
  return HANDS[SHAPES.indexOf(counts.sort().reverse().join(''))];
}

class Poker extends Reference {
  begin() {
    this.gaps = [...this.rules.poker.gaps];
    this.view = { cards: [], skulls: [], hands: 0, skullMeter: 0, nextSkull: this.gaps[0] };
  }

  onStep({ swapped, runs, made }) {
    if (swapped.length === 0) return;
    const withCube = swapped.some(({ gem }) => gem.special === 'cube');
    const fruits = new Set((withCube ? swapped : runs.flat()).map(({ gem }) => gem.fruit).filter(Boolean));
    const madeCube = !withCube && made.some(({ gem }) => gem.special === 'cube');
    this.view.cards.push(fruits.size === 1 && !madeCube ? [...fruits][0] : '?');
  }

  afterSwap() {
    const { view, gaps } = this;
    if (view.cards.length < 5) return;
    const hand = handOf(view.cards);
    if (view.skulls.includes(hand) && this.random.below(2) === 1) return void (this.ended = 'skull');
    this.score += this.rules.poker.points[HANDS.indexOf(hand)];
    view.skullMeter += this.rules.poker.meter[HANDS.indexOf(hand)];
    if (view.skullMeter >= 100) view.skullMeter = view.skulls.pop() ? Math.min(100, view.skullMeter - 100) : 100;
    view.cards = [];
    view.hands++;
    if (--view.nextSkull > 0) return;
    if (gaps.length > 1) gaps.shift();
    view.nextSkull = gaps[0];
    view.skulls = HANDS.slice(0, view.skulls.length + 1);
  }
}

class Mine extends Reference {
  begin() {
    this.rises = 0;
    this.bury(5);
  }

  get view() {
    const earth = this.cells.filter((cell) => cell.earth).map((cell) => [nameOf(cell), cell.earth]);
    return { earth: Object.fromEntries(earth), depth: 2 * this.rises, swapsLeft: this.swapLimit - this.swaps };
  }

  bury(fromRow) {
    const { shares } = this.rules.mine;
    const bag = ['treasure', 'gold', 'boulder', 'rock'].flatMap((kind) =>
      Array(Math.min(shares[kind].most, shares[kind].first + shares[kind].more * this.rises)).fill(kind),
    );
    for (const cell of this.cells.slice(8 * fromRow))
      [cell.gem, cell.earth] = [null, bag[this.random.below(100)] ?? 'soil'];
  }

  onStep({ runs, blasted }) {
    const { points, crumble = 0 } = this.rules.mine;
    const touches = (cell) =>
      runs.flat().some(({ row, col }) => Math.abs(row - cell.row) + Math.abs(col - cell.col) === 1);
    const struck = [...this.cells.filter(touches), ...blasted].filter(({ earth }) => earth);
    const strike = (cell) => {
      if (!cell.earth) return;
      const worth = points[cell.earth];
      this.score += worth ? 10 * Math.round((worth * (100 + points.richer * this.rises)) / 1000) : points.blow;
      cell.earth = { boulder: 'rock', rock: 'soil' }[cell.earth];
    };
    struck.forEach(strike);
    const left = this.cells.filter(({ row, earth }) => earth && row < 7);
    if (struck.length > 0 && left.length <= crumble) [...left, ...left, ...left].forEach(strike);
  }

  afterSwap() {
    if (this.cells.some(({ row, earth }) => earth && row < 7)) return;
    for (const cell of this.cells.slice(0, 48)) {
      const { gem, earth } = this.grid[cell.row + 2][cell.col];
      Object.assign(cell, { gem, earth });
    }
    this.rises++;
    this.swapLimit += this.rules.mine.addedSwaps;
    this.bury(6);
  }
}

class Ice extends Reference {
  begin() {
    this.view = { ice: Array(8).fill(0), freezing: Array(8).fill(null), multiplier: 1, seconds: 0 };
    for (let row = 0; row < 2 * this.rules.ice.columns; row++) this.raise();
  }

  get multiplier() {
    return this.view.multiplier;
  }

  raise() {
    const { view } = this;
    const { columns, widenSeconds, freezeSeconds } = this.rules.ice;
    const where = (test) => [0, 1, 2, 3, 4, 5, 6, 7].filter((col) => test(view.ice[col]));
    const isTooFew =
      where((height) => height > 0).length < Math.min(8, columns + Math.floor(view.seconds / widenSeconds));
    const choices = where((height) => (isTooFew ? height === 0 : height > 0 && height < 8));
    if (choices.length === 0) return;
    const col = this.random.pick(choices);
    if (++view.ice[col] === 8) view.freezing[col] = freezeSeconds;
  }

  tick() {
    const { view } = this;
    const { rising, multiplierSeconds } = this.rules.ice;
    view.seconds++;
    if ((view.seconds - this.shatteredAt) % multiplierSeconds === 0) view.multiplier = Math.max(1, view.multiplier - 1);
    view.freezing = view.freezing.map((seconds) => seconds && seconds - 1);
    if (view.freezing.includes(0)) return void (this.ended = 'frozen');
    for (let row = 0; row < due(view.seconds, rising); row++) this.raise();
  }

  onStep({ cleared, runs }) {
    const { view } = this;
    const { points, push, mostMultiplier } = this.rules.ice;
    view.ice.forEach((height, col) => {
      const isShattered = height > 0 && runs.some((run) => run.every((cell) => cell.col === col));
      view.ice[col] = isShattered ? 0 : Math.max(0, height - push * cleared.filter((cell) => cell.col === col).length);
      if (view.ice[col] < 8) view.freezing[col] = null;
      if (!isShattered) return;
      this.score += points * height * view.multiplier;
      view.multiplier = Math.min(mostMultiplier, view.multiplier + 1);
      this.shatteredAt = view.seconds;
    });
  }
}

export const REFERENCES = { butterflies: Butterflies, poker: Poker, mine: Mine, ice: Ice };
