/** What the menu is made of. */
import type { Canvas } from '../../class/display/canvas';
import type { Line } from '../../class/display/text';
import type { Game } from '../games/game';
import type { Keeping } from '../play/sitting';
import type { Settings } from '../store/settings';

export interface Offer {
  readonly label: string;
  /** These make the card under the list, while this is selected. */
  readonly heading: string;
  readonly card: readonly Line[];
  readonly paintEmblem?: (canvas: Canvas) => void;
  open(): void;
  readonly openOptions?: () => void;
}

export interface Row {
  /** Opens the row's selected offer. */
  readonly key: string;
  readonly label: string;
  readonly offers: readonly Offer[];
}

export interface Arcade {
  readonly games: readonly Game[];
  readonly settings: Settings;
  readonly keeping: Keeping;
}
