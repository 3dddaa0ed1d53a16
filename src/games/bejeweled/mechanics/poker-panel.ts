/** Poker's panel: the cards in hand, and the table of hands. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture } from '../../../../class/drawing/picture';
import { fitPicture, type Shape } from '../../../../class/drawing/picture-fit';
import { pad } from '../../../../class/drawing/text';
import { Bits, gemOf } from '../../../../class/match3/board/gems';
import type { Rules } from '../../../../class/match3/rules/rules';
import type { BejeweledView } from '../../../../class/match3/events';
import { FULL_METER } from '../../../../class/match3/mechanics/poker';
import { HAND_SIZE, HANDS, WILD } from '../../../../class/match3/mechanics/poker-hands';
import { capitalised, formatNumber } from '../../../text/format';
import { meter } from '../../../ui/charts';
import { drawGem, signOf } from '../draw/gems';
import { pixelSheet } from '../draw/pixel-gems';

const CARDS: Shape = {
  across: HAND_SIZE,
  down: 1,
  blockRows: 3,
  textUnits: [
    [10, 5],
    [6, 3],
    [4, 3],
  ],
};
/** One example of each hand, from least to most. */
const PATTERNS = ['AA···', 'ABCDE', 'AABB·', 'AAA··', 'AAABB', 'AAAA·', 'AAAAA'];
const WIDTH = { withPatterns: 27, least: 30 };
const [PIXEL_FACE, PIXEL_BACK] = pixelSheet(
  `.##########.  .##########.
   .##########.  .##########.
   .##########.  .##########.
   .##########.  .####++####.
   .##########.  .##++++++##.
   .##########.  .####++####.
   .##########.  .##########.
   .##########.  .##########.
   .##########.  .##########.`,
  { '#': '#50506e' },
  { '#': '#5a1830', '+': '#a8647c' },
);

export function cardSign(card: string, ascii: boolean): string {
  return card === WILD ? WILD : signOf(gemOf(card), ascii);
}

function paintCards(picture: Picture, cards: readonly string[]): void {
  for (let x = 0; x < HAND_SIZE; x++) {
    const card = cards.at(x);
    const text = (cells: Canvas): void => void cells.frame(card ? 'strong' : 'line');
    const sprite = card
      ? { art: 'mechanic/card', blocks: PIXEL_FACE }
      : { art: 'mechanic/card-back', blocks: PIXEL_BACK };
    picture.draw({ ...sprite, text }, { x, y: 0 });
    if (card)
      drawGem(picture, {
        gem: card === WILD ? Bits.Cube : gemOf(card),
        row: 0,
        col: x,
        scale: picture.isCoarse ? 1 : 0.75,
      });
  }
}

export function paintPoker(panel: Canvas, view: BejeweledView, rules: Rules): void {
  const { cards = [], skulls = [], possible = [], nextSkull, skullMeter = 0 } = view;
  const spare = panel.height - HANDS.length - 2;
  const fit = fitPicture(panel.region(0, 0, panel.width, Math.max(3, spare - 1)), CARDS);
  paintCards(new Picture(panel.region(0, 0, fit.width, fit.height), CARDS, fit), cards);
  const width = Math.min(panel.width, Math.max(WIDTH.least, fit.width));
  const table = panel.region(0, fit.height + (spare > fit.height ? 1 : 0), width);
  HANDS.forEach((hand, rank) => {
    const row = table.region(0, HANDS.length - 1 - rank, table.width, 1);
    const [isOpen, isCovered] = [possible.includes(hand), skulls.includes(hand)];
    const color = !isOpen ? 'line' : isCovered ? 'bad' : 'strong';
    if (isOpen && cards.length === HAND_SIZE) row.fill(isCovered ? 'wrong' : 'right');
    const ink = isOpen && cards.length === HAND_SIZE ? 'text' : color;
    row.text(0, 0, `${isOpen ? '▸' : ' '}${pad(capitalised(hand), 11)}`, ink);
    if (row.width >= WIDTH.withPatterns) row.text(13, 0, PATTERNS[rank], isOpen ? ink : 'line');
    const skull = !isCovered ? '' : row.ascii ? 'X ' : '💀';
    row.rightAligned(0, `${skull}${pad(formatNumber(rules.poker?.points[rank] ?? 0), 5, 'left')}`, ink);
  });
  // With room for only one more row, the next skull matters more.
  const hasMeter = table.height > HANDS.length + 1;
  if (hasMeter) {
    const end = table.text(0, HANDS.length, 'REPRIEVE ', 'muted');
    table.text(end, HANDS.length, meter(skullMeter / FULL_METER, table.width - end, 'good'));
  }
  table.text(0, HANDS.length + Number(hasMeter), [
    ['SKULL    ', 'muted'],
    [nextSkull === 1 ? 'next' : `in ${nextSkull} hands`, nextSkull === 1 ? 'bad' : 'text'],
  ]);
}
