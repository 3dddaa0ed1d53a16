/** How often each quest is won, on seeds that tuning never saw. */
import { chapterOfQuest, QUESTS } from '../../class/match3/quests/list';
import { CHAPTERS } from '../../src/games/bejeweled/quests/story';
import { simulate } from './bejeweled';

/** The solver is slow, so it plays more only in the last two chapters, where its rate is nearer a half. */
const gamesOf = (number: number): Record<string, number> => ({
  greedy: 2000,
  solver: chapterOfQuest(number) < 3 ? 100 : 200,
});
const NUMBERS = QUESTS.map((_, index) => index + 1);

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export async function measure(): Promise<[string, string][]> {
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
