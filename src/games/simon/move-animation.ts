/** What follows a move, as a function of the time: the phase that the game is in, and how bright each pad is. */
import type { Pad, SimonEvent } from '../../../class/simon';
import type { Animation } from '../../animation/timeline';
import type { Cue } from '../../audio/synth';
import type { Phase } from './draw/status';
import { BETWEEN_ROUNDS_MS, GAP_MS, PRESS_MS, signalMs, tone, victoryTune, WRONG } from './sounds';

/** The dark moment before a playback, in which the hub says to watch. */
const LEAD_IN_MS = 450;
/** A pad that is pressed again while lit goes dark for this long, so that each press is seen. */
const BLINK_MS = 40;
/** Shorter than the gap between two signals. */
const FADE_MS = 100;

export interface Glow {
  readonly pad: Pad;
  /** 1 while it is lit, and then less as it fades. */
  readonly level: number;
}

export class MoveAnimation {
  /** How long the player must wait. Lights may go on after that, until `fullMs`. */
  ms = 0;
  fullMs = 0;
  readonly sounds: [at: number, cue: Cue][] = [];
  private readonly phases: { at: number; phase: Phase }[] = [];
  private readonly lights: { at: number; until: number; pad: Pad }[] = [];

  /** `last` is the phase that it ends in. */
  constructor(private readonly last: Phase) {}

  phaseAt(time: number): Phase {
    return (time < this.ms && this.phases.findLast(({ at }) => at <= time)?.phase) || this.last;
  }

  glowAt(animation: Animation): Glow | undefined {
    const light = this.lights.findLast(({ at }) => at <= animation.time);
    const level = light ? 1 - animation.progress(light.until, FADE_MS) : 0;
    return light && level > 0
      ? { pad: light.pad, level: animation.time < light.until ? 1 : Math.min(0.8, level) }
      : undefined;
  }

  /** `lit` is the pad that was shining when the move was made. `goesStraightOn` is for `add`, where no round follows. */
  add(event: SimonEvent, lit: Pad | undefined, goesStraightOn: boolean): void {
    const isOver = this.last.name === 'over';
    switch (event.type) {
      case 'show':
        return this.playBack(event.colors, event.level, (seen) => ({ name: 'watch', show: event, seen }));
      case 'press':
      case 'add':
        this.sounds.push([0, { notes: [tone(event.color, PRESS_MS)], manner: 'alone' }]);
        return this.light(event.color, PRESS_MS, lit === event.color ? BLINK_MS : 0);
      case 'repeated':
        if (!goesStraightOn)
          this.hold({ name: 'right', length: event.colors.length }, BETWEEN_ROUNDS_MS - (isOver ? 0 : LEAD_IN_MS));
        return;
      case 'mistake':
      case 'timeout':
        this.sounds.push([0, { notes: [WRONG], manner: 'alone' }]);
        return this.light(event.due, isOver ? Infinity : WRONG.ms - FADE_MS);
      case 'out':
        return this.hold({ name: 'out', color: event.color, player: event.player }, WRONG.ms);
      case 'win':
        this.sounds.push([this.ms, { notes: victoryTune(event.color), manner: 'whole' }]);
        return this.light(event.color, Infinity);
    }
  }

  /** Plays `colors` at the pace of a sequence `length` long. */
  playBack(colors: readonly Pad[], length: number, during: (seen: number) => Phase): void {
    const ms = signalMs(length);
    this.hold(during(0), LEAD_IN_MS);
    colors.forEach((pad, index) => {
      this.light(pad, ms);
      this.sounds.push([this.ms, { notes: [tone(pad, ms)], manner: 'whole' }]);
      this.hold(during(index + 1), ms + (index < colors.length - 1 ? GAP_MS : 0));
    });
  }

  hold(phase: Phase, ms: number): void {
    this.phases.push({ at: this.ms, phase });
    this.fullMs = Math.max(this.fullMs, (this.ms += ms));
  }

  private light(pad: Pad, ms: number, delay = 0): void {
    const at = this.ms + delay;
    this.lights.push({ at, until: at + ms, pad });
    if (ms < Infinity) this.fullMs = Math.max(this.fullMs, at + ms + FADE_MS);
  }
}
