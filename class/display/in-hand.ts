/**
 * `Screen` is static, and a process may have many players. So a display notes itself here before it runs any of a game's
 * code, and `Screen` stands for that display's scene. It is the only state that players share.
 */
import type { Display } from './display';
import { ScreenState } from './screen-state';

/** What `Screen` stands for outside the arcade's scenes: in a classic game, or before any has begun. */
export const standaloneScreen = new ScreenState();

export const inHand: { display?: Display } = {};
