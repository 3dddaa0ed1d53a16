/** Scramble on the full screen: its keys, and the moves that they make. */
import type { Deal } from '../../../class/anagram/deal';
import { fold, isRightToLeft, lettersOf } from '../../../class/anagram/letters';
import { rulesOf } from '../../../class/anagram/rules';
import type { ScrambleEvent, ScrambleView } from '../../../class/anagram/view';
import type { Canvas } from '../../../class/drawing/canvas';
import { isRefusal } from '../../../class/engine';
import Screen from '../../../class/screen';
import { HINT, REFUSED, TICK } from '../../audio/chimes';
import type { Ending, Heading, Scene, Stage } from '../../contract/scene';
import { paintBoard } from './draw/board';
import { figuresOf, HURRY_MS, paintButtons, paintNotes } from './draw/panels';
import { Feedback, type Moment } from './feedback';
import { endingOf, messageFor, tallyOf } from './messages';
import { buttonsFor, notesFor, type Actions } from './prompts';
import { Rack } from './rack';
import { finalReaction } from './reaction';
import { slipIn } from './slips';
import { RATTLE } from './sounds';
import { TypedWord } from './typed-word';
import { LANGUAGES } from '../../text/languages';
import { languageOf } from './word-data';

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
  private readonly feedback: Feedback;
  private readonly actions: Actions = {
    guess: () => this.guess(),
    erase: () => this.erase(),
    shuffle: () => this.play('shuffle'),
    pass: () => this.play('pass'),
    hint: () => this.play('hint'),
  };

  constructor(private readonly stage: Stage<ScrambleView, ScrambleEvent, Deal>) {
    this.view = stage.view();
    const { deal, log, marks } = stage.record;
    const typed = deal.kind === 'learn' ? new TypedWord(true, deal.spelling) : new TypedWord();
    this.rack = new Rack(stage, typed);
    this.feedback = new Feedback(stage);
    this.dealRack();
    if (stage.canPlay && log.every(({ move }) => move === 'wait')) {
      Screen.setColoredMessage(HOW_TO_TYPE, [[rulesOf(deal)[0], 'muted']]);
      // A seeded game is meant to be dealt as it was asked for.
      if (stage.files.words && !marks.includes('seeded') && preview().needsPreview(stage))
        stage.after('preview', 0, () => preview().openPreview(stage));
    }
    this.bindKeys();
  }

  get isNarrow(): boolean {
    return this.stage.record.deal.kind === 'scramble';
  }

  heading(): Heading {
    const { round, lesson } = this.moment?.shown.view ?? this.view;
    const language = languageOf(this.stage.flags);
    const parts = [language !== 'en' && LANGUAGES[language], round && tallyOf(round), lesson && TURNS[lesson.turn]];
    const subtitle = parts.filter(Boolean).join(' · ');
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
    const before = (isTakenBack && this.feedback.typoIn) || this.view;
    const view = (this.view = stage.view());
    // The opening of the game, or time passing.
    if (events.every(({ type }) => type === 'word') && view.letters === before.letters) return;
    Screen.setColoredMessage(...messageFor(events, view, before));
    const ms = this.feedback.start(events, before, view);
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
    const { stage, rack, feedback, moment, view } = this;
    const { canPlay } = stage;
    const live = stage.view();
    const { table, buttons, notes } = paintBoard(canvas, {
      deal: stage.record.deal,
      live,
      moment,
      newestWord: feedback.newestWord,
      rack,
      showsCursor: this.steering,
      canPlay,
    });
    // A click on the last word's tiles only hurries them away.
    const isCurrent = (moment?.shown.view ?? live).letters === live.letters;
    table.onClick(({ row, col }) =>
      this.edit((typed) => isCurrent && (row === 0 ? typed.toggle(col) : typed.remove(col))),
    );
    if (canPlay) paintButtons(buttons, buttonsFor(view, feedback, this.actions));
    const message = Screen.messageLines;
    paintNotes(notes, stage.status === 'playing' ? notesFor(view, feedback, rack.typed.slots, message) : message);
  }

  private get moment(): Moment | undefined {
    const { feedback, stage, view } = this;
    return feedback.moment(stage.status === 'playing' ? feedback.correction : finalReaction(view));
  }

  /** In twist a placed letter shows in the blanks instead, since most words begin otherwise. */
  private get placed(): string {
    return this.view.round ? '' : this.view.placed;
  }

  private dealRack(delay?: number): void {
    this.rack.typed.takesAnyText = this.view.isTyped === true;
    this.rack.deal(this.view.letters, this.placed, delay);
  }

  private bindKeys(): void {
    const { cursor } = this.rack;
    const { guess, erase, pass, hint } = this.actions;
    Screen.addCommand('return', 'guess', guess);
    Screen.addCommand('space', 'shuffle', () => this.space());
    Screen.addCommand('tab', this.view.round ? 'next' : 'pass', pass);
    // In a card that is typed whole, it is a sign like any other once the answer has begun.
    Screen.addCommand('!', 'hint', () => (this.view.isTyped && this.rack.typed.guess ? this.onText('!') : hint()));
    Screen.addCommand('backspace', 'erase', erase);
    Screen.addCommand('left', 'choose a tile', () =>
      this.steer(isRightToLeft(this.view.letters) ? cursor.right : cursor.left),
    );
    Screen.addCommand('right', 'choose a tile', () =>
      this.steer(isRightToLeft(this.view.letters) ? cursor.left : cursor.right),
    );
    Screen.addCommand('up', 'take the tile', () => this.steer((typed) => typed.toggle(cursor.col)));
    if (this.view.lesson) this.offerAccents();
    for (const key of ['down', 'delete']) Screen.addCommand(key, '', erase);
    for (const key of ['ctrl+u', 'ctrl+w', 'alt+backspace'])
      Screen.addCommand(key, '', () => this.edit((typed) => typed.clear()));
  }

  /** Not every keyboard has the accents of the language that is being learnt. */
  private offerAccents(): void {
    const letters = lettersOf(this.stage.record.deal.words.map(({ word }) => word).join(''));
    const accented = letters.filter((letter) => fold(letter) !== letter).sort();
    if (accented.length > 0) Screen.addCommand('/', 'accent', () => this.edit((typed) => typed.nextAccent(accented)));
  }

  private guess(): void {
    const { stage, rack } = this;
    const { guess } = rack.typed;
    const slip = stage.canPlay && guess !== '' ? slipIn(rack.typed, this.view, stage.record.log) : undefined;
    if (slip) {
      this.refuse(slip);
      rack.shake();
      // Twist refuses a guess that would be wrong, and the next one starts afresh.
    } else if (!this.play(`guess ${guess}`)) rack.edit((typed) => typed.clear(), true);
  }

  /** In a phrase, the space bar is typed between words, and shuffles only while nothing has been. */
  private space(): void {
    const { letters, isTyped } = this.view;
    if (isTyped && !this.feedback.correction) this.onText(' ');
    else if (this.rack.typed.guess === '' || (letters !== '' && !letters.includes(' '))) this.play('shuffle');
  }

  private erase(): void {
    if (this.feedback.correction && this.feedback.typoIn) this.stage.play('typo');
    else this.edit((typed) => typed.erase());
  }

  private refuse(reason: string): void {
    Screen.setColoredMessage([[reason, 'accent']]);
    this.stage.sound(REFUSED);
  }

  /** A correction's words go with it, as they would give the answer away if its word came straight back. */
  private goOn(): void {
    if (this.feedback.correction) Screen.setMessage('');
    this.feedback.dismiss();
  }

  private play(move: string): boolean {
    // The next word has not been seen yet, so it is not passed or hinted at by a second press.
    if (this.feedback.correction && this.stage.canPlay) {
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
    this.goOn();
    this.rack.edit(change);
  }

  private steer(action: (typed: TypedWord) => void): void {
    this.steering = true;
    this.edit(action);
  }
}
