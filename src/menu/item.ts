/** What the menu is made of. */
import type { Line } from '../../class/drawing/text';
import type { Flags, Game } from '../contract/game';
import { playOnScreen } from '../frontends/screen/game-layer';
import { Session, type Storage } from '../session/session';
import { makeSetup } from '../session/setup';
import type { Settings } from '../store/settings';

export interface Item {
  /** Opens it at once. */
  readonly key: string;
  readonly label: string;
  readonly about?: Line;
  open(): void;
}

export interface Arcade {
  readonly games: readonly Game[];
  readonly settings: Settings;
  readonly storage: Storage;
}

export function play({ settings, storage }: Arcade, game: Game, mode: string, flags?: Flags): void {
  playOnScreen(Session.open(makeSetup({ game, mode, flags }), storage), { settings });
}
