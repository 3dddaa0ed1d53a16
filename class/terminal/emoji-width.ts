import { atExit } from './shutdown';

const PATIENCE_MS = 500;

/** Prints an emoji and asks the terminal where its cursor went. Gives the cells taken, or nothing without an answer. */
export function measureEmoji(): Promise<number | undefined> {
  const { stdin, stdout } = process;
  return new Promise((resolve) => {
    let reply = '';
    const forgetExit = atExit(() => stdin.setRawMode(false));
    const finish = (cells?: number): void => {
      clearTimeout(timer);
      forgetExit();
      stdin.off('data', listen).setRawMode(false).pause();
      resolve(cells);
    };
    const listen = (chunk: Buffer): void => {
      const column = /\[\d+;(\d+)R/.exec((reply += chunk.toString()))?.[1];
      if (column) finish(Number(column) - 1);
    };
    const timer = setTimeout(finish, PATIENCE_MS);
    stdin.setRawMode(true).on('data', listen);
    stdout.write('\r🥝\x1b[6n\r\x1b[K');
  });
}
