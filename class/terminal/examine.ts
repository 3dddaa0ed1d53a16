import { Abilities } from './abilities';
import { InputDecoder } from './input';
import { ASK_RECEIPT } from './output-throttle';
import { atExit } from './shutdown';

const PATIENCE_MS = 700;

/** Asks the terminal what it can do, without taking the screen. `emojiWidth` is how far an emoji moved its cursor. */
export function examineTerminal(withPictures: boolean): Promise<{ abilities: Abilities; emojiWidth?: number }> {
  const { stdin, stdout } = process;
  const abilities = new Abilities(process.env);
  const decoder = new InputDecoder();
  let heard = '';
  return new Promise((resolve) => {
    const forgetExit = atExit(() => stdin.setRawMode(false));
    const finish = (): void => {
      const column = /\[\d+;(\d+)R/.exec(heard)?.[1];
      clearTimeout(timer);
      forgetExit();
      stdin.off('data', listen).setRawMode(false).pause();
      resolve({ abilities, emojiWidth: column === undefined ? undefined : Number(column) - 1 });
    };
    const listen = (chunk: Buffer): void => {
      heard += chunk.toString();
      for (const input of decoder.feed(chunk.toString()))
        if (input.kind === 'answer') abilities.learn(input.text, { width: stdout.columns, height: stdout.rows });
      if (abilities.answered) finish();
    };
    const timer = setTimeout(finish, PATIENCE_MS);
    stdin.setRawMode(true).on('data', listen);
    stdout.write(`\r🥝\x1b[6n${withPictures ? abilities.questions : ''}${ASK_RECEIPT}\r\x1b[K`);
  });
}
