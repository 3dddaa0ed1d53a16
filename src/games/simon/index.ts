import type { Game } from '../game';

export const simon: Game | undefined = undefined;
