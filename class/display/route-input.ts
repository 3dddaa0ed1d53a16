/** Takes a key, a paste or the mouse to whatever in a layer wants it. */
import type { Frame } from '../drawing/frame';
import { cleanLine } from '../drawing/text';
import type { Input } from '../terminal/input';
import { latinKeyAt } from '../terminal/keyboard-layouts';
import type { KeyMap } from './key-map';
import type { Layer } from './layer';

interface Surroundings {
  /** What the player sees, with the places that take the mouse. */
  readonly frame?: Frame;
  readonly keyMap: KeyMap;
  quit(): void;
  onUnusedKey(name: string): void;
}

function press(layer: Layer, around: Surroundings, name: string, text?: string): void {
  const command = layer.commands().findLast(({ key }) => key === name);
  const latin = latinKeyAt(name);
  if (command) command.execute();
  else if (text && layer.onText) layer.onText(text);
  else if (latin) press(layer, around, around.keyMap.meaningOf(latin));
  else if (name === 'q') around.quit();
  else {
    layer.onKey?.(name);
    around.onUnusedKey(name);
  }
}

export function routeInput(input: Input, layer: Layer, around: Surroundings): void {
  if (layer.intercept?.(input)) return;
  if (input.kind === 'key') press(layer, around, input.name, input.text);
  else if (input.kind === 'paste') layer.onText?.(cleanLine(input.text.replaceAll('\r', ' ')));
  else if (input.kind === 'wheel') layer.onWheel?.(input.step);
  else if ('x' in input) around.frame?.hotspotAt(input.x, input.y, input.kind)?.action(input.x, input.y);
}
