import { graphemes, wrap, type Line } from '../../class/drawing/text';
import type { Player } from '../player/player';
import { causeOf, UserError } from '../user-error';
import { openDialog, paintBox } from './dialog';
import { bind } from './key-bar';

const WIDTH = 50;
const LONGEST_ANSWER = 5000;

interface Question<Answer> {
  readonly title: string;
  readonly about: string;
  readonly given?: string;
  /** Throws a UserError to keep the dialog open, with its message. */
  check(text: string): Answer;
  then(answer: Answer): void;
}

/** Asks for a line of text, typed or pasted. */
export function openPrompt<Answer>(player: Player, { title, about, given = '', check, then }: Question<Answer>): void {
  let text = given;
  let fault: string | undefined;
  const change = (changed: string): void => void ([text, fault] = [changed.slice(0, LONGEST_ANSWER), undefined]);
  const submit = (): void => {
    try {
      const answer = check(text.trim());
      close(() => then(answer));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      fault = causeOf(error);
    }
  };
  const close = openDialog(player, {
    commands: [
      ...bind('return', 'done', submit),
      ...bind('backspace', '', () => change(graphemes(text).slice(0, -1).join(''))),
      ...bind('ctrl+u', '', () => change('')),
    ],
    onText: (typed) => change(text + typed),
    paint(body) {
      const note: Line = [fault ? [fault, 'bad'] : [about, 'muted']];
      const lines = wrap(note, WIDTH).slice(0, 6);
      const { inside } = paintBox(body, title, WIDTH, lines.length + 2);
      const end = inside.text(0, 0, [
        ['▸ ', 'accent'],
        [
          graphemes(text)
            .slice(3 - WIDTH)
            .join(''),
          'strong',
        ],
      ]);
      inside.text(end, 0, '_', 'accent');
      lines.forEach((line, y) => inside.text(0, y + 2, line));
    },
  });
}
