/** A page of a game's own, such as a review or a list of puzzles. */
import type { Game } from '../../contract/game';
import type { PageMaker } from '../../contract/scene';
import type { Player } from '../../player/player';
import { openFullPage } from '../../ui/full-page';
import { openHelp } from '../../ui/help';
import { bind } from '../../ui/key-bar';
import { ScreenHost } from './host';

export function openPage(player: Player, game: Game, makePage: PageMaker): void {
  const host = new ScreenHost(player, game);
  const page = player.display.withScreen(host.screen, () => makePage(host, (next) => close(next)));
  const { help } = page;
  const close = openFullPage(player, {
    screen: host.screen,
    titleRow: () => ({ title: game.title, ...page.heading() }),
    commands: () => [
      ...Object.values(host.screen.commands),
      ...(help ? bind('?', 'help', () => openHelp(player, game.title, help)) : []),
    ],
    fullHeightWidth: (...room) => page.fullHeightWidth?.(...room),
    paint: (...canvases) => page.paint(...canvases),
    onWheel: (step) => page.onWheel?.(step),
    onPause: () => host.setActive(false),
    onResume: () => host.setActive(true),
  });
}
