/** How long hints take, following them through every quest. */
import { QUESTS } from '../../class/match3/quests/list';
import { hintTimes } from './bejeweled';
import { median } from './probe';

export async function measure(): Promise<[string, string][]> {
  const games: number[][] = [];
  for (let number = 1; number <= QUESTS.length; number++) games.push(await hintTimes('hints', '--quest', `${number}`));
  const summary = (times: number[]): string => {
    const high = times.toSorted((a, b) => a - b)[Math.floor(0.99 * (times.length - 1))];
    return [median(times), high, Math.max(...times)].map((ms) => `${ms.toFixed(0)} ms`).join(' / ');
  };
  return [
    ['The first hint of each quest: median / 99th / worst', summary(games.map(([first]) => first))],
    ['Later hints: median / 99th / worst', summary(games.flatMap((times) => times.slice(1)))],
  ];
}
