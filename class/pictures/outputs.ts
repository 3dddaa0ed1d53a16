import type { Look, Rgb } from '../drawing/themes';
import type { Abilities } from '../terminal/abilities';
import { BlockEncoder } from './blocks';
import { ComposedOutput } from './composed';
import { KittyOutput } from './kitty';
import type { PictureOutput } from './output';
import { SixelEncoder } from './sixel';

const USUAL_BACKGROUND: Rgb = [18, 18, 22];

export function outputFor(look: Look, abilities: Abilities): PictureOutput {
  const { background = USUAL_BACKGROUND, trueColor, terminal } = abilities;
  if (look === 'kitty') return new KittyOutput(terminal?.deleteBeforeMove);
  if (look === 'blocks') return new ComposedOutput(new BlockEncoder(background, trueColor), background);
  return new ComposedOutput(new SixelEncoder(background, () => abilities.largestSixel), background);
}
