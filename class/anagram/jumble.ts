import { isRefusal, type Engine, type Outcome, type Status } from '../engine';
import { Scramble } from '../scramble';
import type { JumbleDeal } from './deal';
import { lettersOf } from './letters';
import type { ScrambleEvent, ScrambleView } from './view';

/** The rules of `jumble`: a classic game whose words give up their ringed letters to the last one. */
export class Jumble implements Engine<ScrambleView, ScrambleEvent> {
  private readonly classic: Scramble;
  private ringed = '';
  /** How many words have given their letters. */
  private gathered = 0;
  private bonus = 0;

  constructor(private readonly deal: JumbleDeal) {
    this.classic = new Scramble({ ...deal, kind: 'scramble' });
  }

  get status(): Status {
    return this.classic.status;
  }

  get score(): number {
    return this.classic.score + this.bonus;
  }

  start(): Outcome<ScrambleEvent> {
    return this.classic.start();
  }

  play(move: string, now: number): Outcome<ScrambleEvent> {
    const events = this.classic.play(move, now);
    if (isRefusal(events)) return events;
    if (this.isFinale && events[0].type === 'correct') this.bonus = this.deal.finalePoints - 1;
    return events.flatMap((event) => (event.type === 'word' ? [...this.gather(), event] : event));
  }

  resign(): ScrambleEvent[] {
    return this.classic.resign();
  }

  view(now: number): ScrambleView {
    const rings = [...(this.deal.rings[this.gathered] ?? [])];
    return { ...this.classic.view(now), points: this.score, ringed: this.ringed, rings, finale: this.isFinale };
  }

  moves(): null {
    return null;
  }

  private get isFinale(): boolean {
    return this.gathered === this.deal.rings.length;
  }

  /** The letters are those of the dealt word, whichever of its anagrams was found. */
  private gather(): ScrambleEvent[] {
    const { words, rings } = this.deal;
    const spelling = lettersOf(words[this.gathered].word);
    const letters = rings[this.gathered++].map((place) => spelling[place]).join('');
    this.ringed += letters;
    const gather: ScrambleEvent = { type: 'gather', letters };
    return this.isFinale ? [gather, { type: 'finale', clue: words[this.gathered].clue ?? null }] : [gather];
  }
}
