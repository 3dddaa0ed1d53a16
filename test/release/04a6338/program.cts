// Uses what the docs of release 04a6338 showed. It must compile and run against every later one.
import { Bejeweled, Command, Cursor, runArcade, Scramble, Screen, Simon } from 'terminal-arcade';
import type { BejeweledEvent, BejeweledOptions, BejeweledView, Canvas, Engine, Game, GameEvent } from 'terminal-arcade';
import type { Outcome, Scene, ScrambleEvent, ScrambleOptions, ScrambleView, Stage } from 'terminal-arcade';
import type { SimonDeal, SimonEvent, SimonView } from 'terminal-arcade';
import LoneCommand = require('terminal-arcade/class/command');
import LoneCursor = require('terminal-arcade/class/cursor');
import LoneScreen = require('terminal-arcade/class/screen');

function engines(): unknown[] {
  const options: BejeweledOptions = { mode: 'zen', seed: 'pin', fruits: 6 };
  const gems = new Bejeweled(options);
  const [, from, to] = gems.moves()[0].split(' ');
  const runs = gems.checkForMatches(from, to);
  const gemMoves: Outcome<BejeweledEvent>[] = [gems.swap(from, to), gems.hint(), gems.undo(), gems.restart()];
  gemMoves.push(gems.play('swap a1 a1'), gems.expire(), new Bejeweled({ puzzle: 1 }).swap('c1', 'c2'));
  const board: BejeweledView = gems.view(0);

  const list: ScrambleOptions = { words: ['listen', { word: 'élève', clue: 'pupil', also: [] }], seed: 'pin' };
  const words = new Scramble({ ...list, count: 2, maxStrikes: 2, maxPasses: 1, maxHints: 1 });
  const wordMoves: Outcome<ScrambleEvent>[] = [words.start(), words.hint(), words.shuffle(), words.guess('no')];
  wordMoves.push(words.play(`guess ${words.word}`, 5), words.pass(), words.resign());
  const rack: ScrambleView = words.view(5);
  const { active, scrambled, points, strikes, maxStrikes, passes, maxPasses } = words;

  const deal: Partial<SimonDeal> = { mode: 'toy', seed: 'pin', opening: ['red'], players: 1, goal: 3, pressMs: 900 };
  const simon = new Simon(deal);
  const presses: Outcome<SimonEvent>[] = [simon.start(), simon.press('red', 1), simon.look(2), simon.nextSequence()];
  presses.push(simon.play('press blue', 3));
  const pads: SimonView = simon.view(3);

  return [
    [runs, gemMoves, board, gems.status, gems.score, gems.assisted, gems.deadline],
    [wordMoves, rack, active, scrambled, points, strikes, maxStrikes, passes, maxPasses, words.words, words.help()],
    [presses, pads, simon.status, simon.score, simon.assisted, simon.deadline, simon.moves()],
    [LoneScreen === Screen, LoneCursor === Cursor, LoneCommand === Command],
  ];
}

interface Counted extends GameEvent {
  readonly by: number;
}

class Counter implements Engine<{ left: number }, Counted> {
  score = 0;
  readonly assisted = false;
  readonly deadline = undefined;
  constructor(private readonly goal: number) {}
  get status(): 'playing' | 'won' {
    return this.score < this.goal ? 'playing' : 'won';
  }
  start(): Counted[] {
    return [{ type: 'start', by: 0 }];
  }
  play(move: string): Outcome<Counted> {
    if (move !== 'add') return { refused: 'Type add.' };
    this.score++;
    return [{ type: 'add', by: 1 }];
  }
  view(): { left: number } {
    return { left: this.goal - this.score };
  }
  moves(): string[] {
    return ['add'];
  }
}

function scene(stage: Stage<{ left: number }, Counted, number>): Scene<Counted> {
  const heard: string[] = [];
  Screen.initialize(1, 2);
  Screen.setGridlines(true);
  const cursor = Object.assign(new Cursor(1, 2), { cursorColor: 'cursor', heldColor: 'held', gridColor: 'text' });
  Screen.addCommand('right', 'move', cursor.right);
  Screen.addCommand('m', 'more', () => stage.play('add'));
  Screen.commands.n = new Command('n', '', () => Screen.commands.m.execute());
  return {
    show: (events) => heard.push(...events.map(({ type }) => type)),
    paint(canvas: Canvas): void {
      Screen.setGrid(0, 0, `col ${cursor.col}`);
      Screen.setTextColor(0, 0, 'gold');
      Screen.setBackgroundColor(0, 1, 'tile');
      canvas.fill('text', ' ');
      const inside = canvas.frame('line', 'double');
      const end: number = inside.text(0, 0, [[stage.status, 'good'], ` ${stage.score}, ${stage.view().left} left`]);
      inside.centered(1, `${canvas.width}x${canvas.height} ${end} ${heard.join()}`, 'muted');
      const cells = Screen.paintGrid(inside.region(0, 2).middle(30, 5), { cellWidth: 9, cellHeight: 3, gapX: 1 });
      cells[0][0].onClick(() => stage.play('add'));
    },
  };
}

const counter: Game<number, { left: number }, Counted> = {
  name: 'counter',
  title: 'Counter',
  summary: 'Count up.',
  modes: [{ name: 'short', summary: 'To three.' }],
  instructions: (goal, plain) => [`Count to ${goal}${plain ? ' by typing add' : ''}.`],
  dealer: ({ mode, sample, untimed }) => (seed, random) =>
    mode === 'short' && !(sample && untimed) ? random.pick(random.shuffled([3, 3])) + random.below(1) : seed.length,
  checkDeal: Number,
  engine: (goal) => new Counter(goal),
  narrator: { event: ({ by }) => `Up ${by}.`, view: ({ left }) => `${left} to go.` },
  scene,
};

if (process.argv[2] === 'engines') console.log(JSON.stringify(engines()));
else runArcade([counter], process.argv.slice(2));
