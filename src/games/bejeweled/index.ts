import type { Game } from '../game';

export const bejeweled: Game | undefined = undefined;
