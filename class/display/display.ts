import { Canvas } from '../drawing/canvas';
import type { Frame } from '../drawing/frame';
import { cleanLine, wrap } from '../drawing/text';
import type { Appearance } from '../drawing/themes';
import { canUseFullScreen, detectAscii, detectColors } from '../terminal/environment';
import type { Input } from '../terminal/input';
import { latinKeyAt } from '../terminal/keyboard-layouts';
import { exitAsIfBy } from '../terminal/shutdown';
import { listenForInput, Terminal } from '../terminal/terminal';
import { KeyMap } from './key-map';
import type { Layer } from './layer';
import { Renderer } from './renderer';
import { ScreenState } from './screen-state';

export const MINIMUM_SIZE = { width: 60, height: 20 };
const RETRY_MS = 4;

/** A stack of layers, painted onto the terminal, with input going to the one in front. */
class Display {
  /** What the environment allows, before any setting or flag. */
  readonly detected: Appearance = { theme: 'default', colors: detectColors().value, ascii: detectAscii().value };
  appearance = this.detected;
  /** Whether the player wants `h` `j` `k` `l` as arrows. */
  wantsVimKeys = (): boolean => false;
  /** Sees every input before it is acted on. */
  onInput?: (input: Input) => void;
  /** Takes a key that has no use in the layer in front. */
  onUnusedKey?: (name: string) => void;
  /** What `Screen` stands for outside the arcade's scenes: in a classic game, or before any has begun. */
  readonly standaloneScreen = new ScreenState();

  private readonly stack: Layer[] = [];
  private lentScreen?: ScreenState;
  private device?: { terminal: Terminal; renderer: Renderer };
  private listening = false;
  private frame?: Frame;
  private active?: Layer;
  private paintDue = false;
  private retry?: NodeJS.Timeout;
  private readonly heldBack: [stream: 'stdout' | 'stderr', text: string][] = [];

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  get isFullScreen(): boolean {
    return this.device !== undefined;
  }

  get front(): Layer | undefined {
    return this.stack.at(-1);
  }

  /** The keys in force in the layer in front. Where letters are typed, they stay letters. */
  get keyMap(): KeyMap {
    const { front } = this;
    if (!front || front.onText || !this.wantsVimKeys()) return new KeyMap();
    return KeyMap.vim(front.commands().map(({ key }) => key));
  }

  /** What `Screen` stands for now. */
  get screen(): ScreenState {
    return this.lentScreen ?? this.stack.findLast(({ screen }) => screen)?.screen ?? this.standaloneScreen;
  }

  /** Runs a scene's code with `Screen` standing for its state, whichever layer is in front. */
  withScreen<Value>(screen: ScreenState, run: () => Value): Value {
    const before = this.lentScreen;
    this.lentScreen = screen;
    try {
      return run();
    } finally {
      this.lentScreen = before;
    }
  }

  /** Puts a layer in front. The first one takes over the terminal; a `classic` one uses no mouse and no pictures. */
  open(layer: Layer, classic?: { farewell(): string }): void {
    this.stack.push(layer);
    if (!this.listening) this.connect(classic);
    this.updateActive();
    this.paintSoon();
  }

  /** Removes a layer and any in front of it, then runs `next`. If that leaves nothing open, the program ends. */
  close(layer: Layer, next?: () => void): void {
    if (this.stack.includes(layer)) this.stack.length = this.stack.indexOf(layer);
    next?.();
    if (!this.isOpen) process.exit(0);
    this.updateActive();
    this.paintSoon();
  }

  paintSoon(): void {
    if (this.paintDue || !this.device) return;
    this.paintDue = true;
    // A microtask, so that all the changes of one key or timer become one frame, with no turn of the event loop lost.
    void Promise.resolve().then(() => this.paintDue && this.paint());
  }

  /** For a frame that only shows motion. While the terminal is behind it waits, and so stands in for those after it. */
  paintMotion(): void {
    if (!this.device?.renderer.busy) this.paintSoon();
    else this.retrySoon();
  }

  paint(): void {
    const renderer = this.device?.renderer;
    clearTimeout(this.retry);
    // Stays set while layers paint, so that one which asks for another frame cannot loop for ever.
    this.paintDue = true;
    renderer?.show(this.compose(renderer));
    this.paintDue = false;
    if (renderer?.behind) this.retrySoon();
  }

  /** Offers text to the terminal's clipboard (OSC 52). Terminals do not say whether they took it. */
  copy(text: string): void {
    this.device?.terminal.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  private retrySoon(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.paintMotion(), RETRY_MS);
  }

  private connect(classic?: { farewell(): string }): void {
    this.listening = true;
    if (!canUseFullScreen()) {
      if (process.stdin.isTTY) process.stdin.setRawMode(true);
      return listenForInput((inputs) => this.receive(inputs));
    }
    const terminal = new Terminal({
      mouse: !classic,
      onInputs: (inputs) => this.receive(inputs),
      onDisturbed: () => this.redraw(),
      beforeLeaving: () => this.device?.renderer.clear() ?? '',
      onPrinted: (text, stream) => {
        if (this.front?.onPrinted) this.front.onPrinted(text);
        else this.heldBack.push([stream, text]);
      },
      onClosed: () => {
        process.stdout.write(classic?.farewell() ?? '');
        for (const [stream, text] of this.heldBack) process[stream].write(text);
      },
    });
    this.device = { terminal, renderer: new Renderer(terminal, () => this.paintSoon()) };
    if (!classic && this.appearance.colors === 256) this.device.renderer.askAbilities();
    if (process.platform !== 'win32') process.on('SIGTSTP', () => this.suspend(false));
  }

  private get tooSmall(): boolean {
    if (!this.device || this.front?.fitsAnyWindow) return false;
    const { width, height } = this.device.terminal.size;
    return width < MINIMUM_SIZE.width || height < MINIMUM_SIZE.height;
  }

  private compose(renderer: Renderer): Frame {
    const frame = (this.frame = renderer.newFrame(this.appearance));
    const canvas = Canvas.of(frame);
    const { width, height } = frame;
    if (this.tooSmall) {
      const lines = [
        [['Window too small', 'accent']] as const,
        `Paused. It needs ${MINIMUM_SIZE.width}×${MINIMUM_SIZE.height}; this is ${width}×${height}.`,
      ].flatMap((line) => wrap(line, width));
      lines.forEach((line, index) => canvas.centered(Math.max(0, (height - lines.length) >> 1) + index, line));
      return frame;
    }
    const lowestSeen = this.stack.findLastIndex(({ overlay }) => !overlay);
    for (const layer of this.stack.slice(Math.max(0, lowestSeen))) {
      frame.hotspots = [];
      layer.paint(canvas);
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
    this.device?.renderer.redraw();
    this.updateActive();
    this.paintSoon();
  }

  private suspend(wholeJob: boolean): void {
    this.updateActive(true);
    this.device?.terminal.suspend(wholeJob);
    this.redraw();
  }

  private receive(inputs: Input[]): void {
    for (const input of inputs) {
      if (input.kind === 'answer') {
        this.device?.renderer.takeAnswer(input.text);
        continue;
      }
      // An earlier key of this chunk may have moved things, and a click must land on what would be there now.
      if (this.paintDue && this.device && 'x' in input) this.compose(this.device.renderer);
      this.onInput?.(input);
      this.dispatch(input.kind === 'key' ? { ...input, name: this.keyMap.meaningOf(input.name) } : input);
      this.paintSoon();
    }
  }

  private dispatch(input: Input): void {
    const { front } = this;
    const name = input.kind === 'key' ? input.name : undefined;
    if (name === 'ctrl+c') exitAsIfBy('SIGINT');
    if (name === 'ctrl+z') return this.suspend(true);
    if (name === 'ctrl+l') return this.redraw();
    if (!front || (this.tooSmall && (name !== 'q' || front.onText)) || front.intercept?.(input)) return;
    if (input.kind === 'key') this.press(front, input.name, input.text);
    else if (input.kind === 'paste') front.onText?.(cleanLine(input.text.replaceAll('\r', ' ')));
    else if (input.kind === 'wheel') front.onWheel?.(input.step);
    else if ('x' in input) this.frame?.hotspotAt(input.x, input.y, input.kind)?.action(input.x, input.y);
  }

  private press(front: Layer, name: string, text?: string): void {
    const command = front.commands().findLast(({ key }) => key === name);
    const latin = latinKeyAt(name);
    if (command) command.execute();
    else if (text && front.onText) front.onText(text);
    else if (latin) this.press(front, this.keyMap.meaningOf(latin));
    else if (name === 'q') process.exit(0);
    else {
      front.onKey?.(name);
      this.onUnusedKey?.(name);
    }
  }
}

export const display = new Display();
