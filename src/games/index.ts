import { bejeweled } from './bejeweled';
import type { Game } from '../contract/game';
import { scramble } from './scramble';
import { simon } from './simon';

export const GAMES: readonly Game[] = [scramble, bejeweled, simon];
