/** The scores that Bejeweled's stars are set from, and the stars that each built-in player then gets. */
import { Playthrough } from '../../class/playthrough';
import { Random } from '../../class/random';
import { MS_PER_MOVE } from '../../src/features/arena/table';
import { loadGames } from '../../src/games';
import { makeSetup } from '../../src/session/setup';
import { addDays } from '../../src/text/days';
import { formatNumber } from '../../src/text/format';
import { testArcade } from '../../test/support/memory-terminal';

const GAMES = { random: 100, greedy: 100, solver: 9 };
/** Some modes would go on for hours. */
const MOST_SWAPS = 400;
const MONDAY = '2027-01-04';

const { player } = testArcade();
const [game] = loadGames('bejeweled').filter(({ name }) => name === 'bejeweled');

function play(mode: string, daily: string | undefined, policy: string, seed: string): Playthrough {
  const engine = game.engine(makeSetup(player, { game, mode, daily }).deal(seed));
  const [playthrough, random] = [new Playthrough(engine), new Random(`player ${seed}`)];
  for (let swap = 1; swap <= MOST_SWAPS && playthrough.status === 'playing'; swap++) {
    playthrough.play('wait', swap * MS_PER_MOVE, false);
    if (playthrough.status === 'playing') playthrough.play(game.policies[policy](engine, random), undefined, false);
  }
  return playthrough;
}

function figures(mode: string, daily: string | undefined, steps: readonly number[]): [string, string][] {
  return Object.entries(GAMES).map(([policy, count]) => {
    const games = Array.from({ length: count }, (_, index) => play(mode, daily, policy, `stars ${index}`));
    const sorted = (values: number[]): number[] => values.sort((a, b) => a - b);
    const scores = sorted(games.map(({ score }) => score));
    const swaps = sorted(games.map(({ log }) => log.filter(({ move }) => move !== 'wait').length));
    const spread = [0.1, 0.5, 0.9].map((part) => formatNumber(scores[Math.floor(part * count)])).join(' / ');
    const stars = scores.reduce((sum, score) => sum + steps.filter((step) => score >= step).length, 0) / count;
    return [
      `${mode}${daily ? ' in the daily' : ''}, ${policy}: low / median / high`,
      `${spread}, in ${swaps[count >> 1]} swaps: ${stars.toFixed(1)} stars`,
    ];
  });
}

export function measure(): [string, string][] {
  const { on, stars, modeStars } = game.daily;
  // Zen is classic with no end, and has the same stars.
  const usual = Object.keys(modeStars).filter((mode) => mode !== 'zen');
  const shortened = ['poker', 'mine', 'butterflies'].flatMap((mode) => {
    const daily = [0, 1, 2, 3, 4, 5, 6].map((day) => addDays(MONDAY, day)).find((date) => on(date).mode === mode);
    return figures(mode, daily, stars.steps(makeSetup(player, { game, mode, daily }).deal('any'), daily));
  });
  return [...usual.flatMap((mode) => figures(mode, undefined, modeStars[mode])), ...shortened];
}
