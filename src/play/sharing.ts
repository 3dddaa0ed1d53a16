/** The daily's result on the full screen. */
import { display } from '../../class/display/display';
import Screen from '../../class/screen';
import { openDialog, paintTextBox } from '../ui/dialog';
import { notify } from '../ui/notices';
import { Scroller } from '../ui/scroller';

export function copyResult(text: string): void {
  display.copy(text);
  notify('Copied, if your terminal allows it. It is printed when you quit, too.');
}

export function showResult(text: string, toMenu: () => void): void {
  const [title, ...lines] = text.split('\n');
  // The emoji are for the chat that it will be pasted into. This terminal may not have them.
  const shown = display.appearance.ascii ? lines.map((line) => line.replace(/\p{Emoji_Presentation}+ ?/gu, '')) : lines;
  const scroller = new Scroller();
  openDialog({
    hidesBody: true,
    paint: (body) => paintTextBox(body, title, [...shown, '', [['New games come at midnight.', 'muted']]], scroller),
  });
  Screen.addCommand('c', 'copy result', () => copyResult(text));
  Screen.addCommand('return', 'menu', toMenu);
}
