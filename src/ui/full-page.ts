import type Command from '../../class/command';
import { display } from '../../class/display/display';
import type { Layer } from '../../class/display/layer';
import type { Canvas } from '../../class/drawing/canvas';
import { notify } from '../notices';
import { UserError } from '../user-error';
import { bind } from './key-bar';
import { paintPage, type TitleRow } from './page';

interface FullPage extends Pick<Layer, 'onWheel' | 'onResume'> {
  titleRow(): TitleRow;
  commands(): readonly Command[];
  paint(body: Canvas): void;
}

/** Opens a page of the arcade's own, which Esc closes. Returns a way to close it. */
export function openFullPage(page: FullPage): (next?: () => void) => void {
  const close = (next?: () => void): void => display.close(layer, next);
  const layer: Layer = {
    commands: () => [...page.commands(), ...bind('escape', 'back', () => close())],
    paint: (window) => paintPage(window, page.titleRow(), page),
    onWheel: page.onWheel,
    onResume: page.onResume,
  };
  display.open(layer);
  return close;
}

/** Does what the player asked, or says why it cannot be done: a file may have gone, or a code be damaged. */
export function attempt(action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    notify(error.message);
  }
}
