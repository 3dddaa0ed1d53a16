import type Command from '../../class/command';
import type { Layer } from '../../class/display/layer';
import type { Player } from '../player/player';
import { bind } from './key-bar';
import { paintPage, type Body, type PageLayer, type TitleRow } from './page';

interface FullPage extends Body, Pick<Layer, 'screen' | 'onWheel' | 'onPause' | 'onResume'> {
  titleRow(): TitleRow;
  commands(): readonly Command[];
}

/** Opens a page, which Esc closes. Returns a way to close it. */
export function openFullPage(player: Player, page: FullPage): (next?: () => void) => void {
  const close = (next?: () => void): void => player.display.close(layer, next);
  const layer: PageLayer = {
    ...page,
    commands: () => [...page.commands(), ...bind('escape', 'back', () => close())],
    paint: (window) => paintPage(player, window, page.titleRow(), page),
  };
  player.display.open(layer);
  return close;
}
