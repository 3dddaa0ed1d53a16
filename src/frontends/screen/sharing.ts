/** The daily's result on the full screen. */
import { display } from '../../../class/display/display';
import Screen from '../../../class/screen';
import { openDialog, paintTextBox } from '../../ui/dialog';
import { notify } from '../../notices';
import { Scroller } from '../../ui/scroller';

export function copyResult(text: string): void {
  display.copy(text);
  notify('Copied, if your terminal allows it. It is printed when you quit, too.');
}

export function withoutEmoji(text: string): string {
  return text.replace(/\p{Emoji_Presentation}+ ?/gu, '');
}

/** Without `toMenu`, the menu is already behind it. */
export function showResult(text: string, toMenu?: () => void): void {
  // The emoji are for the chat that it will be pasted into. This terminal may not have them.
  const [title, ...shown] = (display.appearance.ascii ? withoutEmoji(text) : text).split('\n');
  const scroller = new Scroller();
  const close = openDialog({
    hidesBody: true,
    paint: (body) => paintTextBox(body, title, [...shown, '', [['New games come at midnight.', 'muted']]], scroller),
  });
  Screen.addCommand('c', 'copy', () => copyResult(text));
  Screen.addCommand('return', 'menu', toMenu ?? (() => close()));
}
