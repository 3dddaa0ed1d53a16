import type { Game } from '../game';

export const scramble: Game | undefined = undefined;
