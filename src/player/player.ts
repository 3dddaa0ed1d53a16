/** One person or program at the arcade, with all that is theirs. A process may have any number. */
import type { Clock } from '../../class/clock';
import { Display } from '../../class/display/display';
import { cleanLine, cleanText } from '../../class/drawing/text';
import type { Look, ThemeName } from '../../class/drawing/themes';
import type { Terminal } from '../../class/terminal/terminal';
import type { SoundSystem } from '../audio/players';
import { Speaker } from '../audio/speaker';
import { Settings } from '../store/settings';
import { Store, type Folders } from '../store/store';
import { causeOf, UserError } from '../user-error';
import { readLines, type LineReader } from './line-reader';
import { Log } from './log';
import { Notices } from './notices';
import { Printer } from './printer';

export type FrontEnd = 'screen' | 'plain' | 'json';

/** All that a player has of the world. `src/own-player.ts` gives the process's own. */
export interface Surroundings {
  readonly terminal: Terminal;
  readonly clock: Clock;
  readonly folders: Folders;
  /** A guest plays on someone else's machine, and stores nothing there. */
  readonly isGuest?: boolean;
  /** From 0 up to 1. Ids come from it, and so do the seeds of new games. */
  random(): number;
  /** Without this there is no sound. */
  soundSystem?(): SoundSystem;
  /** Copies text to the system's clipboard, and gives the name of the program that took it. */
  copy?(text: string): string | undefined;
}

export class Player {
  readonly terminal: Terminal;
  readonly display: Display;
  /** The same as the display's. */
  readonly clock: Clock;
  readonly notices: Notices;
  readonly print: Printer;
  readonly log: Log;
  readonly store: Store;
  readonly settings: Settings;
  /** SAMPLE_DATA starts every game from fixed data, and stores nothing. */
  readonly usesSampleData: boolean;
  /** How they are spoken to. The command that they gave decides. */
  frontEnd: FrontEnd = 'plain';
  refusesColor = false;
  private ownSpeaker?: Speaker;
  private lines?: LineReader;
  private nextLine?: ReturnType<LineReader['next']>;

  constructor(readonly surroundings: Surroundings) {
    const { terminal, clock, folders } = surroundings;
    this.terminal = terminal;
    this.usesSampleData = ['true', '1'].includes(terminal.env.SAMPLE_DATA?.toLowerCase() ?? '');
    this.display = new Display(terminal, clock, {
      appearance: ({ colors, ascii }) => ({
        colors: this.refusesColor ? 0 : colors,
        theme: this.settings.get('theme') as ThemeName,
        graphics: this.settings.get('graphics') as Look | 'auto',
        ascii: this.settings.get('ascii') === 'auto' ? ascii : this.settings.get('ascii') === 'on',
      }),
      wantsVimKeys: () => this.settings.get('keys') === 'vim',
      onInput: (input) => this.log.debug(() => (input.kind === 'key' ? `key ${input.name}` : JSON.stringify(input))),
      onUnusedKey: (name) =>
        /^[^\0-\u036f]$/.test(name) &&
        this.notices.notify('The keys here are Latin letters. Switch your keyboard layout, or click them below.'),
      onError: (error) => this.fail(error),
    });
    this.clock = this.display.clock;
    this.notices = new Notices(this.display);
    this.print = new Printer(this.display);
    this.log = new Log(terminal.env, (line) => this.frontEnd !== 'screen' && terminal.errors.write(`${line}\n`));
    this.store = new Store(
      folders,
      clock,
      () => surroundings.random(),
      (message) => this.notices.warn(message),
    );
    this.settings = new Settings(this.store, terminal.env, !this.usesSampleData && !surroundings.isGuest);
  }

  /** Programs and pipes store nothing: only a person at a terminal has progress to keep. */
  get keepsGames(): boolean {
    return this.frontEnd !== 'json' && this.terminal.hasKeyboard && !this.usesSampleData && !this.surroundings.isGuest;
  }

  /** Whether plain mode uses few words. Left to itself it does so for a person, and not for a pipe. */
  get wantsBrief(): boolean {
    const verbosity = this.settings.get('verbosity');
    return verbosity === 'auto' ? this.terminal.hasKeyboard && this.terminal.hasScreen : verbosity === 'brief';
  }

  get speaker(): Speaker {
    const { surroundings, terminal, log } = this;
    return (this.ownSpeaker ??= new Speaker(surroundings.soundSystem?.().players ?? [], terminal, log));
  }

  /** The next line of input, or nothing at its end. If `stop` comes first, the line is left for the next reader. */
  async readLine(stop?: Promise<undefined>): Promise<string | undefined> {
    this.nextLine ??= (this.lines ??= readLines(this.terminal)).next();
    const read = await (stop ? Promise.race([stop, this.nextLine]) : this.nextLine);
    if (read) this.nextLine = undefined;
    return read?.value;
  }

  /** Lets the process end although its input is still open. */
  async stopReading(): Promise<void> {
    await this.lines?.return(undefined);
  }

  /** The caller leaves the text on screen, since it may not be known whether this worked. */
  copy(text: string): void {
    const taker = this.surroundings.copy?.(text);
    this.display.copy(text);
    if (taker && taker !== 'tmux') this.notices.notify('Copied.');
    else this.notices.notify(`Sent to ${taker ?? 'the terminal'} to copy. If that fails, hold Shift and select it.`);
  }

  /** Does what the player asked, or says why it cannot be done: a file may have gone, or a code be damaged. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.notices.notify(error.message);
    }
  }

  /** Ends the visit with a message and an exit status. */
  fail(error: unknown): void {
    const trace = this.log.level === 'debug' && error instanceof Error ? error.stack : undefined;
    const report = trace ?? `${causeOf(error)}\nRun it again with CONSOLE_VERBOSITY=debug to see where.`;
    const message =
      error instanceof UserError ? cleanLine(error.message) : `something went wrong: ${cleanText(report)}`;
    this.display.print(`arcade: ${message}\n`, 'errors');
    this.terminal.exit(error instanceof UserError ? 2 : 1);
  }
}
