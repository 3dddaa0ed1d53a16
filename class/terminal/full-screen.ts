/** Takes a terminal for a full screen, and gives it back exactly as it was. */
import type { Clock } from '../clock';
import { InputDecoder, type Input } from './input';
import { OutputThrottle, RECEIPT } from './output-throttle';
import { EXIT, type Terminal } from './terminal';

// The alternate screen, no cursor, no wrapping at the edge, and marks around pastes.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
// Clearing first is for terminals with no alternate screen, such as GNU screen as it comes.
const LEAVE = '\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
// Clicks and drags, but no bare motion, in SGR reports; and changes of focus.
const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?1004h';
const MOUSE_OFF = '\x1b[?1004l\x1b[?1006l\x1b[?1002l\x1b[?1000l';
/** How long answers that are still due are waited for at the end. The shell would take them for typing. */
export const LAST_ANSWERS_MS = 700;

export interface FullScreenListener {
  readonly mouse: boolean;
  onInputs(inputs: Input[]): void;
  onResize(): void;
  /** The bytes that take away the pictures, before the terminal is given back. */
  beforeLeaving(): string;
  /** Text that the program printed while the full screen was up. */
  onPrinted(text: string, stream: 'output' | 'errors'): void;
  /** The terminal has been given back for good, and can take ordinary output again. */
  onClosed(): void;
}

/** Reads a terminal's input as keys, whether or not it has a keyboard. Returns a way to stop. */
export function listenForInput(
  { input, hasKeyboard }: Terminal,
  clock: Clock,
  deliver: (inputs: Input[]) => void,
  awaitsAnswer = (): boolean => false,
): () => void {
  const decoder = new InputDecoder(hasKeyboard);
  let cancel: (() => void) | undefined;
  const take = (chunk: string): void => {
    cancel?.();
    cancel = undefined;
    deliver(decoder.feed(chunk));
    if (decoder.patience === undefined) return;
    // A lone ESC may be the start of that answer.
    const patience = awaitsAnswer() ? Math.max(decoder.patience, LAST_ANSWERS_MS / 2) : decoder.patience;
    // After a busy spell timers run before input is read, so look once more before giving up.
    const mine = (cancel = clock.schedule(patience, () =>
      clock.soon(() => cancel === mine && deliver(decoder.flush())),
    ));
  };
  input.setEncoding('utf8').on('data', take);
  return () => void input.off('data', take).pause();
}

export class FullScreen {
  readonly throttle: OutputThrottle;

  constructor(
    readonly terminal: Terminal,
    clock: Clock,
    private readonly listener: FullScreenListener,
  ) {
    const isRemote = !terminal.device || Boolean(terminal.env.SSH_CONNECTION);
    this.throttle = new OutputThrottle((bytes) => this.write(bytes), clock, isRemote);
    const release = terminal.device?.capturePrinting((text, stream) => listener.onPrinted(text, stream));
    terminal.atExit(() => {
      release?.();
      this.leave();
      listener.onClosed();
    });
    this.enter();
    terminal.onResize(() => listener.onResize());
    // The first frame need not wait for this, and keys keep until it is done.
    clock.soon(() => {
      listenForInput(
        terminal,
        clock,
        (inputs) => listener.onInputs(inputs),
        () => this.throttle.owed > 0,
      );
      // A terminal that closes does not always send SIGHUP.
      for (const event of ['end', 'error']) terminal.input.on(event, () => terminal.exit(EXIT.hungUp));
    });
  }

  write(bytes: string): void {
    const { device, output } = this.terminal;
    if (device) device.writeNow(bytes);
    else if (bytes) output.write(bytes);
  }

  /** Gives the terminal back while the job is stopped, where it can be. */
  suspend(wholeJob: boolean): void {
    const { device } = this.terminal;
    if (!device?.suspend) return;
    this.leave();
    device.suspend(wholeJob);
    this.enter();
  }

  private enter(): void {
    this.terminal.setRawMode(true);
    this.write(ENTER + (this.listener.mouse ? MOUSE_ON : ''));
  }

  private leave(): void {
    const { terminal, throttle, listener } = this;
    const { owed } = throttle;
    this.write(listener.beforeLeaving() + (listener.mouse ? MOUSE_OFF : '') + LEAVE);
    if (owed > 0) terminal.device?.readUntil((heard) => (heard.match(RECEIPT)?.length ?? 0) >= owed, LAST_ANSWERS_MS);
    throttle.settle();
    terminal.setRawMode(false);
  }
}
