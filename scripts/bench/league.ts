/** The league with 50 friends who have played every day for two years. */
import { League } from '../../src/features/league/league';
import { todaysNews } from '../../src/features/league/menu-row';
import { weekPath } from '../../src/features/league/paths';
import { takeIn } from '../../src/features/league/take-in';
import { appendLines } from '../../src/store/line-file';
import { addDays } from '../../src/text/days';
import { arcade as run, ARCADE } from '../../test/support/command';
import { Friend } from '../../test/support/league';
import { median } from './probe';

const [FRIENDS, DAYS, RUNS] = [50, 730, 5];
const CHAT_FRIENDS = 10;
/** A Sunday, when the week's file is at its largest. */
const LAST_DAY = '2029-01-07';

function msFor(action: () => unknown, runs = RUNS): string {
  const times = Array.from({ length: runs }, () => {
    const began = performance.now();
    action();
    return performance.now() - began;
  });
  return `${median(times).toFixed(0)} ms`;
}

export function measure(): [string, string][] {
  const home = new Friend('Me');
  const arcade = home.arcade(LAST_DAY);
  const { store } = arcade.player;
  const texts = Array.from({ length: CHAT_FRIENDS }, (_, index) =>
    new Friend(`Friend ${index}`).day(LAST_DAY, { colours: 8 + index }),
  );
  const codes = texts.map((text) => text.split('\n').at(-1));
  for (let back = 0; back < DAYS; back++) {
    const date = addDays(LAST_DAY, -back);
    const entries = Array.from({ length: FRIENDS }, (_, friend) => {
      const plays = arcade.games.map(({ name }) => ({
        game: name,
        score: 1 + ((friend * back) % 97),
        stars: (friend + back) % 6,
      }));
      return {
        id: String(friend).padStart(6, '0'),
        at: -back,
        name: `Old friend ${friend}`,
        date,
        plays,
        code: codes[0],
      };
    });
    appendLines(store, weekPath(store, date), entries);
  }
  const lengths = codes.map(({ length }) => length);
  return [
    ["the menu's row", msFor(() => todaysNews(store))],
    ["this week's table", msFor(() => new League(arcade).table())],
    ['the winners of 13 weeks', msFor(() => new League(arcade).winners())],
    [
      'arcade league, from start to exit',
      msFor(() => run(['league', '--date', LAST_DAY], { command: ARCADE, env: home.env })),
    ],
    [`taking in a chat of ${CHAT_FRIENDS} days`, msFor(() => takeIn(arcade, texts.join('\n')), 1)],
    ['their codes', `${Math.min(...lengths)} to ${Math.max(...lengths)} characters`],
  ];
}
