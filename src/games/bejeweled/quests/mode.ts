import type { Span } from '../../../../class/drawing/text';
import type { BejeweledView } from '../../../../class/match3/events';
import { starsFor, type QuestRules, type QuestView } from '../../../../class/match3/goals/quest';
import { chapterOfQuest, QUESTS, QUESTS_IN_CHAPTER, WINS_TO_GO_ON } from '../../../../class/match3/quests/list';
import type { Rules } from '../../../../class/match3/rules/rules';
import Screen from '../../../../class/screen';
import type { Ending } from '../../../contract/scene';
import { countOf, formatNumber } from '../../../text/format';
import type { Gauge } from '../draw/panel';
import type { Message } from '../messages';
import { mechanicsOf, mechanicsUnder } from '../mechanics';
import type { BejeweledStage, ModeView } from '../modes';
import { endHeadline } from '../sentences';
import { MOST_STARS, QuestProgress } from './progress';
import { CHAPTERS } from './story';
import { goalWordsOf, nameOfQuest, progressOf, starsOf, taskOf } from './words';

const map = (): typeof import('./map') => require('./map');
const tales = (): typeof import('./tale') => require('./tale');

const FEW_SWAPS = 5;
/** A loss with this much of the target is a near one. */
const NEAR = 0.8;

const questOf = ({ quest }: BejeweledView): QuestView => quest as QuestView;

/** The first quest with a mechanic teaches it. */
function opening(rules: Rules): Message {
  const { number } = rules.quest as QuestRules;
  const earlier = QUESTS.slice(0, number - 1).flatMap((quest) => Object.keys(quest.with));
  const isNew = Object.keys(QUESTS[number - 1].with).some((name) => !earlier.includes(name));
  const lessons = mechanicsUnder(rules).map(({ lesson }) => lesson);
  const task: Span = [taskOf(rules), 'strong'];
  const lead =
    number % QUESTS_IN_CHAPTER === 0 ? `"${CHAPTERS[chapterOfQuest(number)].dare}"` : `${nameOfQuest(number)}.`;
  return isNew ? [[task, ` ${lessons.join(' ')}`], lessons.join(' ')] : [[`${lead} `, task], [task]];
}

function gauges(view: BejeweledView, rules: Rules): Gauge[] {
  const { aim, progress, target, stars } = questOf(view);
  const swapsLeft = view.swapsLeft ?? 0;
  const inReach = view.ended ? stars : starsFor(rules.quest as QuestRules, swapsLeft - 1);
  const others = mechanicsOf(view).flatMap((mechanic) => mechanic.gauges?.(view, rules) ?? []);
  return [
    {
      label: goalWordsOf(aim).label,
      value: formatNumber(progress),
      note: [
        ['goal ', 'muted'],
        [formatNumber(target), 'strong'],
      ],
      meter: progress / target,
    },
    {
      label: 'SWAPS',
      value: `${swapsLeft}`,
      note: ['left ', [starsOf(inReach), 'accent']],
      alarm: swapsLeft <= FEW_SWAPS,
      small: true,
    },
    ...others.filter(({ small }) => small).map((gauge) => ({ ...gauge, meter: undefined })),
  ];
}

function begin(stage: BejeweledStage): void {
  const view = stage.view();
  const openMap = (first: number): void => stage.open(map().questMap(stage, first));
  Screen.addCommand('l', 'map', () => openMap(questOf(view).number));
  if (!stage.canPlay || !stage.record.deal.unchosen) return;
  // A player who named no quest, and is past the first, is shown the map.
  const progress = new QuestProgress(stage.memory);
  if (progress.stars(1) > 0 && view.swaps === 0) stage.after('map', 0, () => openMap(progress.next() ?? QUESTS.length));
}

function lost(view: BejeweledView): Ending {
  const { progress, target } = questOf(view);
  const short = `${progress >= NEAR * target ? 'So close: only ' : 'You needed '}${formatNumber(target - progress)} more.`;
  return { headline: endHeadline(view), facts: [['You had', progressOf(view)]], details: [short] };
}

function won(stage: BejeweledStage): Ending {
  const view = stage.view();
  const { number, stars } = questOf(view);
  const chapter = chapterOfQuest(number);
  const progress = new QuestProgress(stage.memory);
  const isFirstWin = progress.isWonOnce(number);
  const next = progress.next(number + 1);
  const openMap = (): void => stage.open(map().questMap(stage, next ?? number));
  const { talePage, taleOf, THE_END } = tales();
  const told = [
    ...(isFirstWin && progress.isFinished(chapter) ? [taleOf(chapter)] : []),
    ...(number === QUESTS.length ? [THE_END] : []),
  ];
  const tell = (index: number): void =>
    index < told.length ? stage.open(talePage(told[index], () => tell(index + 1))) : openMap();
  const opened = isFirstWin && progress.wonIn(chapter) === WINS_TO_GO_ON && CHAPTERS.at(chapter + 1);
  const needed = stars < MOST_STARS && (stage.record.deal.rules.quest as QuestRules).stars[stars - 1];
  return {
    headline: `${nameOfQuest(number)} is won!  ${starsOf(stars)}`,
    facts: [['Swaps to spare', `${view.swapsLeft}`]],
    details: [
      ...(opened ? [[[`${opened.name} is now open.`, 'good']] as const] : []),
      ...(needed ? [`The next star takes ${countOf(needed, 'swap')} to spare.`] : []),
    ],
    next: { label: 'go on', open: () => tell(0) },
  };
}

function ending(stage: BejeweledStage): Ending {
  const view = stage.view();
  Screen.addCommand('l', 'map', () => stage.open(map().questMap(stage, questOf(view).number)));
  return view.ended === 'met' ? won(stage) : lost(view);
}

export const quest: ModeView = {
  summary: `Win your way across a map of ${QUESTS.length} quests.`,
  goal(rules) {
    const [two, three] = (rules.quest as QuestRules).stars;
    return `${taskOf(rules)} Win with ${two} to spare for two stars, or ${three} for three.`;
  },
  typedMoves: () => ['For another quest, type next or a number such as quest 12. Type map for all of them.'],
  backdrop: (view) => CHAPTERS[chapterOfQuest(questOf(view).number)].backdrop,
  subtitle: (view) => `no. ${questOf(view).number}`,
  isNotForPoints: true,
  opening,
  gauges,
  begin,
  ending,
};
