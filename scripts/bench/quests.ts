/** How often each quest is won, on seeds that tuning never saw, and how long its hints take. */
import { chapterOfQuest, QUESTS } from '../../class/match3/quests/list';
import { CHAPTERS } from '../../src/games/bejeweled/quests/story';
import { hintTimes, simulate } from './bejeweled';
import { median } from './probe';

/** The solver is slow, so it plays more only in the last two chapters, where its rate is nearer a half. */
const gamesOf = (number: number): Record<string, number> => ({
  greedy: 2000,
  solver: chapterOfQuest(number) < 3 ? 100 : 200,
});
const NUMBERS = QUESTS.map((_, index) => index + 1);

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function wins(): [string, string][] {
  const rates = NUMBERS.map((number) =>
    Object.entries(gamesOf(number)).map(
      ([policy, games]) =>
        simulate('quest', policy, games, '--quest', `${number}`, '--seed', `unseen ${number}`).winRate,
    ),
  );
  const means = CHAPTERS.map(({ name }, chapter): [string, string] => {
    const own = rates.filter((_, index) => chapterOfQuest(index + 1) === chapter);
    const meanOf = (policy: number): number => own.reduce((sum, rate) => sum + rate[policy], 0) / own.length;
    return [`${name}: greedy / solver`, [0, 1].map(meanOf).map(percent).join(' / ')];
  });
  const each = QUESTS.map(({ name }, index): [string, string] => [
    `${index + 1}. ${name}: greedy / solver`,
    rates[index].map(percent).join(' / '),
  ]);
  return [...means, ...each];
}

export async function hints(): Promise<[string, string][]> {
  const games: number[][] = [];
  for (const number of NUMBERS) games.push(await hintTimes('hints', '--quest', `${number}`));
  const summary = (times: number[]): string => {
    const high = times.toSorted((a, b) => a - b)[Math.floor(0.99 * (times.length - 1))];
    return [median(times), high, Math.max(...times)].map((ms) => `${ms.toFixed(0)} ms`).join(' / ');
  };
  return [
    ['The first hint of each quest: median / 99th / worst', summary(games.map(([first]) => first))],
    ['Later hints: median / 99th / worst', summary(games.flatMap((times) => times.slice(1)))],
  ];
}

export async function measure(): Promise<[string, string][]> {
  return [...(await hints()), ...wins()];
}
