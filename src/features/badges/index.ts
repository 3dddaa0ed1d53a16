/** Badges: feats that are worked out from finished games. */
import { addReportCommand } from '../../commands/report';
import type { Game } from '../../contract/game';
import type { Arcade } from '../../session/arcade';
import type { Feature } from '../../session/feature';

const counting = (): typeof import('./badges') => require('./badges');
const report = (): typeof import('./report') => require('./report');
const trophyCase = (): typeof import('./trophy-case') => require('./trophy-case');

const BADGES_TOLD = 3;

/** All of them take minutes to hear, so unless more is asked for it tells those earned and the nearest few. */
function tell(arcade: Arcade, [word]: readonly string[], game?: Game): string[] {
  const all = counting().allBadges(arcade);
  if (game || word?.toLowerCase() === 'all')
    return report().badgeSentences(all.filter(({ group }) => !game || group === game.title));
  const nearest = all.filter(({ earned }) => !earned).sort((a, b) => b.progress / b.goal - a.progress / a.goal);
  const told = [...all.filter(({ earned }) => earned), ...nearest.slice(0, BADGES_TOLD)];
  return [...report().badgeSentences(all, told), "Type badges and a game's name for all of its own, or badges all."];
}

export const badges: Feature = {
  addCommands: (program, arcade) =>
    addReportCommand(program, arcade, 'badges', (game) => {
      const shown = counting()
        .allBadges(arcade)
        .filter(({ group }) => !game || group === game.title);
      return {
        json: () => shown,
        sentences: () => report().badgeSentences(shown),
        table: (width) => report().badgeLines(shown, width),
      };
    }).description('List the badges, earned or not, with your progress.'),
  menu: { tools: (arcade) => [{ key: 'b', label: 'Badges', open: () => trophyCase().openTrophyCase(arcade) }] },
  plainMenu: { help: "Type badges for yours, with a game's name if you like.", commands: { badges: tell } },
  inGame: (session) => ({
    verdict: () => ({
      medals: (session.rank ? counting().badgesEarnedBy(session.player.store, session) : []).map((badge) => ({
        title: badge.title,
        metal: badge.tier ?? 'gold',
        reason: counting().lastGoalReached(badge),
      })),
    }),
  }),
};
