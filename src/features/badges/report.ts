/** The badges as a table and in sentences. */
import { pad, type Line, type Span } from '../../../class/drawing/text';
import { formatNumber } from '../../text/format';
import { medalSpan } from '../../ui/awards';
import { meter } from '../../ui/charts';
import { lastGoalReached, type BadgeState } from './badges';

const WIDTHS = { title: 20, figures: 17 };

export const groupsOf = (badges: readonly BadgeState[]): string[] => [...new Set(badges.map(({ group }) => group))];
export const isComplete = ({ tiers }: BadgeState): boolean => tiers.every(({ earned }) => earned);
export const tally = (badges: readonly BadgeState[]): string =>
  `${badges.filter(({ earned }) => earned).length} of ${badges.length}`;

export function figuresOf(badge: BadgeState): string {
  return isComplete(badge) ? 'complete' : `${formatNumber(badge.progress)}/${formatNumber(badge.goal)}`;
}

function rowOf(badge: BadgeState, width: number): Span[] {
  const { title, tiers, progress, goal, earned } = badge;
  return [
    pad('', 3 - tiers.length),
    ...tiers.map(({ tier, earned }) => medalSpan(earned ? tier : null)),
    [` ${pad(title, WIDTHS.title)}`, earned ? 'strong' : 'text'],
    ...meter(progress / goal, width - WIDTHS.title - WIDTHS.figures - 4, isComplete(badge) ? 'good' : 'accent'),
    [pad(figuresOf(badge), WIDTHS.figures, 'left'), 'muted'],
  ];
}

export function badgeLines(badges: readonly BadgeState[], width: number): Line[] {
  return groupsOf(badges).flatMap((name, index): Line[] => {
    const group = badges.filter(({ group }) => group === name);
    return [
      ...(index > 0 ? [''] : []),
      [
        [name, 'accent'],
        [`  ${tally(group)} earned`, 'muted'],
      ],
      ...group.flatMap((badge): Line[] => [rowOf(badge, Math.min(width, 72)), [[`    ${badge.description}`, 'muted']]]),
    ];
  });
}

export function badgeSentences(badges: readonly BadgeState[], told = badges): string[] {
  const sentenceOf = (badge: BadgeState): string => {
    const { group, title, tier, tiers, description, progress, goal } = badge;
    const since = tiers.findLast(({ earned }) => earned)?.earned;
    const held = tier ? `${tier} since ${since}. ${lastGoalReached(badge)}` : 'not earned.';
    const sofar = progress > 0 ? ` So far ${formatNumber(progress)} of ${formatNumber(goal)}.` : '';
    return `${title}, in ${group}: ${held}${isComplete(badge) ? '' : ` ${tier ? 'Next: ' : ''}${description}${sofar}`}`;
  };
  const earnedFirst = told.toSorted((a, b) => Number(!a.earned) - Number(!b.earned));
  return [`You have ${tally(badges)} badges.`, ...earnedFirst.map(sentenceOf)];
}
