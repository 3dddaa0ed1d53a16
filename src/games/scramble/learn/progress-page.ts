/** The page after a round of learn: the streak, the week ahead, and the words most often missed. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { pad, truncate, widthOf } from '../../../../class/drawing/text';
import Screen from '../../../../class/screen';
import type { Ending, PageMaker, Stage } from '../../../contract/scene';
import { dayNumber } from '../../../text/days';
import { countOf, formatNumber } from '../../../text/format';
import { paintColumns } from '../../../ui/charts';
import { List } from '../../../ui/list';
import { tidyClue } from '../lists/cells';
import { choiceIn } from '../lists/column-flags';
import { courseIn, languageOf } from '../word-data';
import { studyDay } from './cards';
import { listId, listFlags, namesList } from './notes';
import { Schedule } from './schedule';
import { labelOf } from './shortcuts';
import { describeMisses, describeWeek, dueThisWeek, mostMissed, streakOf } from './study';

const wordList = (): typeof import('../lists/word-list') => require('../lists/word-list');

const WIDEST_WORD = 22;
/** Day 0, the first of 1970, was a Thursday. */
const WEEKDAYS = ['Thu', 'Fri', 'Sat', 'Sun', 'Mon', 'Tue', 'Wed'];
const [PAGE_WIDTH, DAY_WIDTH, CHART_ROWS, MISSES_WIDTH] = [72, 5, 4, 26];

type Place = Pick<Stage, 'memory' | 'flags' | 'files' | 'localTime' | 'open' | 'switchTo'>;

function studyAt({ memory, flags, localTime }: Place) {
  const [schedule, today] = [new Schedule(memory), studyDay(localTime)];
  const cards = schedule.cardsIn(listId(flags));
  const week = dueThisWeek(cards.values(), today);
  return { schedule, today, week, streak: streakOf(schedule.studyDays, today), missed: mostMissed(cards) };
}

function paintWeek(chart: Canvas, week: readonly number[], today: string): void {
  paintColumns(chart.region(0, 0, chart.width, CHART_ROWS), week, -1);
  week.forEach((count, day) => {
    const column = chart.region(day * DAY_WIDTH, CHART_ROWS - 1, DAY_WIDTH - 1);
    column.centered(0, formatNumber(count), count > 0 ? 'strong' : 'muted');
    column.centered(1, WEEKDAYS[(dayNumber(today) + day) % WEEKDAYS.length], day === 0 ? 'accent' : 'muted');
  });
}

/** The schedule keeps no clues, so they come from the list. */
function cluesOf({ flags, files }: Place, schedule: Schedule): Map<string, string> {
  if (!namesList(flags)) return schedule.missed;
  // A round that was continued from the menu has not read its file.
  if (flags.words !== undefined && !files.words) return new Map();
  const words = files.words ? wordList().readList(files.words, choiceIn(flags)).words : courseIn(languageOf(flags));
  return new Map(words.map(({ word, clue }) => [word, clue]));
}

function progressPage(stage: Place, { schedule, today, week, streak, missed }: ReturnType<typeof studyAt>): PageMaker {
  return (_host, close) => {
    const { flags } = stage;
    const clues = cluesOf(stage, schedule);
    const wordWidth = missed.reduce((most, [word]) => Math.min(WIDEST_WORD, Math.max(most, widthOf(word))), 0);
    const list = new List(() => missed.length);
    const drill = { ...(namesList(flags) ? listFlags(flags) : { language: 'en' }), drill: 'missed' };
    if (missed.length > 0) {
      Screen.addCommand('return', 'drill these words', () => close(() => stage.switchTo(drill)));
      for (const command of list.commands) Screen.addCommand(command.key, command.description, () => command.execute());
    }
    return {
      heading: () => ({
        subtitle: labelOf(flags),
        figures: [
          ['streak ', 'muted'],
          [countOf(streak, 'day'), 'strong'],
        ],
      }),
      onWheel: (step) => list.move(step),
      paint(body) {
        const page = body.middle(Math.min(PAGE_WIDTH, body.width), body.height - 1);
        page.text(2, 1, [
          ['This week  ', 'strong'],
          [describeWeek(week), 'muted'],
        ]);
        paintWeek(page.region(2, 3, DAY_WIDTH * week.length, CHART_ROWS + 1), week, today);
        const below = page.region(0, CHART_ROWS + 5);
        below.text(2, 0, missed.length > 0 ? 'Most often missed' : 'You have missed no word of this list.', 'strong');
        list.paint(below.region(0, 1), (index, width) => {
          const [word, card] = missed[index];
          const room = width - wordWidth - 2 - MISSES_WIDTH;
          const clue = truncate(tidyClue(clues.get(word) ?? '', word), room - 2);
          return [
            [pad(truncate(word, wordWidth), wordWidth + 2), 'strong'],
            pad(clue, room),
            [describeMisses(card), 'muted'],
          ];
        });
      },
    };
  };
}

/** Binds the key that opens the page, and gives its headlines for the end screen. A replay has neither. */
export function offerProgress(stage: Place): NonNullable<Ending['facts']> {
  const study = studyAt(stage);
  if (study.streak === 0) return [];
  Screen.addCommand('g', 'progress', () => stage.open(progressPage(stage, study)));
  return [['This week', `${describeWeek(study.week)}; streak of ${countOf(study.streak, 'day')}`]];
}
