import Cursor from '../../../class/cursor';
import type { Canvas } from '../../../class/drawing/canvas';
import type { Line, Span } from '../../../class/drawing/text';
import Screen from '../../../class/screen';
import { PADS, type Pad, type SimonDeal, type SimonEvent, type SimonView } from '../../../class/simon';
import { speaker } from '../../audio';
import type { Ending, Scene, Stage } from '../../contract/scene';
import { essential, Lights } from './lights';
import { padAt, PADS_ACROSS, paintPads, type PadLook } from './draw/toy';
import { BETWEEN_ROUNDS_MS, victoryTune, WRONG } from './sounds';
import { statusOf, type Miss, type Phase, type Show } from './draw/status';

/** The dark moment before a playback, in which the hub says to watch. */
const LEAD_IN_MS = 450;
/** As many as the banner takes at the end, so that the pads stay where they are. */
const STATUS_ROWS = 3;
const METER_TICK_MS = 100;
/** Beyond any memory: a longer sequence on disk is damage. */
const MOST_KEPT = 1000;

export class SimonScene implements Scene<SimonEvent> {
  private readonly cursor = new Cursor(PADS_ACROSS, PADS_ACROSS);
  private readonly lights: Lights;
  private phase: Phase = { name: 'turn' };
  private miss?: Miss;
  /** What a key does while the game waits for one. */
  private onAnyKey?: () => void;
  private bannerShown = false;

  constructor(private readonly stage: Stage<SimonView, SimonEvent, SimonDeal>) {
    this.lights = new Lights(stage);
    Screen.initialize(PADS_ACROSS, PADS_ACROSS);
    Object.assign(this.cursor, { cursorColor: 'cursor', heldColor: 'held', gridColor: 'text' });
    this.bindKeys();
    // A timer, so that the first frame does not wait for the player to start.
    stage.after('sound', 0, () => this.followSoundSetting());
    if (stage.status !== 'playing') this.phase = { name: 'over' };
    else if (stage.origin === 'resumed') this.waitForKey(() => stage.play('look'));
  }

  subtitle(): string {
    const { goal, players } = this.stage.view();
    return [players > 1 && `${players} players`, goal && `win at ${goal}`, !this.stage.settings.sound && 'muted']
      .filter(Boolean)
      .join(' · ');
  }

  figures(): Line {
    const { phase, stage } = this;
    const level = phase.name === 'right' ? phase.length : stage.view().level;
    const figure = (label: string, value: number): Span[] => [
      [label, 'muted'],
      [`${value}`, 'strong'],
    ];
    return [...figure('level ', level), ...(stage.best === undefined ? [] : figure('   best ', stage.best))];
  }

  paint(canvas: Canvas): void {
    const { stage, phase, miss } = this;
    const view = stage.view();
    const padRows = canvas.height - (this.bannerShown ? 0 : STATUS_ROWS);
    const { width } = canvas;
    const status = statusOf(phase, view, {
      width,
      miss,
      pressMs: stage.record.deal.pressMs,
      won: stage.status === 'won',
    });
    const hub = paintPads(
      canvas.region(0, 1, width, padRows - 2),
      (pad) => this.lookOf(pad, view),
      (pad) => this.press(pad),
    );
    hub.frame(status.hub[1], phase.name === 'turn' ? 'heavy' : 'round').centered(0, [status.hub]);
    canvas.centered(padRows, status.progress ?? '');
    if (stage.origin !== 'replay') canvas.centered(padRows + 1, status.advice ?? '', 'muted');
    if (this.onAnyKey) canvas.onClick(() => this.onKey());
  }

  show(events: readonly SimonEvent[]): void {
    const { stage } = this;
    const [first] = events;
    if (first?.type === 'show' && stage.origin === 'new' && !stage.again && stage.record.log.length === 0)
      return this.waitForKey(() => this.playSequence(first));
    // Time passing is no reason to stop a playback. Any other move is: a replay can be stepped through one.
    if (events.length === 0 && stage.status === 'playing') return;
    this.interrupt({ name: stage.status === 'playing' ? 'turn' : 'over' });
    this.miss = undefined;
    for (const event of events) this.showEvent(event);
    this.drainMeter();
  }

  onKey(): void {
    const action = this.onAnyKey;
    if (!action) return;
    this.interrupt({ name: 'turn' });
    action();
  }

  onPause(): void {
    speaker().close();
    if (this.phase.name === 'watch') this.lights.hold(undefined);
  }

  onResume(): void {
    const { phase, stage } = this;
    this.followSoundSetting();
    if (phase.name !== 'watch' || stage.origin === 'replay') return;
    // Half a sequence is of no use, so it starts again. That is a second look only if some of it was seen.
    this.interrupt({ name: 'turn' });
    if (phase.seen > 0) stage.play('look');
    else this.playSequence(phase.show);
  }

  ending(): Ending {
    const { miss, stage } = this;
    const { sequence = [], winner, players, player } = stage.view();
    this.bannerShown = true;
    Screen.addCommand('l', 'last', () => this.encore('last', sequence));
    Screen.addCommand('o', 'longest', () => this.encore('longest', this.longest()));
    this.bindMute();
    const facts: [string, string][] = [];
    if (miss?.type === 'mistake')
      facts.push([players > 1 && player ? `Player ${player} pressed` : 'Pressed', miss.pressed]);
    if (miss) facts.push(['Due', miss.due]);
    const verdict = stage.status !== 'won' ? 'Game Over' : winner ? `Player ${winner} Wins` : 'You Win';
    return { headline: `${verdict}, Press Any Key to ${stage.daily ? 'Go On' : 'Restart'}`, facts, banner: true };
  }

  dispose(): void {
    speaker().close();
  }

  private bindKeys(): void {
    const { cursor } = this;
    const bind = (key: string, description: string, action: () => void): void =>
      Screen.addCommand(key, description, () => (this.onAnyKey ? this.onKey() : action()));
    PADS.forEach((pad, index) => {
      for (const key of [pad[0], `${index + 1}`]) bind(key, 'press', () => this.press(pad));
    });
    for (const key of ['up', 'down', 'left', 'right'] as const) bind(key, 'move', cursor[key]);
    bind('space', 'pick', () => this.press(padAt(cursor.row, cursor.col)));
    bind('return', '', () => this.press(padAt(cursor.row, cursor.col)));
    this.bindMute();
  }

  private bindMute(): void {
    const { stage } = this;
    Screen.addCommand('m', stage.settings.sound ? 'mute' : 'unmute', () => {
      stage.setSound(!stage.settings.sound);
      this.followSoundSetting();
      this.bindMute();
    });
  }

  private followSoundSetting(): void {
    if (this.stage.settings.sound) speaker().open();
    else speaker().close();
  }

  private press(pad: Pad): void {
    if (this.phase.name === 'turn') this.stage.play(`press ${pad}`);
  }

  /** An endless frame holds the clock meanwhile. */
  private waitForKey(action: () => void): void {
    const resumed = this.stage.origin === 'resumed' && this.stage.view().level > 1;
    this.onAnyKey = action;
    this.stage.animate([essential(Infinity, () => (this.phase = { name: 'ready', resumed }))]);
  }

  /** Drops whatever is playing or waiting. */
  private interrupt(phase: Phase): void {
    if (this.phase.name !== 'turn') this.lights.hold(undefined);
    this.stage.cancelAnimation();
    this.phase = phase;
    this.onAnyKey = undefined;
  }

  private showEvent(event: SimonEvent): void {
    const { stage, lights } = this;
    const goesOn = stage.status === 'playing';
    switch (event.type) {
      case 'show':
        return this.playSequence(event);
      case 'press':
      case 'add':
        return lights.flash(event.color);
      case 'repeated':
        stage.after('longest', 0, () => this.keepIfLongest(event.colors));
        // In `add` the same player goes straight on.
        if (goesOn && stage.view().adding) return;
        return this.enter(
          { name: 'right', length: event.colors.length },
          goesOn ? BETWEEN_ROUNDS_MS - LEAD_IN_MS : BETWEEN_ROUNDS_MS,
        );
      case 'mistake':
      case 'timeout':
        this.miss = event;
        return lights.hold(event.due, [WRONG]);
      case 'out':
        return this.enter({ name: 'out', color: event.color, player: event.player }, WRONG.ms);
      case 'win':
        return stage.animate([
          essential(0, () => {
            this.phase = { name: 'over' };
            this.miss = undefined;
            lights.hold(event.color, victoryTune(event.color));
          }),
        ]);
    }
  }

  private enter(phase: Phase, ms: number): void {
    this.stage.animate([essential(ms, () => (this.phase = phase))]);
  }

  private playSequence(show: Show): void {
    this.playBack(show.colors, show.level, (seen) => ({ name: 'watch', show, seen }), { name: 'turn' });
  }

  private encore(title: string, colors: readonly Pad[]): void {
    const { length } = colors;
    this.interrupt({ name: 'over' });
    // Only stopping the player cuts the wrong tone short.
    speaker().close();
    this.followSoundSetting();
    this.playBack(colors, length, (seen) => ({ name: 'encore', title, length, seen }), { name: 'over' });
  }

  private playBack(colors: readonly Pad[], length: number, during: (seen: number) => Phase, after: Phase): void {
    const darken = (phase: Phase) => (): void => {
      this.phase = phase;
      this.lights.hold(undefined);
      this.drainMeter();
    };
    this.stage.animate([
      essential(LEAD_IN_MS, darken(during(0))),
      ...this.lights.playback(colors, length, (seen) => (this.phase = during(seen))),
      essential(0, darken(after)),
    ]);
  }

  /** A frame is painted after each timer, and that is all that the meter needs. */
  private drainMeter(): void {
    if (this.phase.name === 'turn' && this.stage.view().timeLeft !== null)
      this.stage.after('meter', METER_TICK_MS, () => this.drainMeter());
  }

  private lookOf(pad: Pad, { pads, owners }: SimonView): PadLook {
    const { phase, cursor } = this;
    const miss = phase.name === 'over' || phase.name === 'out' ? this.miss : undefined;
    const owner = owners?.[pad] && `Player ${owners[pad]}`;
    const wronglyPressed = miss?.type === 'mistake' && miss.pressed === pad;
    return {
      lit: this.lights.lit === pad,
      out: !pads.includes(pad) && miss?.due !== pad && phase.name !== 'encore',
      underCursor: phase.name === 'turn' && pad === padAt(cursor.row, cursor.col),
      caption: miss?.due === pad ? 'this was due' : wronglyPressed ? [' ✗ pressed ', 'wrong'] : owner || undefined,
    };
  }

  private get longestKey(): string {
    return `longest ${this.stage.record.deal.mode}`;
  }

  private longest(): Pad[] {
    const kept = this.stage.memory.recall(this.longestKey);
    return Array.isArray(kept) && kept.length <= MOST_KEPT && kept.every((pad) => PADS.includes(pad)) ? kept : [];
  }

  private keepIfLongest(colors: readonly Pad[]): void {
    if (colors.length > this.longest().length) this.stage.memory.remember(this.longestKey, colors);
  }
}
