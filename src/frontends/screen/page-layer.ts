/** A page of a game's own, such as a review or a list of puzzles. */
import { display } from '../../../class/display/display';
import type { Layer } from '../../../class/display/layer';
import type { Game } from '../../contract/game';
import type { PageMaker } from '../../contract/scene';
import type { Settings } from '../../store/settings';
import { openHelp } from '../../ui/help';
import { bind } from '../../ui/key-bar';
import { paintPage } from '../../ui/page';
import { ScreenHost } from './host';

export function openPage(game: Game, settings: Settings, makePage: PageMaker): void {
  const host = new ScreenHost(game, settings);
  const close = (next?: () => void): void => display.close(layer, next);
  const page = display.withScreen(host.screen, () => makePage(host, close));
  const { help } = page;
  const layer: Layer = {
    screen: host.screen,
    commands: () => [
      ...Object.values(host.screen.commands),
      ...(help ? bind('?', 'help', () => openHelp(game.title, help)) : []),
      ...bind('escape', 'back', () => close()),
    ],
    paint: (window) => paintPage(window, { title: game.title, ...page.heading() }, page),
    onWheel: (step) => page.onWheel?.(step),
    onPause: () => host.setActive(false),
    onResume: () => host.setActive(true),
  };
  display.open(layer);
}
