import type { Clock } from '../clock';
import { Canvas } from '../drawing/canvas';
import type { Frame } from '../drawing/frame';
import { wrap } from '../drawing/text';
import type { Appearance } from '../drawing/themes';
import { canUseFullScreen, detectAscii, detectColors } from '../terminal/environment';
import { FullScreen, LAST_ANSWERS_MS, listenForInput } from '../terminal/full-screen';
import type { Input } from '../terminal/input';
import { EXIT, type Terminal } from '../terminal/terminal';
import { inHand, standaloneScreen } from './in-hand';
import { KeyMap } from './key-map';
import type { Layer } from './layer';
import { Renderer } from './renderer';
import { routeInput } from './route-input';
import type { ScreenState } from './screen-state';

export const MINIMUM_SIZE = { width: 60, height: 20 };
const RETRY_MS = 4;

export interface DisplayOptions {
  /** By default, what the terminal's environment allows. */
  appearance?(detected: Appearance): Appearance;
  /** Whether the player wants `h` `j` `k` `l` as arrows. */
  wantsVimKeys?(): boolean;
  /** Sees every input before it is acted on. */
  onInput?(input: Input): void;
  /** Takes a key that has no use in the layer in front. */
  onUnusedKey?(name: string): void;
  /** Takes an error that no layer has dealt with. Without this it is thrown. */
  onError?(error: unknown): void;
  /** For a classic game, which uses no mouse and no pictures: the text that it leaves in the terminal. */
  farewell?(): string;
}

/** One player's stack of layers, painted onto their terminal, with input going to the one in front. */
export class Display {
  /** The terminal's clock, whose timers run with this display in hand. */
  readonly clock: Clock;
  private readonly detected: Appearance;
  private readonly stack: Layer[] = [];
  private lentScreen?: ScreenState;
  private shown?: { fullScreen: FullScreen; renderer: Renderer };
  private frame?: Frame;
  private active?: Layer;
  private paintDue = false;
  private cancelRetry?: () => void;
  /** The exit status, once the player is leaving. */
  private leaving?: number;
  private isClosed = false;
  private readonly heldBack: [stream: 'output' | 'errors', text: string][] = [];

  constructor(
    readonly terminal: Terminal,
    clock: Clock,
    private readonly options: DisplayOptions = {},
  ) {
    this.detected = {
      theme: 'default',
      colors: detectColors(terminal.env).value,
      ascii: detectAscii(terminal.env).value,
    };
    this.clock = {
      now: () => clock.now(),
      date: () => clock.date(),
      schedule: (ms, action, idle) => clock.schedule(ms, () => this.run(action), idle),
      soon: (action) => clock.soon(() => this.run(action)),
    };
  }

  get appearance(): Appearance {
    return this.options.appearance?.(this.detected) ?? this.detected;
  }

  get isFullScreen(): boolean {
    return this.shown !== undefined && !this.isClosed;
  }

  get front(): Layer | undefined {
    return this.stack.at(-1);
  }

  /** The keys in force in the layer in front. Where letters are typed, they stay letters. */
  get keyMap(): KeyMap {
    const { front } = this;
    if (!front || front.onText || !this.options.wantsVimKeys?.()) return new KeyMap();
    return KeyMap.vim(front.commands().map(({ key }) => key));
  }

  /** What `Screen` stands for while this display is in hand. */
  get screen(): ScreenState {
    return this.lentScreen ?? this.stack.findLast(({ screen }) => screen)?.screen ?? standaloneScreen;
  }

  /** Runs a scene's code with `Screen` standing for its state, whichever layer is in front. */
  withScreen<Value>(screen: ScreenState, action: () => Value): Value {
    const before = this.lentScreen;
    inHand.display = this;
    this.lentScreen = screen;
    try {
      return action();
    } finally {
      this.lentScreen = before;
    }
  }

  /** Runs `action` once the key or timer in hand has been dealt with, and before the frame that follows it. */
  afterThis(action: () => void): void {
    void Promise.resolve().then(() => this.run(action));
  }

  /** Puts a layer in front. The first one takes over the terminal. */
  open(layer: Layer): void {
    const isFirst = !this.active && this.stack.length === 0 && !this.shown;
    inHand.display = this;
    this.stack.push(layer);
    if (isFirst) this.connect();
    this.updateActive();
    this.paintSoon();
  }

  /** Removes a layer and any in front of it, then runs `next`. If that leaves nothing open, the player leaves. */
  close(layer: Layer, next?: () => void): void {
    if (this.stack.includes(layer)) this.stack.length = this.stack.indexOf(layer);
    next?.();
    if (!this.front) return this.quit();
    this.updateActive();
    this.paintSoon();
  }

  /** Leaves, as soon as the terminal has given the answers that it still owes. */
  quit(status = 0): void {
    const throttle = this.shown?.fullScreen.throttle;
    if (!throttle?.owed) return this.terminal.exit(status);
    this.leaving = status;
    this.updateActive(true);
    this.clock.schedule(LAST_ANSWERS_MS, () => {
      throttle.settle();
      this.terminal.exit(status);
    });
  }

  /** Ordinary output. While the full screen is up, it waits for the end. */
  print(text: string, stream: 'output' | 'errors' = 'output'): void {
    if (this.isFullScreen && (stream === 'output' || this.terminal.errors.isTTY)) this.heldBack.push([stream, text]);
    else this.terminal[stream].write(text);
  }

  paintSoon(): void {
    if (this.paintDue || !this.shown) return;
    this.paintDue = true;
    // All the changes of one key or timer become one frame, with no turn of the event loop lost.
    this.afterThis(() => this.paintDue && this.paint());
  }

  /** For a frame that only shows motion. While the terminal is behind it waits, and so stands in for those after it. */
  paintMotion(): void {
    if (!this.shown?.renderer.busy) this.paintSoon();
    else this.retrySoon();
  }

  paint(): void {
    const renderer = this.shown?.renderer;
    const { output } = this.terminal;
    this.cancelRetry?.();
    // Stays set while layers paint, so that one which asks for another frame cannot loop for ever.
    this.paintDue = true;
    if (!renderer || this.leaving !== undefined || !this.front) return;
    // A terminal that has stopped reading gets one frame when it reads again, and none piles up for it.
    if (output.writableNeedDrain) return void output.once('drain', () => this.run(() => this.paint()));
    try {
      renderer.show(this.compose(renderer));
    } finally {
      this.paintDue = false;
    }
    if (renderer.behind) this.retrySoon();
  }

  /** Offers text to the terminal's clipboard (OSC 52). Terminals do not say whether they took it. */
  copy(text: string): void {
    this.shown?.fullScreen.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Everything that happens to a display comes through here, so that one player's error stays their own. */
  private run(action: () => void): void {
    if (this.isClosed) return;
    inHand.display = this;
    try {
      action();
    } catch (error) {
      if (this.stack.findLast(({ screen }) => screen)?.onError?.(error)) return;
      if (!this.options.onError) throw error;
      this.options.onError(error);
    }
  }

  private retrySoon(): void {
    this.cancelRetry?.();
    this.cancelRetry = this.clock.schedule(RETRY_MS, () => this.paintMotion());
  }

  private connect(): void {
    const { terminal, clock, options } = this;
    const onInputs = (inputs: Input[]): void => inputs.forEach((input) => this.run(() => this.receive(input)));
    if (!canUseFullScreen(terminal)) {
      terminal.setRawMode(true);
      return void listenForInput(terminal, clock, onInputs);
    }
    const fullScreen = new FullScreen(terminal, clock, {
      mouse: !options.farewell,
      onInputs,
      onResize: () => this.run(() => this.redraw()),
      beforeLeaving: () => this.shown?.renderer.clear() ?? '',
      onPrinted: (text, stream) => (this.front?.onPrinted ? this.front.onPrinted(text) : this.print(text, stream)),
      onClosed: () => {
        this.isClosed = true;
        this.updateActive(true);
        this.print(options.farewell?.() ?? '');
        for (const [stream, text] of this.heldBack) this.print(text, stream);
      },
    });
    this.shown = { fullScreen, renderer: new Renderer(fullScreen, clock, () => this.paintSoon()) };
    if (!options.farewell && this.appearance.colors === 256) this.shown.renderer.askAbilities();
    terminal.device?.onSuspend?.(() => this.suspend(false));
  }

  private get tooSmall(): boolean {
    if (!this.shown || this.front?.fitsAnyWindow) return false;
    const { width, height } = this.terminal.size;
    return width < MINIMUM_SIZE.width || height < MINIMUM_SIZE.height;
  }

  private compose(renderer: Renderer): Frame {
    const frame = (this.frame = renderer.newFrame(this.appearance));
    const canvas = Canvas.of(frame);
    const { width, height } = frame;
    if (!this.tooSmall) this.front?.paint(canvas);
    else {
      const lines = [
        [['Window too small', 'accent']] as const,
        `Paused. It needs ${MINIMUM_SIZE.width}×${MINIMUM_SIZE.height}; this is ${width}×${height}.`,
      ].flatMap((line) => wrap(line, width));
      lines.forEach((line, index) => canvas.centered(Math.max(0, (height - lines.length) >> 1) + index, line));
    }
    return frame;
  }

  private updateActive(stopped = false): void {
    const next = stopped || this.tooSmall ? undefined : this.front;
    const previous = this.active;
    if (next === previous) return;
    this.active = next;
    previous?.onPause?.();
    next?.onResume?.();
  }

  private redraw(): void {
    this.shown?.renderer.redraw();
    this.updateActive(this.leaving !== undefined);
    this.paintSoon();
  }

  private suspend(wholeJob: boolean): void {
    this.updateActive(true);
    this.shown?.fullScreen.suspend(wholeJob);
    this.redraw();
  }

  private receive(input: Input): void {
    const { shown, leaving } = this;
    if (input.kind === 'answer') shown?.renderer.takeAnswer(input.text);
    if (leaving !== undefined && !shown?.fullScreen.throttle.owed) this.terminal.exit(leaving);
    if (input.kind === 'answer' || leaving !== undefined) return;
    // An earlier key of this chunk may have moved things, and a click must land on what would be there now.
    if (this.paintDue && shown && 'x' in input) this.compose(shown.renderer);
    this.options.onInput?.(input);
    this.dispatch(input.kind === 'key' ? { ...input, name: this.keyMap.meaningOf(input.name) } : input);
    this.paintSoon();
  }

  private dispatch(input: Input): void {
    const { front } = this;
    const name = input.kind === 'key' ? input.name : undefined;
    if (name === 'ctrl+c') return this.quit(EXIT.interrupted);
    if (name === 'ctrl+z') return this.suspend(true);
    if (name === 'ctrl+l') return this.redraw();
    if (!front || (this.tooSmall && (name !== 'q' || front.onText))) return;
    const { frame, keyMap, options } = this;
    routeInput(input, front, {
      frame,
      keyMap,
      quit: () => this.quit(),
      onUnusedKey: (key) => options.onUnusedKey?.(key),
    });
  }
}
