/** What Scores and Stats show before any game has been finished. */
import type { Player } from '../../player/player';
import { paintMarquee } from '../../ui/big-text';
import { openFullPage } from '../../ui/full-page';

export function openEmptyPage(player: Player, title: string): void {
  openFullPage(player, {
    titleRow: () => ({ title }),
    commands: () => [],
    paint(body) {
      const block = body.middle(body.width, 9);
      paintMarquee(block.region(0, 0, block.width, 4), '0 0 0', ['muted']);
      block.centered(5, 'No finished games yet.', 'strong');
      block.centered(7, 'Play one to its end, and it will be here,', 'muted');
      block.centered(8, 'to watch again, race, or send to a friend.', 'muted');
    },
  });
}
