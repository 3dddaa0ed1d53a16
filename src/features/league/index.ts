/** The league: friends' dailies in a weekly table, carried by the codes in the text that they share. */
import { existsSync } from 'node:fs';
import type { Arcade } from '../../session/arcade';
import type { DayResultPart, Feature, MenuPart, PlainMenuPart } from '../../session/feature';
import { codesIn } from '../races/envelope';
import { addLeagueCommand } from './command';
import { LEAGUE_FOLDER } from './paths';

const late = {
  league: (): typeof import('./league') => require('./league'),
  menuRow: (): typeof import('./menu-row') => require('./menu-row'),
  ownCode: (): typeof import('./own-code') => require('./own-code'),
  page: (): typeof import('./page') => require('./page'),
  plain: (): typeof import('./plain') => require('./plain'),
  sentences: (): typeof import('./sentences') => require('./sentences'),
};

const hasLeague = ({ player: { store } }: Arcade): boolean => existsSync(store.path(LEAGUE_FOLDER));

/** A challenge by itself is there to be raced. */
function isForLeague(text: string): boolean {
  const codes = [...codesIn(text)];
  return codes.some(({ kind }) => kind === 'day') || new Set(codes.map((code) => code.text)).size > 1;
}

const menu: MenuPart = {
  row(arcade) {
    const about = hasLeague(arcade)
      ? late.menuRow().todaysNews(arcade.player.store)
      : "paste your friends' dailies here";
    // With vim's keys, l is an arrow.
    return [{ key: 'g', label: 'League', about, open: () => late.page().openLeague(arcade) }];
  },
  onPaste(arcade, text) {
    if (!isForLeague(text)) return false;
    late.page().openLeague(arcade, text);
    return true;
  },
  help: "Paste your friends' daily results here, or the whole chat, to add them to your league.",
};

const plainMenu: PlainMenuPart = {
  help: "Type league for the week's table. Paste a friend's day code to add it, or type league paste before a whole chat.",
  commands: { league: (arcade, words) => late.plain().answer(arcade, words) },
  waiting: (arcade) =>
    hasLeague(arcade) ? [`In your league, ${late.menuRow().todaysNews(arcade.player.store)}.`] : [],
  onLine: (arcade, line) => (isForLeague(line) ? late.plain().takeInSentences(arcade, line) : undefined),
};

const dayResult: DayResultPart = {
  sentences: (arcade, date) =>
    hasLeague(arcade) ? late.sentences().standingSentences(new (late.league().League)(arcade), date) : [],
  code(arcade, date) {
    const code = late.ownCode().ownDayCode(arcade, date);
    return code === undefined
      ? undefined
      : { code, about: "To add me to your league, paste this into the arcade's menu:" };
  },
};

export const league: Feature = {
  addCommands: (program, arcade) => addLeagueCommand(program, arcade),
  menu,
  plainMenu,
  dayResult,
};
