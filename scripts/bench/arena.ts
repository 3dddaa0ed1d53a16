/** How long the arena takes with the Python bot of docs/bots.md, which hardly thinks at all. */
import { arcade, ARCADE, scratchFile } from '../../test/support/command';
import { sourceInDocs } from '../../test/support/guide';
import { median } from './probe';

const GAMES = 1000;
const RUNS = 3;

function secondsFor(bot: string): number {
  const args = ['arena', 'bejeweled', '--mode', 'sprint', '--games', String(GAMES), '--bot', bot, '--json'];
  const began = performance.now();
  const { stdout, stderr } = arcade(args, { command: ARCADE });
  const seconds = (performance.now() - began) / 1000;
  if (!stdout.includes('"faults":0')) throw new Error(`The bot did not play its games: ${stderr}`);
  return seconds;
}

export function measure(): [string, string][] {
  const bot = `python3 "${scratchFile('deep.py', sourceInDocs('bots.md', 'deep.py'))}"`;
  const seconds = median(Array.from({ length: RUNS }, () => secondsFor(bot)));
  return [['1,000 sprints of a Python bot', `${seconds.toFixed(1)} s`]];
}
