/** What the menu is made of. */
import type { Canvas } from '../../class/drawing/canvas';
import type { Line } from '../../class/drawing/text';
import type { Game } from '../contract/game';
import type { Storage } from '../session/session';
import type { Settings } from '../store/settings';

export interface Item {
  readonly label: string;
  /** These make the card under the list, while this is selected. */
  readonly heading: string;
  readonly card: readonly Line[];
  readonly paintEmblem?: (canvas: Canvas) => void;
  open(): void;
  readonly openOptions?: () => void;
}

export interface Row {
  /** Opens the row's selected item. */
  readonly key: string;
  readonly label: string;
  readonly items: readonly Item[];
}

export interface Arcade {
  readonly games: readonly Game[];
  readonly settings: Settings;
  readonly storage: Storage;
}
