import { cleanLine } from '../../class/drawing/text';
import type { Environment } from '../../class/terminal/terminal';

const KEPT_LINES = 50;

/** The debugging log that CONSOLE_VERBOSITY turns on. */
export class Log {
  readonly level?: 'debug' | 'info';
  /** The latest, for the console pane. */
  readonly lines: string[] = [];

  /** `echo` is given each line too. */
  constructor(
    env: Environment,
    private readonly echo: (line: string) => void,
  ) {
    const level = env.CONSOLE_VERBOSITY?.toLowerCase();
    if (level === 'debug' || level === 'info') this.level = level;
  }

  info(message: string): void {
    if (this.level) this.write(`[info] ${cleanLine(message)}`);
  }

  /** Takes a function, so that the message is built only when it will be read. */
  debug(message: () => string): void {
    if (this.level === 'debug') this.write(`[debug] ${cleanLine(message())}`);
  }

  private write(line: string): void {
    if (this.lines.push(line) > KEPT_LINES) this.lines.shift();
    this.echo(line);
  }
}
