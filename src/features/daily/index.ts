/** The daily: the same games for everyone, once a day, with stars and a streak. */
import type { Line, Span } from '../../../class/drawing/text';
import { unfinishedGames } from '../../menu/unfinished-games';
import type { Arcade } from '../../session/arcade';
import type { Feature, MenuItem, PlainMenuPart } from '../../session/feature';
import { isDate, streaks } from '../../store/dates';
import { readResults } from '../../store/results';
import { Summary } from '../../store/summary';
import { countOf, listOf } from '../../text/format';
import { MOST_STARS, starSpans } from '../../ui/awards';
import { UserError } from '../../user-error';
import { dailyMarks, modesOn } from './attempt';
import { openCalendar, openDay } from './calendar';
import { addDailyCommand } from './command';
import { Daily } from './daily';
import { dailyProgress, daySentences, daySummary, shareSentences, starsByDay, streakSentence } from './day-summary';
import { dailyHooks } from './in-game';
import { starsInMode } from './stars';

const DAYS_TOLD = 14;

function row(arcade: Arcade, summary: Summary): MenuItem[] {
  const { store } = arcade.player;
  const { today } = store;
  const progress = dailyProgress(arcade.games, today, summary);
  if (progress.length === 0) return [];
  const results = progress.flatMap(({ result }) => result ?? []);
  const stars = results.flatMap(({ daily }): Span[] =>
    daily?.stars === undefined ? [] : [' ', ...starSpans(daily.stars, MOST_STARS)],
  );
  const isBegun = (): boolean =>
    unfinishedGames(arcade).some(({ header }) => header.daily === today && header.marks.includes('daily'));
  const modes = modesOn(arcade.games, today).join(', ');
  const played =
    results.length === progress.length ? 'done for today' : `${results.length} of ${progress.length} played`;
  const about: Line = results.length > 0 ? [played, ...stars] : isBegun() ? `under way: ${modes}` : `today: ${modes}`;
  // A newcomer meets the games one at a time first.
  const isWaiting =
    results.length < progress.length && streaks(summary.streakDates, today).current + results.length > 0;
  return [
    { key: 'd', label: 'Daily', about, isWaiting, open: () => openDay(arcade, store.today) },
    { key: 'p', label: 'Past days', open: () => openCalendar(arcade) },
  ];
}

function streakSpans({ player }: Arcade, summary: Summary): Line {
  const { current, spare } = streaks(summary.streakDates, player.store.today);
  return current > 0
    ? [
        [`★ ${current}-day streak`, 'fire'],
        [spare > 0 ? ` +${spare} spare` : '', 'muted'],
      ]
    : '';
}

function dateIn({ player: { store } }: Arcade, text = store.today): string {
  if (isDate(text)) return text;
  throw new UserError(`A date is written as ${store.today}.`);
}

const plainMenu: PlainMenuPart = {
  help: 'Type daily to play it, daily and a date for a past day, result for how today went, share for its text to send, or days for past results.',
  commands: {
    daily: (arcade, words, game) => new Daily(arcade, dateIn(arcade, words[game ? 1 : 0]), game?.daily && game).first(),
    result(arcade, [word]) {
      const day = daySummary(arcade, dateIn(arcade, word));
      return day ? daySentences(arcade.player, day) : ['That daily has no result.'];
    },
    share(arcade, [word]) {
      const day = daySummary(arcade, dateIn(arcade, word));
      return day ? shareSentences(arcade.player, day) : ['That daily has no result.'];
    },
    days({ player }) {
      const days = [...starsByDay(readResults(player.store))].sort().reverse().slice(0, DAYS_TOLD);
      return days.length > 0
        ? days.map(([date, stars]) => `${date}: ${countOf(stars, 'star')}.`)
        : ['No daily has stars yet.'];
    },
  },
  waiting(arcade) {
    const { store } = arcade.player;
    const day = daySummary(arcade, store.today);
    const streak = streaks(new Summary(store).streakDates, store.today);
    return [
      day?.title
        ? `Today's daily is done, with ${day.stars} stars.`
        : `Today's daily is waiting. It has ${listOf(modesOn(arcade.games, store.today))}.`,
      ...(streak.current > 0 ? [streakSentence(streak)] : []),
    ];
  },
};

export const daily: Feature = {
  addCommands: (program, arcade) => addDailyCommand(program, arcade),
  menu: { row, figures: streakSpans, modeStars: starsInMode },
  plainMenu,
  marks: dailyMarks,
  onContinue: (session) => session.header.daily && new Daily(session.arcade, session.header.daily).adopt(session),
  inGame: dailyHooks,
};
