/** The daily's result on the full screen. */
import { display } from '../../../class/display/display';
import { openDialog, paintTextBox } from '../../ui/dialog';
import { bind } from '../../ui/key-bar';
import { Scroller } from '../../ui/scroller';
import { copy } from './clipboard';

export function withoutEmoji(text: string): string {
  return text.replace(/\p{Emoji_Presentation}+ ?/gu, '');
}

/** The emoji are for the chat that it will be pasted into. This terminal may not have them. */
export function shareLines(text: string): string[] {
  return (display.appearance.ascii ? withoutEmoji(text) : text).split('\n');
}

/** Without `toMenu`, the menu is already behind it. */
export function showResult(text: string, toMenu?: () => void): void {
  const [title, ...shown] = shareLines(text);
  const scroller = new Scroller();
  const close: () => void = openDialog({
    hidesBody: true,
    commands: [...bind('c', 'copy', () => copy(text)), ...bind('return', 'menu', toMenu ?? (() => close()))],
    paint: (body) => paintTextBox(body, title, [...shown, '', [['New games come at midnight.', 'muted']]], scroller),
  });
}
