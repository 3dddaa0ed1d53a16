import { Simon, type SimonDeal, type SimonEvent, type SimonView } from '../../../class/simon';
import type { Game } from '../../contract/game';
import { badges } from './badges';
import { paintCover } from './cover';
import { daily } from './daily';
import { checkDeal, dealer, MODES, OPTIONS } from './deal';
import { instructions, narrator } from './narrator';
import { progress } from './progress';
import { SimonScene } from './scene';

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
  instructions: (deal, plain) => instructions(deal, plain),
  dealer,
  checkDeal,
  engine: (deal) => new Simon(deal),
  get narrator() {
    return narrator;
  },
  scene: (stage) => new SimonScene(stage),
  detail: ({ winner, level }) => (winner ? `player ${winner} won` : `level ${level}`),
  progress,
  recap: 'look',
  sound: 'part of play',
  daily,
  badges,
  racing: { unit: () => 'round', unitsDone: ({ level }) => level, timedModes: [] },
  rooms: { unfit: ['add', 'knockout'], isLastOneStanding: true },
  paintCover,
};
