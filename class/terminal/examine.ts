import type { Clock } from '../clock';
import { Abilities } from './abilities';
import { LAST_ANSWERS_MS, listenForInput } from './full-screen';
import { ASK_RECEIPT } from './output-throttle';
import type { Terminal } from './terminal';

/** Asks the terminal what it can do, without taking the screen. `emojiWidth` is how far an emoji moved its cursor. */
export function examineTerminal(
  terminal: Terminal,
  clock: Clock,
  withPictures: boolean,
): Promise<{ abilities: Abilities; emojiWidth?: number }> {
  const abilities = new Abilities(terminal.env);
  let heard = '';
  const hear = (chunk: string): void => void (heard += chunk);
  return new Promise((resolve) => {
    const forgetExit = terminal.atExit(() => terminal.setRawMode(false));
    const finish = (): void => {
      const column = /\[\d+;(\d+)R/.exec(heard)?.[1];
      terminal.input.off('data', hear);
      for (const undo of [cancel, forgetExit, stopListening]) undo();
      terminal.setRawMode(false);
      resolve({ abilities, emojiWidth: column === undefined ? undefined : Number(column) - 1 });
    };
    const cancel = clock.schedule(LAST_ANSWERS_MS, finish);
    terminal.setRawMode(true);
    terminal.input.on('data', hear);
    const stopListening = listenForInput(terminal, clock, (inputs) => {
      for (const input of inputs) if (input.kind === 'answer') abilities.learn(input.text, terminal.size);
      if (abilities.answered) finish();
    });
    terminal.output.write(`\r🥝\x1b[6n${withPictures ? abilities.questions : ''}${ASK_RECEIPT}\r\x1b[K`);
  });
}
