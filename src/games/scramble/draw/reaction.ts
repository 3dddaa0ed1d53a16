/** A reaction at one moment, drawn in place of the rack. */
import { lettersOf } from '../../../../class/anagram/letters';
import type { Reaction } from '../reaction';
import { paintClue } from './panels';
import type { TileTable } from './tiles';

const CONFETTI_MS = 1400;

export function drawReaction(
  table: TileTable,
  { view, tilesAt, coinsAt, isBare, standsAlone, bannerAt, celebrates, lines }: Reaction,
  time: number,
): void {
  const tiles = tilesAt(time);
  lettersOf(standsAlone ? '' : view.letters).forEach((letter, col) => {
    table.drawSlot(col, false);
    if (isBare || tiles.some(({ from }) => from === col)) table.drawGap(isBare ? ' ' : letter, col);
    else table.drawTile({ letter, color: 'tile', row: 0, col });
  });
  lines?.forEach(([text, color], row) => paintClue(table.rowCells(row), text, color));
  for (const tile of tiles) table.drawTile(tile);
  for (const coin of coinsAt?.(time) ?? []) table.drawCoin(coin.letter, coin, coin.scale);
  if (celebrates) table.drawConfetti((time < 2 * CONFETTI_MS ? time % CONFETTI_MS : time) / CONFETTI_MS);
  if (bannerAt) table.drawBanner(...bannerAt(time));
}
