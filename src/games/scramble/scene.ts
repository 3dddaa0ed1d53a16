/** Scramble on the full screen. */
import type { Deal } from '../../../class/anagram/deal';
import { isTypo } from '../../../class/anagram/difference';
import { fold, isRightToLeft, lettersOf, signsOf } from '../../../class/anagram/letters';
import { rulesOf } from '../../../class/anagram/rules';
import type { ScrambleEvent, ScrambleView } from '../../../class/anagram/view';
import type { Canvas } from '../../../class/drawing/canvas';
import type { Line } from '../../../class/drawing/text';
import { isRefusal } from '../../../class/engine';
import Screen from '../../../class/screen';
import type { Animation } from '../../animation/timeline';
import { HINT, REFUSED, TICK } from '../../audio/chimes';
import type { Ending, Heading, Scene, Stage } from '../../contract/scene';
import { formatNumber, listOf } from '../../text/format';
import { layOut } from './draw/layout';
import {
  figuresOf,
  HURRY_MS,
  paintBlanks,
  paintButtons,
  paintClue,
  paintNotes,
  paintProgress,
  type Button,
} from './draw/panels';
import { drawReaction } from './draw/reaction';
import { TRAY_ROW, type TablePlan } from './draw/tiles';
import { endingOf, messageFor, tallyOf } from './messages';
import { Rack } from './rack';
import { finalReaction, reactionsTo, type Reaction } from './reaction';
import { slipIn } from './slips';
import { RATTLE } from './sounds';
import { TypedWord } from './typed-word';

const preview = (): typeof import('./lists/preview') => require('./lists/preview');
const progressPage = (): typeof import('./learn/progress-page') => require('./learn/progress-page');

export const HOW_TO_TYPE = 'Type a word, or click its tiles, and press Enter.';
const TURNS = { new: 'a new word', review: 'review', again: 'once more' };

export class ScrambleScene implements Scene<ScrambleEvent> {
  private readonly rack: Rack;
  /** The Cursor shows only once an arrow has been pressed, so that it does not distract a typist. */
  private steering = false;
  /** The view after the last move. */
  private view: ScrambleView;
  private newestWord?: string;
  /** In learn, a miss stays in sight until the player goes on. */
  private correction?: Reaction;
  /** The view in which that miss was made, where it was near enough to be taken back. */
  private typoIn?: ScrambleView;
  private reactions?: { list: Reaction[]; animation: Animation };

  constructor(private readonly stage: Stage<ScrambleView, ScrambleEvent, Deal>) {
    this.view = stage.view();
    const { deal, log, marks } = stage.record;
    const typed = deal.kind === 'learn' ? new TypedWord(true, deal.spelling) : new TypedWord();
    const { cursor } = (this.rack = new Rack(stage, typed));
    this.dealRack();
    if (stage.canPlay && log.every(({ move }) => move === 'wait')) {
      Screen.setColoredMessage(HOW_TO_TYPE, [[rulesOf(deal)[0], 'muted']]);
      // A seeded game is meant to be dealt as it was asked for.
      if (stage.files.words && !marks.includes('seeded') && preview().needsPreview(stage))
        stage.after('preview', 0, () => preview().openPreview(stage));
    }

    Screen.addCommand('return', 'guess', this.guess);
    Screen.addCommand('space', 'shuffle', this.space);
    Screen.addCommand('tab', this.view.round ? 'next' : 'pass', this.pass);
    Screen.addCommand('!', 'hint', this.hint);
    Screen.addCommand('backspace', 'erase', this.erase);
    Screen.addCommand('left', 'choose a tile', () =>
      this.steer(isRightToLeft(this.view.letters) ? cursor.right : cursor.left),
    );
    Screen.addCommand('right', 'choose a tile', () =>
      this.steer(isRightToLeft(this.view.letters) ? cursor.left : cursor.right),
    );
    Screen.addCommand('up', 'take the tile', () => this.steer((typed) => typed.toggle(cursor.col)));
    if (this.view.lesson) this.offerAccents();
    for (const key of ['down', 'delete']) Screen.addCommand(key, '', this.erase);
    for (const key of ['ctrl+u', 'ctrl+w', 'alt+backspace'])
      Screen.addCommand(key, '', () => this.edit((typed) => typed.clear()));
  }

  heading(): Heading {
    const { round, lesson } = this.reaction?.shown.view ?? this.view;
    const subtitle = round ? tallyOf(round) : lesson && TURNS[lesson.turn];
    return { subtitle: this.stage.status === 'playing' ? subtitle : '', figures: figuresOf(this.view) };
  }

  onText(text: string): void {
    this.steering = false;
    this.edit((typed) => typed.type(text));
  }

  onSecond(): void {
    if ((this.stage.view().timeLeft ?? Infinity) <= HURRY_MS) this.stage.sound(TICK);
  }

  show(events: readonly ScrambleEvent[]): void {
    const { stage, rack } = this;
    const has = (...types: ScrambleEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
    // A typo that is taken back belongs to the word before this one.
    const isTakenBack = stage.record.log.at(-1)?.move === 'typo';
    const before = (isTakenBack && this.typoIn) || this.view;
    const view = (this.view = stage.view());
    // The opening of the game, or time passing.
    if (events.every(({ type }) => type === 'word') && view.letters === before.letters) return;
    this.newestWord = events[0].type === 'correct' ? events[0].word : undefined;
    Screen.setColoredMessage(...messageFor(events, view, before));

    const list = reactionsTo(events, before, view);
    this.correction = has('miss') ? list[0] : undefined;
    this.typoIn = events.some((event) => event.type === 'miss' && isTypo(event.guess, event.word)) ? before : undefined;
    let ms = 0;
    const cues = list.map(({ sound, ms: length }) => [(ms += length) - length, () => stage.sound(sound)] as const);
    // In twist words come too fast for the clock to wait for each.
    this.reactions = { list, animation: stage.animate({ ms, cues, stopsClock: !view.round || has('round') }) };
    if (has('word', 'correct', 'wrong')) this.dealRack(has('word') && !has('finale') ? ms : undefined);
    else if (has('shuffle')) rack.shuffle(view.letters, this.placed);
    else if (has('letter')) rack.edit((typed) => typed.startWith(this.placed), true);
    if (has('shuffle', 'clue', 'letter')) stage.sound(has('shuffle') ? RATTLE : HINT);
  }

  ending(): Ending {
    Screen.setMessage('');
    const { stage } = this;
    const ending = endingOf(stage.view(), stage.status, stage.record.log.at(-1)?.at ?? 0);
    if (stage.files.words && preview().canPreview(stage))
      Screen.addCommand('l', 'list', () => preview().openPreview(stage));
    if (!this.view.lesson) return ending;
    return { ...ending, facts: [...(ending.facts ?? []), ...progressPage().offerProgress(stage)] };
  }

  paint(canvas: Canvas): void {
    const { stage, rack, reaction } = this;
    const live = stage.view();
    const view = reaction?.shown.view ?? live;
    const { table, ...parts } = layOut(canvas, view, this.planFor(view));
    paintProgress(
      parts.progress,
      reaction?.shown.revealed || view.rings || view.lesson ? view : live,
      stage.record.deal.timeMs,
    );
    const wave = reaction?.shown.waveAt?.(reaction.time);
    if (view.round)
      paintBlanks(parts.blanks, { ...(reaction?.shown.revealed ?? view.round), newest: this.newestWord, wave });
    if (view.lesson && view.clue) paintClue(parts.blanks, view.clue);
    // On the finale, the tray's letters are the rack, and the clue takes their place.
    if (view.ringed !== undefined && !view.finale) {
      table.drawTray(lettersOf(view.ringed));
      table.labelTray('Ringed letters gather here, and spell the finale');
    }
    if (view.finale && view.clue && !reaction?.shown.isBare) paintClue(table.rowCells(TRAY_ROW), view.clue);
    for (const row of reaction?.shown.standsAlone ? [1] : [0, 1]) table.drawSigns(row);
    if (reaction) drawReaction(table, reaction.shown, reaction.time);
    else rack.draw(table, this.steering, stage.canPlay);
    // A click on the last word's tiles only hurries them away.
    const isCurrent = view.letters === live.letters;
    table.onClick(({ row, col }) =>
      this.edit((typed) => isCurrent && (row === 0 ? typed.toggle(col) : typed.remove(col))),
    );
    if (stage.canPlay) paintButtons(parts.buttons, this.buttons());
    paintNotes(parts.notes, this.notes());
  }

  /** What stands in for the rack at this moment, if anything does. */
  private get reaction(): { shown: Reaction; time: number } | undefined {
    let time = this.reactions?.animation.time ?? 0;
    for (const shown of this.reactions?.animation.running ? this.reactions.list : []) {
      if (time < shown.ms) return { shown, time };
      time -= shown.ms;
    }
    const still = this.stage.status === 'playing' ? this.correction : finalReaction(this.view);
    return still && { shown: still, time: Infinity };
  }

  /** In twist a placed letter shows in the blanks instead, since most words begin otherwise. */
  private get placed(): string {
    return this.view.round ? '' : this.view.placed;
  }

  private dealRack(delay?: number): void {
    this.rack.typed.takesAnyText = this.view.isTyped === true;
    this.rack.deal(this.view.letters, this.placed, delay);
  }

  /** Not every keyboard has the accents of the language that is being learnt. */
  private offerAccents(): void {
    const letters = lettersOf(this.stage.record.deal.words.map(({ word }) => word).join(''));
    const accented = letters.filter((letter) => fold(letter) !== letter).sort();
    if (accented.length > 0) Screen.addCommand('/', 'accent', () => this.edit((typed) => typed.nextAccent(accented)));
  }

  private planFor({ letters, isTyped }: ScrambleView): TablePlan {
    const { deal } = this.stage.record;
    // Without tiles, the row grows as the word is typed, and so does not give its length away.
    const signs = letters ? signsOf(letters) : Array<string>((isTyped ? 0 : this.rack.typed.slots.length) + 2).fill('');
    return {
      signs,
      isMirrored: isRightToLeft(letters || this.rack.typed.guess),
      tray: deal.kind === 'jumble' ? deal.rings.flat().length : 0,
    };
  }

  private readonly guess = (): void => {
    const { stage, rack } = this;
    const { guess } = rack.typed;
    const slip = stage.canPlay && guess !== '' ? slipIn(rack.typed, this.view, stage.record.log) : undefined;
    if (slip) {
      this.refuse(slip);
      rack.shake();
      // Twist refuses a guess that would be wrong, and the next one starts afresh.
    } else if (!this.play(`guess ${guess}`)) rack.edit((typed) => typed.clear(), true);
  };

  /** In a phrase, the space bar is typed between words, and shuffles only while nothing has been. */
  private readonly space = (): void => {
    const { letters, isTyped } = this.view;
    if (isTyped && !this.correction) this.onText(' ');
    else if (this.rack.typed.guess === '' || (letters !== '' && !letters.includes(' '))) this.shuffle();
  };

  private readonly shuffle = (): void => void this.play('shuffle');
  private readonly pass = (): void => void this.play('pass');
  private readonly hint = (): void => void this.play('hint');
  private readonly erase = (): void => {
    if (this.correction && this.typoIn) this.stage.play('typo');
    else this.edit((typed) => typed.erase());
  };

  private refuse(reason: string): void {
    Screen.setColoredMessage([[reason, 'accent']]);
    this.stage.sound(REFUSED);
  }

  /** Leaves a correction, whose words would give the answer away if its word came straight back. */
  private goOn(): void {
    this.correction = undefined;
    this.reactions?.animation.skip();
    Screen.setMessage('');
  }

  private play(move: string): boolean {
    // The next word has not been seen yet, so it is not passed or hinted at by a second press.
    if (this.correction && this.stage.canPlay) {
      this.goOn();
      return true;
    }
    const outcome = this.stage.play(move);
    if (isRefusal(outcome) && this.stage.canPlay) this.refuse(outcome.refused);
    return !isRefusal(outcome);
  }

  /** The player never waits for an animation: touching the guess ends it. */
  private edit(change: (typed: TypedWord) => unknown): void {
    if (!this.stage.canPlay) return;
    if (this.correction) this.goOn();
    if (this.reactions?.animation.running) this.reactions.animation.skip();
    this.rack.edit(change);
  }

  private steer(action: (typed: TypedWord) => void): void {
    this.steering = true;
    this.edit(action);
  }

  private buttons(): Button[] {
    const { round, lesson, passes, maxPasses, hints, maxHints } = this.view;
    const limited = (label: string, left: number, action: () => void): Button => ({
      label: left === Infinity ? label : `${label} (${formatNumber(left)})`,
      color: left > 0 ? 'text' : 'muted',
      action,
    });
    return [
      { label: 'Guess', color: 'text', action: this.guess },
      { label: 'Erase', color: 'text', action: this.erase },
      { label: 'Shuffle', color: 'text', action: this.shuffle },
      round
        ? { label: 'Next round', color: round.open ? 'good' : 'muted', action: this.pass }
        : limited(lesson ? 'Show me' : 'Pass', (maxPasses ?? Infinity) - passes, this.pass),
      limited('Hint', lesson && hints < maxHints ? Infinity : maxHints - hints, this.hint),
    ];
  }

  private notes(): readonly Line[] {
    const { clue, round, finale, lesson, letters, placed } = this.view;
    if (this.stage.status !== 'playing') return Screen.messageLines;
    const onward = this.typoIn
      ? 'Press Enter to go on, or Backspace if it was a typo.'
      : 'It will come back. Press Enter to go on.';
    if (this.correction) return [...Screen.messageLines, [[onward, 'muted']]];
    const slots = letters ? this.rack.typed.slots : [];
    const strays = new Set(slots.flatMap(({ letter, tile }) => (tile === undefined ? letter : [])));
    const warning: Line = [[`✗ No tile is left for ${listOf([...strays], 'or')}.`, 'bad']];
    const opened: Line | undefined = round?.open
      ? [['The next round is open: press Tab when you are ready.', 'good']]
      : undefined;
    const lasting: Line | undefined = opened ?? (clue && !finale && !lesson ? [['clue  ', 'info'], clue] : undefined);
    return [
      ...(strays.size > 0 ? [warning] : Screen.messageLines),
      ...(lasting ? [lasting] : []),
      ...(placed && !letters ? [`It begins with ${placed}.`] : []),
    ];
  }
}
