import type Command from '../command';
import { Canvas } from '../drawing/canvas';
import { canUseFullScreen, detectAscii, detectColors } from '../terminal/environment';
import type { Input } from '../terminal/input';
import type { Layer } from './layer';
import { Frame } from '../drawing/frame';
import { exitAsIfBy } from '../terminal/shutdown';
import { TextOutput } from '../terminal/text-output';
import { listenForInput, Terminal } from '../terminal/terminal';
import { cleanLine, wrap } from '../drawing/text';
import type { Appearance } from '../drawing/themes';

export const MINIMUM_SIZE = { width: 60, height: 20 };

interface Entry {
  readonly layer: Layer;
  commands: Record<string, Command>;
}

/** What the Screen draws on: a stack of layers, painted onto the terminal, with input going to the one in front. */
class Display {
  appearance: Appearance = { theme: 'default', colors: detectColors().value, ascii: detectAscii().value };
  /** Sees every input before it is acted on. */
  onInput?: (input: Input) => void;
  private readonly stack: Entry[] = [];
  /** Commands added before any layer is open, which the first layer takes over. */
  private earlyCommands: Record<string, Command> = {};
  private device?: { terminal: Terminal; surface: TextOutput };
  private listening = false;
  private sheet?: Frame;
  private active?: Layer;
  private paintDue = false;
  private readonly heldBack: [stream: 'stdout' | 'stderr', text: string][] = [];

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  get isFullScreen(): boolean {
    return this.device !== undefined;
  }

  get front(): Layer | undefined {
    return this.stack.at(-1)?.layer;
  }

  get commands(): Record<string, Command> {
    return this.stack.at(-1)?.commands ?? this.earlyCommands;
  }

  set commands(commands: Record<string, Command>) {
    const front = this.stack.at(-1);
    if (front) front.commands = commands;
    else this.earlyCommands = commands;
  }

  /** Puts a layer in front, with no commands yet. The first one takes over the terminal. */
  open(layer: Layer, { mouse = true, farewell = (): string => '' } = {}): void {
    this.stack.push({ layer, commands: this.listening ? {} : this.earlyCommands });
    if (!this.listening) this.connect(mouse, farewell);
    this.updateActive();
    this.paintSoon();
  }

  /** Removes a layer and any in front of it, then runs `next`. If that leaves nothing open, the program ends. */
  close(layer: Layer, next?: () => void): void {
    const index = this.stack.findIndex((entry) => entry.layer === layer);
    if (index >= 0) this.stack.length = index;
    next?.();
    if (!this.isOpen) process.exit(0);
    this.updateActive();
    this.paintSoon();
  }

  paintSoon(): void {
    if (this.paintDue) return;
    this.paintDue = true;
    // A microtask, so that all the changes of one key or timer become one frame, with no turn of the event loop lost.
    queueMicrotask(() => this.paintDue && this.paint());
  }

  paint(): void {
    const { device } = this;
    // Stays set while layers paint, so that one which asks for another frame cannot loop for ever.
    this.paintDue = true;
    device?.terminal.write(device.surface.update(this.compose(device.terminal.size)));
    this.paintDue = false;
  }

  /** Offers text to the terminal's clipboard (OSC 52). Terminals do not say whether they took it. */
  copy(text: string): void {
    this.device?.terminal.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  private connect(mouse: boolean, farewell: () => string): void {
    this.listening = true;
    if (!canUseFullScreen()) {
      if (process.stdin.isTTY) process.stdin.setRawMode(true);
      return listenForInput((inputs) => this.receive(inputs));
    }
    const terminal = new Terminal({
      mouse,
      onInputs: (inputs) => this.receive(inputs),
      onDisturbed: () => this.redraw(),
      onPrinted: (text, stream) => {
        if (this.front?.onPrinted) this.front.onPrinted(text);
        else this.heldBack.push([stream, text]);
      },
      onClosed: () => {
        process.stdout.write(farewell());
        for (const [stream, text] of this.heldBack) process[stream].write(text);
      },
    });
    this.device = { terminal, surface: new TextOutput() };
    if (process.platform !== 'win32') process.on('SIGTSTP', () => this.suspend(false));
  }

  /** The size that the window must grow to, while it is too small. */
  private get sizeNeeded(): typeof MINIMUM_SIZE | undefined {
    if (!this.device) return undefined;
    const { width, height } = this.device.terminal.size;
    const needed = this.front?.minimumSize?.() ?? MINIMUM_SIZE;
    return width < needed.width || height < needed.height ? needed : undefined;
  }

  private compose({ width, height }: typeof MINIMUM_SIZE): Frame {
    const sheet = (this.sheet = new Frame(width, height, this.appearance));
    const canvas = Canvas.of(sheet);
    const needed = this.sizeNeeded;
    if (needed) {
      const lines = [
        [['Window too small', 'accent']] as const,
        `Paused. It needs ${needed.width}×${needed.height}; this is ${width}×${height}.`,
      ].flatMap((line) => wrap(line, width));
      lines.forEach((line, index) => canvas.centered(Math.max(0, (height - lines.length) >> 1) + index, line));
      return sheet;
    }
    const lowestSeen = Math.max(
      0,
      this.stack.findLastIndex(({ layer }) => !layer.overlay),
    );
    for (const { layer } of this.stack.slice(lowestSeen)) {
      sheet.hotspots = [];
      layer.paint(canvas);
    }
    return sheet;
  }

  private updateActive(stopped = false): void {
    const next = stopped || this.sizeNeeded ? undefined : this.front;
    const previous = this.active;
    if (next === previous) return;
    this.active = next;
    previous?.onPause?.();
    next?.onResume?.();
  }

  private redraw(): void {
    this.device?.surface.forget();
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
      // An earlier key of this chunk may have moved things, and a click must land on what would be there now.
      if (this.paintDue && this.device && 'x' in input) this.compose(this.device.terminal.size);
      this.onInput?.(input);
      this.dispatch(input);
      this.paintSoon();
    }
  }

  private dispatch(input: Input): void {
    if (input.kind === 'key') return this.press(input.name, input.text);
    if (this.sizeNeeded) return;
    if (input.kind === 'paste') this.front?.onText?.(cleanLine(input.text.replaceAll('\r', ' ')));
    else if (input.kind === 'wheel') this.front?.onWheel?.(input.step);
    else this.sheet?.hotspotAt(input.x, input.y, input.kind)?.action();
  }

  private press(name: string, text?: string): void {
    if (name === 'ctrl+c') exitAsIfBy('SIGINT');
    if (name === 'ctrl+z') return this.suspend(true);
    if (name === 'ctrl+l') return this.redraw();
    const { commands, front } = this;
    if (this.sizeNeeded && (name !== 'q' || front?.onText)) return;
    if (Object.hasOwn(commands, name)) commands[name].execute();
    else if (text && front?.onText) front.onText(text);
    else if (name === 'q') process.exit(0);
    else front?.onKey?.(name);
  }
}

export const display = new Display();
