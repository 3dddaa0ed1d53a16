/** The library. Whatever is exported here is kept working for good, so add to it only with need. */
import Command from '../class/command';
import Cursor from '../class/cursor';
import Screen from '../class/screen';
import { runCli } from './cli';
import { checkGames } from './contract/check-games';
import { loadGames } from './games';
import type { Game } from './contract/game';

export { Command, Cursor, Screen };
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
export type { Game, GameOption, Narrator } from './contract/game';
export type { Scene, Stage } from './contract/scene';

/** Runs the `arcade` command line with your games added to the three. */
export function runArcade(games: readonly Game[] = [], args: readonly string[] = process.argv.slice(2)): void {
  runCli(() => checkGames([...games, ...loadGames()]), args);
}
