/** The badges: as a page, as a table and in sentences. */
import type { Canvas } from '../../../class/drawing/canvas';
import { pad, truncate, wrap, type Line, type Span } from '../../../class/drawing/text';
import type { Arcade } from '../../session/arcade';
import { formatNumber } from '../../text/format';
import { medalSpan, metalSpan, paintMedal } from '../../ui/awards';
import { meter } from '../../ui/charts';
import { openFullPage } from '../../ui/full-page';
import { bind } from '../../ui/key-bar';
import { List } from '../../ui/list';
import { allBadges, lastGoalReached, type BadgeState } from './badges';

const WIDTHS = { page: 84, title: 20, figures: 17, medal: 12 };
const CARD_ROWS = 5;

const groupsOf = (badges: readonly BadgeState[]): string[] => [...new Set(badges.map(({ group }) => group))];
const isComplete = ({ tiers }: BadgeState): boolean => tiers.every(({ earned }) => earned);
const tally = (badges: readonly BadgeState[]): string =>
  `${badges.filter(({ earned }) => earned).length} of ${badges.length}`;

function rowOf(badge: BadgeState, width: number): Span[] {
  const { title, tiers, progress, goal, earned } = badge;
  const figures = isComplete(badge) ? 'complete' : `${formatNumber(progress)}/${formatNumber(goal)}`;
  return [
    pad('', 3 - tiers.length),
    ...tiers.map(({ tier, earned }) => medalSpan(earned ? tier : null)),
    [` ${pad(title, WIDTHS.title)}`, earned ? 'strong' : 'text'],
    ...meter(progress / goal, width - WIDTHS.title - WIDTHS.figures - 4, isComplete(badge) ? 'good' : 'accent'),
    [pad(figures, WIDTHS.figures, 'left'), 'muted'],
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

function paintCard(card: Canvas, { title, tier, tiers }: BadgeState): void {
  paintMedal(card.region(0, 0, WIDTHS.medal - 2), tier);
  const words = card.region(WIDTHS.medal, 0);
  const lines = tiers.flatMap(({ tier, description, earned }) =>
    wrap(
      [
        medalSpan(earned ? tier : null),
        ' ',
        metalSpan(tier),
        pad('', 7 - tier.length),
        description,
        [earned && words.width > 60 ? ` ${earned}` : '', 'muted'],
      ],
      words.width,
      9,
    ),
  );
  const shown: Line[] = lines.length < card.height ? [[[truncate(title, words.width), 'strong']], ...lines] : lines;
  shown.forEach((line, y) => words.text(0, y, line));
}

export function openBadges(arcade: Arcade): void {
  const badges = allBadges(arcade);
  const groups = groupsOf(badges);
  let tab = 0;
  const shown = (): BadgeState[] => badges.filter(({ group }) => group === groups[tab]);
  const list = new List(() => shown().length);
  const turnTo = (index: number): void => void ([tab, list.selected] = [(index + groups.length) % groups.length, 0]);
  openFullPage(arcade.player, {
    titleRow: () => ({
      title: 'Badges',
      figures: [
        [tally(badges), 'strong'],
        [' earned', 'muted'],
      ],
    }),
    commands: () => [
      ...list.commands,
      ...bind('left', 'game', () => turnTo(tab - 1)),
      ...bind(['right', 'tab'], 'game', () => turnTo(tab + 1)),
    ],
    onWheel: (step) => list.move(step),
    paint(body) {
      const page = body.middle(Math.min(WIDTHS.page, body.width), Math.min(body.height - 1, 28));
      const cardRows = CARD_ROWS + Number(page.width < 70);
      groups.reduce((x, name, index) => {
        const end = page.text(x, 1, index === tab ? `[${name}]` : ` ${name} `, index === tab ? 'accent' : 'muted');
        page.region(x, 1, end - x, 1).onClick(() => turnTo(index));
        return end + 1;
      }, 1);
      const rows = shown();
      const area = page.region(0, 3, page.width, page.height - cardRows - 4);
      list.paint(
        area,
        (index, width) => rowOf(rows[index], width),
        undefined,
        area.height >= 2 * rows.length - 1 ? 2 : 1,
      );
      paintCard(page.region(0, page.height - cardRows), rows[list.selected]);
    },
  });
}
