/** What each line typed at the plain menu does: it is answered in sentences, or starts a game. */
import type { Game } from '../contract/game';
import { allBadges } from '../session/badges/badges';
import { Daily } from '../session/daily';
import { daySentences, daySummary, starsByDay } from '../session/daily-verdict';
import { holdsCode } from '../session/race/code';
import { challengeIn, OWN_BEST, rivalNamed, rivalNames } from '../session/race/rivals';
import type { Series } from '../session/series';
import { Session } from '../session/session';
import { makeSetup, optionsFor } from '../session/setup';
import { isDate, localDate } from '../store/dates';
import { readResults } from '../store/results';
import { ALL_SETTING_NAMES, checkSetting } from '../store/settings';
import { Summary } from '../store/summary';
import { oneOf, wholeNumber } from '../text/arguments';
import { capitalised, countOf, formatNumber, listOf } from '../text/format';
import { UserError } from '../user-error';
import { badgeSentences } from './badges';
import type { Arcade } from './item';
import { rankings, scoreSentences } from './scores';
import { gatherStats, statsSentences } from './stats';
import { typedPath } from './typed-path';
import { bestIn, shortcutsOf, unfinishedGames } from './unfinished-games';
import { resume } from './continue-page';

type Reply = readonly string[] | { session: Session; series?: Series };

const DAYS_TOLD = 14;
const BADGES_TOLD = 3;

export const HELP = [
  "To play, type a game's name, then a mode if you like, then any options, each with its value.",
  "Type modes and a game's name to hear its modes, your bests and its options.",
  'Type continue for your last unfinished game, saves to list them all, or due for words to practise.',
  'Type daily to play it, daily and a date for a past day, result for how today went, or days for past results.',
  "Type scores, stats or badges, each with a game's name if you like.",
  "Paste a friend's challenge code to race it, or type race, a game, a mode, and best or a bot's name.",
  'Type settings to hear them, and set, a name and a value to change one.',
];

function gameIn({ games }: Arcade, word = ''): Game | undefined {
  return games.find(({ name }, index) => [name, String(index + 1)].includes(word.toLowerCase()));
}

/** `words` are a mode, which may be left out, and then options. A file takes the rest of the line. */
function start(arcade: Arcade, game: Game, words: readonly string[]): Reply {
  const optionNamed = (word = '') => game.options?.find(({ name }) => name === word.toLowerCase().replace(/^--/, ''));
  const hasMode = !optionNamed(words[0]) || (words.length !== 2 && game.modes.some(({ name }) => name === words[0]));
  const flags: Record<string, string | number> = {};
  for (let at = Number(hasMode); at < words.length; at += 2) {
    const [option, value] = [optionNamed(words[at]), words.at(at + 1)];
    if (!option || value === undefined)
      throw new UserError(`"${words[at]}" is not an option with a value. Type modes ${game.name} to hear them.`);
    const { name } = option;
    if (option.kind === 'number') flags[name] = wholeNumber(name, option.min, option.max)(value);
    else if (option.kind === 'choice') flags[name] = oneOf(name, option.choices)(value);
    else flags[name] = option.kind === 'text' ? value : typedPath(words.slice(at + 1).join(' '));
    if (option.kind === 'file') break;
  }
  return {
    session: Session.open(
      makeSetup({ game, mode: hasMode ? words[0] : undefined, flags, plain: true }),
      arcade.storage,
    ),
  };
}

function modes(arcade: Arcade, game: Game): string[] {
  const summary = new Summary();
  const playable = game.modes.filter(({ inPlain }) => inPlain !== 'refused');
  return [
    ...playable.map(({ name, summary: about, inPlain }) => {
      const best = bestIn(summary, game, name, inPlain ? [inPlain === 'easier' ? 'plain' : 'untimed'] : []);
      const options = optionsFor(game, name).map((option) => option.name);
      return `${capitalised(name)}. ${about}${best === undefined ? '' : ` Your best is ${formatNumber(best)}.`}${options.length > 0 ? ` Options: ${listOf(options)}.` : ''}`;
    }),
    ...shortcutsOf(arcade, game).map(({ label, about }) => `Type due ${label} for ${about}.`),
    `If you are new to ${game.title}, start with ${playable[0].name}.`,
  ];
}

function daily({ games, storage }: Arcade, date: string): Reply {
  const series = new Daily(games, date, { storage, plain: true }).printAtExit();
  return { session: series.first(), series };
}

function checkedDate(text = localDate()): string {
  if (isDate(text)) return text;
  throw new UserError(`A date is written as ${localDate()}.`);
}

function due(arcade: Arcade, label: string): Reply {
  for (const game of arcade.games) {
    const found = shortcutsOf(arcade, game).find((shortcut) =>
      label ? shortcut.label.toLowerCase() === label.toLowerCase() : shortcut.isDue,
    );
    if (found) return { session: Session.open(makeSetup({ game, ...found, plain: true }), arcade.storage) };
  }
  return [label ? `There is no list called ${label}.` : 'Nothing is due today.'];
}

function race(arcade: Arcade, words: readonly string[]): Reply {
  const game = gameIn(arcade, words[0]);
  const asked = words.slice(1).map((word) => word.toLowerCase());
  const isRival = (word: string): boolean => game !== undefined && rivalNames(game).includes(word);
  const { rival, name } = game
    ? rivalNamed(
        game,
        asked.find((word) => !isRival(word)),
        asked.find(isRival) ?? OWN_BEST,
        true,
      )
    : challengeIn(arcade.games, words.join(' '));
  return { session: Session.race(rival, name, arcade.storage, true) };
}

/** All of them take minutes to hear, so unless more is asked for it tells those earned and the nearest few. */
function badges(games: readonly Game[], asked?: Game | 'all'): string[] {
  const all = allBadges(games);
  if (asked) return badgeSentences(all.filter(({ group }) => asked === 'all' || group === asked.title));
  const nearest = all.filter(({ earned }) => !earned).sort((a, b) => b.progress / b.goal - a.progress / a.goal);
  const told = [...all.filter(({ earned }) => earned), ...nearest.slice(0, BADGES_TOLD)];
  return [...badgeSentences(all, told), "Type badges and a game's name for all of its own, or badges all."];
}

function changeSetting({ settings }: Arcade, [word = '', ...value]: readonly string[]): string[] {
  const name = ALL_SETTING_NAMES.find((known) => known === word.toLowerCase());
  if (!name) throw new UserError(`The settings are ${listOf(ALL_SETTING_NAMES)}.`);
  settings.change(name, checkSetting(name, value.join(' ')));
  return [`${capitalised(name)} is now ${settings.values[name].value || 'empty'}.`];
}

export function answer(arcade: Arcade, line: string): Reply {
  const { games, settings } = arcade;
  const [first, ...rest] = line.split(/\s+/);
  const [game, about] = [gameIn(arcade, first), gameIn(arcade, rest[0])];
  const groups = () =>
    rankings(
      games,
      readResults().filter((result) => !about || result.game === about.name),
    );
  const orElse = (sentences: string[], none: string): string[] => (sentences.length > 0 ? sentences : [none]);
  if (holdsCode(line)) return race(arcade, [line]);
  if (game) return start(arcade, game, rest);
  switch (first.toLowerCase()) {
    case 'daily':
      return daily(arcade, checkedDate(about ? undefined : rest[0]));
    case 'result': {
      const verdict = daySummary(games, checkedDate(rest[0]));
      return verdict ? daySentences(verdict) : ['That daily has no result.'];
    }
    case 'days': {
      const days = [...starsByDay()].sort().reverse().slice(0, DAYS_TOLD);
      return orElse(
        days.map(([date, stars]) => `${date}: ${countOf(stars, 'star')}.`),
        'No daily has stars yet.',
      );
    }
    case 'saves':
      return orElse(
        unfinishedGames(arcade).map(({ description }, index) => `Type continue ${index + 1} for ${description}.`),
        'No game is unfinished.',
      );
    case 'continue': {
      const unfinished = unfinishedGames(arcade)[Number(rest[0] ?? 1) - 1];
      if (!unfinished) return ['There is no such game to continue. Type saves to hear them.'];
      const [session, series] = resume(arcade, unfinished, true);
      return { session, series };
    }
    case 'due':
      return due(arcade, rest.join(' '));
    case 'modes':
      return (about ? [about] : games).flatMap((chosen) => modes(arcade, chosen));
    case 'scores':
      return scoreSentences(groups());
    case 'stats':
      return statsSentences(gatherStats(groups(), new Summary().streakDates, localDate()));
    case 'badges':
      return badges(games, rest[0]?.toLowerCase() === 'all' ? 'all' : about);
    case 'race':
      return race(arcade, rest);
    case 'settings':
      return settings.sentences();
    case 'set':
      return changeSetting(arcade, rest);
    default:
      throw new UserError(
        `Type ${listOf([...games.map(({ name }) => name), 'daily', ...(arcade.storage.stored ? ['help'] : []), 'quit'], 'or')}.`,
      );
  }
}
