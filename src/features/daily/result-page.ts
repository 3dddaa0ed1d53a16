/** The daily's verdict on the full screen. */
import { toAscii } from '../../../class/drawing/ascii';
import type { Canvas } from '../../../class/drawing/canvas';
import { wrap, type Line } from '../../../class/drawing/text';
import type { Player } from '../../player/player';
import { countOf } from '../../text/format';
import { MOST_STARS, paintStars } from '../../ui/awards';
import { paintMarquee } from '../../ui/big-text';
import { openDialog, paintTextBox } from '../../ui/dialog';
import { openFullPage } from '../../ui/full-page';
import { bind } from '../../ui/key-bar';
import { askForName } from '../../ui/name-prompt';
import { Scroller } from '../../ui/scroller';
import { comparison, nextDailySentence, shareText, streakSentence, type DaySummary } from './day-summary';

const COLUMNS = { title: 12, stars: 22, score: 14 };

export function withoutEmoji(text: string): string {
  return toAscii(text.replace(/\p{Emoji_Presentation}+ ?/gu, ''));
}

/** The text stays in sight, to be selected if copying did not work. Its emoji are for a chat: this terminal may lack them. */
export function copyResult(player: Player, day: DaySummary): void {
  const text = shareText(day);
  const lines: Line[] = (player.display.appearance.ascii ? withoutEmoji(text) : text).split('\n');
  const needsName = player.settings.get('name') === '' && day.code() !== undefined;
  const advice: Line[] = needsName ? [[['It has no name in it. Press n to add yours.', 'accent']]] : [];
  const scroller = new Scroller();
  const close: (next?: () => void) => void = openDialog(player, {
    commands: [
      ...scroller.commands,
      ...(needsName ? bind('n', 'name', () => close(() => askForName(player, () => copyResult(player, day)))) : []),
      ...bind(['return', 'space'], '', () => close()),
    ],
    onWheel: (step) => scroller.scroll(step),
    paint: (body) => paintTextBox(body, 'To share', [...advice, ...lines], scroller),
  });
  player.copy(text);
}

function paintVerdict(body: Canvas, day: DaySummary, notes: readonly Line[]): void {
  const { parts, stars, outOf, title } = day;
  const lines = notes.flatMap((line) => wrap(line, body.width));
  const pitch = body.height >= 40 ? 5 : body.height >= 30 ? 3 : 2;
  const figureRows = 2 * pitch - 1;
  const gap = body.height >= 18 + lines.length ? 1 : 0;
  const height = figureRows + pitch * parts.length + 3 + 2 * gap + lines.length;
  const page = body.middle(body.width, Math.min(body.height, height));
  paintMarquee(page.region(0, 0, page.width, figureRows), `${stars}/${outOf}`, ['title']);
  page.centered(figureRows + gap, [`${stars} of ${outOf} stars`, title ? [`   ${title}`, 'accent'] : ' so far']);
  const starsWidth = Math.max(COLUMNS.stars, 2 * MOST_STARS * pitch + 2);
  const table = page.middle(COLUMNS.title + starsWidth + COLUMNS.score, page.height);
  const top = figureRows + 2 + gap;
  parts.forEach(({ game, result, stars }, index) => {
    const row = table.region(0, top + index * pitch, table.width, pitch);
    const middle = (pitch - 1) >> 1;
    row.text(0, middle, game.title, 'strong');
    paintStars(row.region(COLUMNS.title, 0, starsWidth), stars, MOST_STARS);
    row.rightAligned(middle, result ? countOf(result.score, 'point') : 'to play', result ? 'text' : 'muted');
  });
  lines.forEach((line, y) => page.centered(top + parts.length * pitch + gap + y, line));
}

/** Without `toMenu`, the menu is already behind it. */
export function showResult(player: Player, day: DaySummary, toMenu?: () => void, practise?: () => void): void {
  const { date, streak } = day;
  const compared = comparison(player.store, day);
  const news = day.news().map((sentence): Line => [[sentence, 'info']]);
  const close: (next?: () => void) => void = openFullPage(player, {
    titleRow: () => ({ title: 'Daily', subtitle: date }),
    commands: () => [
      ...bind('c', 'copy', () => copyResult(player, day)),
      ...(practise ? bind('p', 'practise', () => close(practise)) : []),
      ...bind('return', toMenu ? 'menu' : '', toMenu ?? (() => close())),
    ],
    paint: (body) =>
      paintVerdict(body, day, [
        ...news,
        ...(compared ? [compared] : []),
        [[streakSentence(streak), streak.current > 1 ? 'fire' : 'text']],
        ...(date === player.store.today ? [[[nextDailySentence(player.clock), 'muted']] as const] : []),
      ]),
  });
}
