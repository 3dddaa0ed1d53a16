import type { Game } from '../contract/game';
import { bejeweled } from './bejeweled';
import { scramble } from './scramble';
import { simon } from './simon';

/** In the menu's order. */
export const GAMES: readonly Game[] = [scramble, bejeweled, simon];
