/** Poker's panel: the cards in hand, and the table of hands. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture, type Shape } from '../../../../class/drawing/picture';
import { pad } from '../../../../class/drawing/text';
import { Bits, gemOf } from '../../../../class/match3/board/gems';
import type { Deal } from '../../../../class/match3/deal';
import type { BejeweledView } from '../../../../class/match3/events';
import { FULL_METER } from '../../../../class/match3/modes/poker';
import { HAND_SIZE, HANDS, WILD } from '../../../../class/match3/modes/poker-hands';
import { capitalised, formatNumber } from '../../../text/format';
import { meter } from '../../../ui/charts';
import { drawGem, signOf } from './gems';

const CARDS: Shape = { across: HAND_SIZE, down: 1, blockRows: 6, textUnits: [[4, 3]] };
/** One example of each hand, from least to most. */
const PATTERNS = ['AA···', 'ABCDE', 'AABB·', 'AAA··', 'AAABB', 'AAAA·', 'AAAAA'];
const WIDTH = { withPatterns: 27, most: 30 };

export function cardSign(card: string, ascii: boolean): string {
  return card === WILD ? WILD : signOf(gemOf(card), ascii);
}

function paintCards(canvas: Canvas, cards: readonly string[]): void {
  const picture = new Picture(canvas, CARDS);
  for (let x = 0; x < HAND_SIZE; x++) {
    const card = cards.at(x);
    const text = (cells: Canvas): void => void cells.frame(card ? 'strong' : 'line');
    picture.draw({ art: card ? 'twist/card' : 'twist/card-back', text }, { x, y: 0 });
    if (card) drawGem(picture, { gem: card === WILD ? Bits.Cube : gemOf(card), row: 0, col: x, scale: 0.75 });
  }
}

export function paintPoker(panel: Canvas, view: BejeweledView, { rules }: Deal): void {
  const { cards = [], skulls = [], possible = [], nextSkull, skullMeter = 0 } = view;
  const spare = panel.height - HANDS.length - 2;
  const cardRows = Math.max(3, Math.min(5, spare - 1));
  const canvas = panel.region(0, 0, Math.min(panel.width, WIDTH.most));
  paintCards(canvas.region(0, 0, canvas.width, cardRows), cards);
  const table = canvas.region(0, cardRows + (spare > cardRows ? 1 : 0));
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
  const end = table.text(0, HANDS.length, 'REPRIEVE ', 'muted');
  table.text(end, HANDS.length, meter(skullMeter / FULL_METER, table.width - end, 'good'));
  table.text(0, HANDS.length + 1, [
    ['SKULL    ', 'muted'],
    [nextSkull === 1 ? 'next' : `in ${nextSkull} hands`, nextSkull === 1 ? 'bad' : 'text'],
  ]);
}
