import { bejeweled } from './bejeweled';
import type { Game } from './game';
import { scramble } from './scramble';
import { simon } from './simon';

const slots: (Game | undefined)[] = [scramble, bejeweled, simon];
export const GAMES: readonly Game[] = slots.filter((game) => game !== undefined);
