/** The library, as docs/reference/api.md describes it. */
import Command from '../class/command';
import Cursor from '../class/cursor';
import Screen from '../class/screen';
import { runCli } from './cli';
import { checkGames } from './contract/check-games';
import type { Game } from './contract/game';
import { loadGames } from './games';
import { ownPlayer } from './own-player';

export { Command, Cursor, Screen };
export { UserError } from './user-error';
export { Bejeweled, type BejeweledEvent, type BejeweledOptions, type BejeweledView } from '../class/bejeweled';
export { Scramble, type ScrambleEvent, type ScrambleOptions, type ScrambleView } from '../class/scramble';
export { Simon, type SimonDeal, type SimonEvent, type SimonView } from '../class/simon';
export { Random } from '../class/random';
export { Picture, type Sprite } from '../class/drawing/picture';
export type { Canvas } from '../class/drawing/canvas';
export type { PixelArt } from '../class/drawing/pixel-art';
export type { Line } from '../class/drawing/text';
export type { Color } from '../class/drawing/themes';
export type { Engine, GameEvent, Outcome, Status } from '../class/engine';
export type { Animation } from './animation/timeline';
export type { Cue } from './audio/cue';
export type { GameOption } from './contract/flags';
export type { Game } from './contract/game';
export type { Narrator } from './contract/narrator';
export type { Scene, Stage } from './contract/scene';
export type { Policy } from './features/arena/part';
export type { Badge } from './features/badges/part';
export type { DailyPart } from './features/daily/part';
export type { Racing } from './features/races/part';
export type { Review } from './features/scores/part';

/** Runs the `arcade` command line with your games added to the three. */
export function runArcade(games: readonly Game[] = [], args: readonly string[] = process.argv.slice(2)): void {
  void runCli(
    ownPlayer(),
    { games: () => checkGames([...games, ...loadGames()]), library: () => require('./index') },
    args,
  );
}
