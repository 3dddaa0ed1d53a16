/** What the full screen and plain mode both say of a quest. */
import type { BejeweledView } from '../../../../class/match3/events';
import type { QuestRules, QuestView } from '../../../../class/match3/goals/quest';
import type { MechanicName } from '../../../../class/match3/mechanics';
import { QUESTS, WINS_TO_GO_ON } from '../../../../class/match3/quests/list';
import type { Rules } from '../../../../class/match3/rules/rules';
import { countOf, formatNumber } from '../../../text/format';
import { mechanicNamed } from '../mechanics';
import type { GoalWords } from '../mechanics/mechanic-view';
import { MOST_STARS, type QuestProgress } from './progress';
import { CHAPTERS } from './story';

/** A quest's aim is always a mechanic that counts something. */
export const goalWordsOf = (aim: MechanicName): GoalWords => mechanicNamed(aim).goal as GoalWords;

export const nameOfQuest = (number: number): string => QUESTS[number - 1].name;
export const kindOfQuest = (number: number): string => Object.keys(QUESTS[number - 1].with).join(' and ');
export const starsOf = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(MOST_STARS - stars);

/** Such as "Defuse 12 bombs in 20 swaps." */
export function taskOf(rules: Rules): string {
  const { aim, target } = rules.quest as QuestRules;
  return `${goalWordsOf(aim).task(target, rules)} in ${countOf(rules.swapLimit ?? 0, 'swap')}.`;
}

/** Such as "9 of 12 bombs defused". */
export function progressOf(view: BejeweledView): string {
  const { aim, progress, target } = view.quest as QuestView;
  return `${formatNumber(progress)} of ${formatNumber(target)} ${goalWordsOf(aim).unit(view)}`;
}

export function howToOpen(chapter: number, progress: QuestProgress): string {
  const needed = WINS_TO_GO_ON - progress.wonIn(chapter - 1);
  return `Win ${countOf(needed, 'more quest')} in ${CHAPTERS[chapter - 1].name} to open ${CHAPTERS[chapter].name}.`;
}
