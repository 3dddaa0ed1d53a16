/** The buttons under the tiles, and the notes under those. */
import { fold } from '../../../class/anagram/letters';
import type { ScrambleView } from '../../../class/anagram/view';
import type { Line } from '../../../class/drawing/text';
import { formatNumber, listOf } from '../../text/format';
import type { Button } from './draw/panels';
import type { Feedback } from './feedback';
import type { Slot } from './typed-word';

export type Actions = Readonly<Record<'guess' | 'erase' | 'shuffle' | 'pass' | 'hint', () => void>>;

const ACCENT_KEY: Line = [['For an accent, type the plain letter and then press /.', 'muted']];

function hasAccent(letters: string): boolean {
  return /[À-ɏẞ]/.test(letters) && fold(letters) !== letters;
}

function limited(label: string, left: number, action: () => void): Button {
  return {
    label: left === Infinity ? label : `${label} (${formatNumber(left)})`,
    color: left > 0 ? 'text' : 'muted',
    action,
  };
}

export function buttonsFor(view: ScrambleView, { correction, typoIn }: Feedback, actions: Actions): Button[] {
  const { round, lesson, passes, maxPasses, hints, maxHints } = view;
  const { guess, erase, shuffle, pass, hint } = actions;
  if (correction)
    return [
      { label: 'Go on', color: 'text', action: guess },
      ...(typoIn ? [{ label: 'It was a typo', color: 'text', action: erase } as const] : []),
    ];
  return [
    { label: 'Guess', color: 'text', action: guess },
    { label: 'Erase', color: 'text', action: erase },
    { label: 'Shuffle', color: view.letters ? 'text' : 'muted', action: shuffle },
    round
      ? { label: 'Next round', color: round.open ? 'good' : 'muted', action: pass }
      : limited(lesson ? 'Show me' : 'Pass', (maxPasses ?? Infinity) - passes, pass),
    limited('Hint', lesson && hints < maxHints ? Infinity : maxHints - hints, hint),
  ];
}

/** `message` is what the last move had to say. */
export function notesFor(
  { clue, round, finale, lesson, letters, placed }: ScrambleView,
  { correction, typoIn }: Feedback,
  slots: readonly Slot[],
  message: readonly Line[],
): Line[] {
  const onward = typoIn
    ? 'Press Enter to go on, or Backspace if it was a typo.'
    : 'It will come back. Press Enter to go on.';
  if (correction) return [...message, [[onward, 'muted']]];
  const strays = new Set(slots.flatMap(({ letter, tile }) => (letters && tile === undefined ? letter : [])));
  const warning: Line = [[`✗ No tile is left for ${listOf([...strays], 'or')}.`, 'bad']];
  const opened: Line | undefined = round?.open
    ? [['The next round is open: press Tab when you are ready.', 'good']]
    : undefined;
  const lasting: Line | undefined = opened ?? (clue && !finale && !lesson ? [['clue  ', 'info'], clue] : undefined);
  return [
    ...(strays.size > 0 ? [warning] : message),
    ...(lasting ? [lasting] : []),
    ...(lesson && message.length < 2 && hasAccent(letters) ? [ACCENT_KEY] : []),
    ...(placed && !letters ? [`It begins with ${placed}.`] : []),
  ];
}
