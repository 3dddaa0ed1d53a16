/** The badges on the full screen: medals on shelves, with the chosen one's goals underneath. */
import type { Canvas } from '../../../class/drawing/canvas';
import { pad, textOf, truncate, wrap, type Line } from '../../../class/drawing/text';
import type { Arcade } from '../../session/arcade';
import { medalSpan, metalSpan, paintMedal } from '../../ui/awards';
import { meter } from '../../ui/charts';
import { openFullPage } from '../../ui/full-page';
import { bind } from '../../ui/key-bar';
import { allBadges, type BadgeState } from './badges';
import { figuresOf, groupsOf, isComplete, tally } from './report';

const PAGE = { widest: 120, tabRows: 2, cardRows: 4, narrow: 70 };
const PLACE = { narrowest: 14, roomy: 22 };
/** Under a medal are its shelf and two rows for its title. */
const MEDAL = { leastRows: 4, mostRows: 6, rowsBelow: 3 };
const METER_WIDTH = 12;

function paintPlace(place: Canvas, { title, tier, tiers }: BadgeState, isChosen: boolean): void {
  const rows = place.height - MEDAL.rowsBelow;
  paintMedal(place.region(0, 0, place.width, rows).middle(2 * rows + 1, rows), tier);
  place.centered(rows, [' ', ...tiers.map((goal) => medalSpan(goal.earned ? goal.tier : null)), ' ']);
  wrap(title, place.width - 1)
    .slice(0, 2)
    .forEach((line, y) => {
      const words = textOf(line).trim();
      if (isChosen) place.centered(rows + 1 + y, `${y === 0 ? '▸' : ' '}${words} `, 'selected');
      else place.centered(rows + 1 + y, words, tier ? 'strong' : 'muted');
    });
}

function paintGoals(card: Canvas, badge: BadgeState): void {
  const { title, tiers, progress, goal } = badge;
  const bar = meter(progress / goal, METER_WIDTH, isComplete(badge) ? 'good' : 'accent');
  card.text(0, 0, [[truncate(title, card.width >> 1), 'strong'], '  ', ...bar, [`  ${figuresOf(badge)}`, 'muted']]);
  const linesOf = ({ tier, description, earned }: BadgeState['tiers'][number]): Line[] => {
    const when = earned && card.width > PAGE.narrow ? ` ${earned}` : '';
    const medal = [medalSpan(earned ? tier : null), ' ', metalSpan(tier), pad('', 7 - tier.length)];
    return wrap([...medal, description, [when, 'muted']], card.width, 9);
  };
  const all = tiers.flatMap(linesOf);
  // Where they do not all fit, the goal that is next matters most.
  const shown =
    all.length < card.height ? all : linesOf(tiers.find(({ earned }) => !earned) ?? tiers[tiers.length - 1]);
  shown.forEach((line, y) => card.text(0, y + 1, line));
}

export function openTrophyCase(arcade: Arcade): void {
  const badges = allBadges(arcade);
  const groups = groupsOf(badges).map((name) => ({ name, held: badges.filter(({ group }) => group === name) }));
  let [tab, chosen, topShelf, across] = [0, 0, 0, 1];
  const turnTo = (index: number): void => void ([tab, chosen] = [(index + groups.length) % groups.length, 0]);
  const moveShelf = (step: number): void =>
    void (chosen = Math.max(chosen % across, Math.min(groups[tab].held.length - 1, chosen + step * across)));
  /** Past either end is the next case. */
  const moveAlong = (step: number): void => {
    if (groups[tab].held[chosen + step]) return void (chosen += step);
    turnTo(tab + step);
    if (step < 0) chosen = groups[tab].held.length - 1;
  };

  const paintShelves = (area: Canvas): void => {
    const { held } = groups[tab];
    const shelves = Math.ceil(held.length / across);
    const medalRows = Math.max(
      MEDAL.leastRows,
      Math.min(MEDAL.mostRows, Math.floor(area.height / shelves) - MEDAL.rowsBelow),
    );
    const [width, height] = [Math.floor(area.width / across), medalRows + MEDAL.rowsBelow];
    const inSight = Math.min(shelves, Math.max(1, Math.floor(area.height / height)));
    const at = Math.floor(chosen / across);
    topShelf = Math.max(at - inSight + 1, Math.min(topShelf, at, shelves - inSight));
    const inside = area.middle(width * across, height * inSight);
    for (let y = 0; y < inSight; y++) inside.text(0, y * height + medalRows, '━'.repeat(inside.width), 'sand');
    held.slice(topShelf * across, (topShelf + inSight) * across).forEach((badge, index) => {
      const place = inside.region((index % across) * width, Math.floor(index / across) * height, width, height);
      paintPlace(place, badge, badge === held[chosen]);
      place.onClick(() => (chosen = held.indexOf(badge)));
    });
    if (topShelf > 0) area.rightAligned(0, '↑', 'accent');
    if (topShelf + inSight < shelves) area.rightAligned(area.height - 1, '↓', 'accent');
  };

  openFullPage(arcade.player, {
    titleRow: () => ({
      title: 'Badges',
      figures: [
        [tally(badges), 'strong'],
        [' earned', 'muted'],
      ],
    }),
    commands: () => [
      ...bind('up', 'move', () => moveShelf(-1)),
      ...bind('down', 'move', () => moveShelf(1)),
      ...bind('left', 'move', () => moveAlong(-1)),
      ...bind('right', 'move', () => moveAlong(1)),
      ...bind('tab', 'game', () => turnTo(tab + 1)),
    ],
    onWheel: moveShelf,
    paint(body) {
      const page = body.middle(Math.min(PAGE.widest, body.width), body.height);
      groups.reduce((x, { name }, index) => {
        const end = page.text(x, 1, index === tab ? `[${name}]` : ` ${name} `, index === tab ? 'accent' : 'muted');
        page.region(x, 1, end - x, 1).onClick(() => turnTo(index));
        return end + 1;
      }, 1);
      const caseRows = page.height - PAGE.tabRows - PAGE.cardRows - 1;
      const frame = page.region(0, PAGE.tabRows, page.width, caseRows + 1);
      const inside = frame.frame('sand');
      frame.centered(0, ` ${tally(groups[tab].held)} earned `, 'muted');
      across = Math.max(
        1,
        Math.floor(inside.width / (inside.width >= 5 * PLACE.roomy ? PLACE.roomy : PLACE.narrowest)),
      );
      paintShelves(inside);
      paintGoals(page.region(1, page.height - PAGE.cardRows), groups[tab].held[chosen]);
    },
  });
}
