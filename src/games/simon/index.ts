import { Simon, type SimonDeal, type SimonEvent, type SimonView } from '../../../class/simon';
import { countOf } from '../../text/format';
import type { Game } from '../../contract/game';
import { badges } from './badges';
import { paintCover } from './cover';
import { checkDeal, dealer, MODES, OPTIONS } from './deal';
import { paintEmblem } from './draw/toy';
import { progress } from './progress';
import { stars } from './stars';
import { SimonScene } from './scene';
import { instructions, narrator } from './narrator';

const COLOURS_PER_SQUARE = 3;
const MOST_SQUARES = 10;

/** A bar as long as the score. Its squares are all alike, since coloured ones would read as the sequence. */
function share(_view: SimonView, score: number): string {
  const squares = Math.min(MOST_SQUARES, Math.ceil(score / COLOURS_PER_SQUARE));
  return `${'🟪'.repeat(squares)}💥 ${countOf(score, 'colour')}`;
}

export const simon: Game<SimonDeal, SimonView, SimonEvent> = {
  name: 'simon',
  title: 'Simon',
  summary: 'Remember a growing sequence of lights and tones.',
  modes: MODES,
  options: OPTIONS,
  examples: [
    ['simon', 'repeat the lights for as long as you can'],
    ['simon --mode toy --skill 2', 'beat the 1978 toy at 14 colours'],
    ['simon --mode knockout --players 4', 'four players, a pad each'],
    ['simon --mute', 'play without sound'],
  ],
  instructions,
  dealer,
  checkDeal,
  engine: (deal) => new Simon(deal),
  narrator,
  scene: (stage) => new SimonScene(stage),
  paintEmblem,
  detail: ({ winner, level }) => (winner ? `player ${winner} won` : `level ${level}`),
  progress,
  recap: 'look',
  sound: 'part of play',
  daily: { on: () => ({ mode: 'classic' }), share, stars },
  badges,
  racing: { unit: () => 'round', unitsDone: ({ level }) => level, timedModes: [] },
  paintCover,
};
