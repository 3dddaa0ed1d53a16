import { pad, widthOf, type Line } from '../../class/drawing/text';
import type { Player } from '../player/player';
import { openText } from './dialog';
import { keyGroups } from './key-bar';

const KEY_COLUMN_WIDTH = 25;

/** Opens the instructions, followed by the keys of the layer that is in front now. */
export function openHelp(player: Player, title: string, paragraphs: readonly string[]): void {
  const bound = keyGroups(player.display);
  const groups = bound.some(({ short }) => short === 'q') ? bound : [...bound, { all: 'Ctrl-C', description: 'quit' }];
  const keyWidth = Math.max(...groups.map(({ all }) => widthOf(all))) + 2;
  const entries = groups.map(
    ({ all, description }) => [[pad(all, keyWidth), 'strong'], pad(description, KEY_COLUMN_WIDTH - keyWidth)] as const,
  );
  const half = Math.ceil(entries.length / 2);
  const inTwoColumns = groups.every(({ description }) => keyWidth + widthOf(description) < KEY_COLUMN_WIDTH);
  const keys: Line[] = inTwoColumns
    ? entries.slice(0, half).map((entry, index) => [...entry, ...(entries[half + index] ?? [])])
    : entries;
  openText(player, title, [...paragraphs.flatMap((paragraph) => [paragraph, '']), ...keys]);
}
