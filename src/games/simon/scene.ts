/** Simon on the full screen. */
import Cursor from '../../../class/cursor';
import type { Canvas } from '../../../class/drawing/canvas';
import { isRefusal } from '../../../class/engine';
import Screen from '../../../class/screen';
import { PADS, type Pad, type SimonDeal, type SimonEvent, type SimonView } from '../../../class/simon';
import type { Animation } from '../../animation/timeline';
import type { Ending, Heading, Scene, Stage } from '../../contract/scene';
import { adviceFor, statusOf, type Miss, type Phase } from './draw/status';
import { padAt, PADS_ACROSS, paintToy, type PadLook } from './draw/toy';
import { MoveAnimation, type Glow } from './move-animation';
import { longestSequence } from './progress';

/** As many as the banner takes at the end, so that the toy stays where it is. */
const STATUS_ROWS = 3;
const METER_TICK_MS = 100;

export class SimonScene implements Scene<SimonEvent> {
  readonly startsOnKey = true;
  readonly isNarrow = true;
  private readonly cursor = new Cursor(PADS_ACROSS, PADS_ACROSS);
  private motion: MoveAnimation;
  private playback?: Animation;
  private wait?: Animation;
  private miss?: Miss;
  private bannerShown = false;

  constructor(private readonly stage: Stage<SimonView, SimonEvent, SimonDeal>) {
    const { cursor } = this;
    this.motion = new MoveAnimation({ name: 'ready', resumed: stage.view().level > 1 });
    Screen.initialize(PADS_ACROSS, PADS_ACROSS);
    Object.assign(cursor, { cursorColor: 'cursor', gridColor: 'text' }).setBackgroundColor();
    PADS.forEach((pad, index) => {
      Screen.setGrid(Math.floor(index / PADS_ACROSS), index % PADS_ACROSS, pad[0].toUpperCase());
      for (const key of [pad[0], `${index + 1}`]) Screen.addCommand(key, 'press', () => this.press(pad));
    });
    for (const key of ['up', 'down', 'left', 'right'] as const) Screen.addCommand(key, 'move', cursor[key]);
    Screen.addCommand('space', 'pick', () => this.press(padAt(cursor.row, cursor.col)));
    Screen.addCommand('return', '', () => this.press(padAt(cursor.row, cursor.col)));
  }

  heading(): Heading {
    const { goal, players } = this.stage.view();
    return {
      subtitle: [players > 1 && `${players} players`, goal && `win at ${goal}`].filter(Boolean).join(' · '),
      figures: [
        ['level ', 'muted'],
        [`${this.level}`, 'strong'],
      ],
    };
  }

  paint(canvas: Canvas): void {
    const { stage, phase, miss, level } = this;
    const view = stage.view();
    const rows = canvas.height - (this.bannerShown ? 0 : STATUS_ROWS);
    const { width } = canvas;
    const status = statusOf(phase, view, {
      width,
      miss,
      pressMs: stage.record.deal.pressMs,
      won: stage.status === 'won',
    });
    const hub = { words: status.hub, level, alert: phase.name === 'turn' };
    paintToy(
      canvas.region(0, 0, width, rows),
      (pad) => this.lookOf(pad, view),
      hub,
      (pad) => this.press(pad),
    );
    canvas.centered(rows, status.progress ?? '');
    if (stage.canPlay) canvas.centered(rows + 1, status.advice ?? Screen.message, 'muted');
  }

  show(events: readonly SimonEvent[]): void {
    const { stage } = this;
    const isOn = stage.status === 'playing';
    // Time passing is no reason to stop a playback. Any other move is: a replay can be stepped through one.
    if (events.length === 0 && isOn && this.phase.name !== 'ready') return;
    const view = stage.view();
    const motion = new MoveAnimation({ name: isOn ? 'turn' : 'over' });
    const lit = this.glow?.level === 1 ? this.glow.pad : undefined;
    for (const event of events) motion.add(event, lit, isOn && view.adding === true);
    this.miss = events.find((event) => event.type === 'mistake' || event.type === 'timeout');
    Screen.setMessage(adviceFor(view));
    this.roll(motion);
  }

  /** Half a sequence is of no use, so it starts again. That is a second look only if some of it was seen. */
  onPause(): void {
    const { phase, stage } = this;
    if (phase.name !== 'watch') return;
    const dark = new MoveAnimation(phase);
    dark.hold(phase, Infinity);
    this.roll(dark);
    stage.after('again', 0, () => {
      if (stage.status === 'playing' && (phase.seen === 0 || isRefusal(stage.play('look')))) this.show([phase.show]);
    });
  }

  ending(): Ending {
    const { miss, stage } = this;
    const { sequence = [], winner, players, player } = stage.view();
    this.bannerShown = true;
    Screen.addCommand('l', 'last', () => this.encore('last', sequence));
    Screen.addCommand('o', 'longest', () => this.encore('longest', longestSequence(stage.memory, stage.record.deal)));

    const facts: [string, string][] = [];
    if (miss?.type === 'mistake' && !winner)
      facts.push([players > 1 && player ? `Player ${player} pressed` : 'Pressed', miss.pressed]);
    if (miss && !winner) facts.push(['Due', miss.due]);
    const verdict = stage.status !== 'won' ? 'Game Over' : winner ? `Player ${winner} Wins` : 'You Win';
    return {
      headline: `${verdict}, Press Any Key to ${stage.record.daily ? 'Go On' : 'Restart'}`,
      facts,
      banner: true,
    };
  }

  private get phase(): Phase {
    return this.motion.phaseAt(this.playback?.running === false || !this.playback ? Infinity : this.playback.time);
  }

  private get glow(): Glow | undefined {
    return this.playback && this.motion.glowAt(this.playback);
  }

  private get level(): number {
    const { phase } = this;
    return phase.name === 'right' ? phase.length : this.stage.view().level;
  }

  private press(pad: Pad): void {
    if (this.phase.name === 'turn') this.stage.play(`press ${pad}`);
  }

  private roll(motion: MoveAnimation): void {
    const { stage } = this;
    this.playback?.skip();
    this.wait?.skip();
    this.motion = motion;
    this.wait = stage.animate({ ms: motion.ms, essential: true, stopsClock: true });
    this.playback = stage.animate({
      ms: motion.fullMs,
      essential: true,
      cues: motion.sounds.map(([at, cue]) => [at, () => stage.sound(cue)]),
    });
    this.drainMeter();
  }

  private encore(title: string, colors: readonly Pad[]): void {
    const motion = new MoveAnimation({ name: 'over' });
    motion.sounds.push([0, { notes: [], manner: 'alone' }]);
    motion.playBack(colors, colors.length, (seen) => ({ name: 'encore', title, length: colors.length, seen }));
    this.roll(motion);
  }

  /** A frame is painted after each timer, and that is all that the meter needs. */
  private drainMeter(): void {
    if (this.stage.canPlay && this.stage.view().timeLeft !== null)
      this.stage.after('meter', METER_TICK_MS, () => this.drainMeter());
  }

  private lookOf(pad: Pad, { pads, owners }: SimonView): PadLook {
    const { phase, glow } = this;
    const index = PADS.indexOf(pad);
    const miss = (phase.name === 'over' && this.stage.status !== 'won') || phase.name === 'out' ? this.miss : undefined;
    const owner = owners?.[pad] && `Player ${owners[pad]}`;
    const wronglyPressed = miss?.type === 'mistake' && miss.pressed === pad;
    const isHighlighted = Screen.highlightAt(Math.floor(index / PADS_ACROSS), index % PADS_ACROSS) !== undefined;
    return {
      glow: glow?.pad === pad ? glow.level : 0,
      out: !pads.includes(pad) && miss?.due !== pad && phase.name !== 'encore',
      underCursor: phase.name === 'turn' && this.stage.canPlay && isHighlighted,
      caption: miss?.due === pad ? 'this was due' : wronglyPressed ? [' ✗ pressed ', 'wrong'] : owner || undefined,
    };
  }
}
