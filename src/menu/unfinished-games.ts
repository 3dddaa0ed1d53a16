/** What is waiting for the player, in either menu: unfinished games, and what the games say is due. */
import { existsSync } from 'node:fs';
import type { Game } from '../contract/game';
import type { Shortcut } from '../contract/memory';
import type { Arcade } from '../session/arcade';
import { savesOf, Session } from '../session/session';
import { Memory } from '../store/memory';
import { peekRecord, type Header } from '../store/record';
import { rankingKey } from '../store/results';
import type { Summary } from '../store/summary';
import { countOf } from '../text/format';
import type { StarCount } from '../ui/awards';
import { UserError } from '../user-error';

export interface Unfinished {
  readonly path: string;
  readonly game: Game;
  readonly header: Header;
  readonly description: string;
}

/** Older saves still continue by their own command. */
const MOST_SAVES_READ = 20;

/** What tells a game from its neighbours, the most telling first. A mark such as "puzzle 5" says the mode already. */
function traitsOf({ mode, marks, daily, rival }: Header): string[] {
  if (daily) return [marks.includes('daily') ? 'daily' : 'practice', daily];
  if (rival) return [mode, `against ${rival.name || 'a friend'}`];
  const numbered = marks.find((mark) => mark.startsWith(`${mode} `));
  return [numbered ?? mode, ...marks.filter((mark) => mark !== numbered)];
}

/** The latest first. */
export function unfinishedGames({ games, player }: Arcade): Unfinished[] {
  return savesOf(player)
    .slice(0, MOST_SAVES_READ)
    .flatMap((path) => {
      const record = peekRecord(path);
      const game = games.find(({ name }) => name === record?.header.game);
      const moves = record?.log.filter(({ move }) => move !== 'wait').length;
      if (!record || !game || !moves) return [];
      const description = `${game.title} ${traitsOf(record.header).join(', ')}, after ${countOf(moves, 'move')}`;
      return [{ path, game, header: record.header, description }];
    });
}

export function resume(arcade: Arcade, { path, game }: Unfinished): Session {
  const session = Session.resume(arcade, game, path);
  if (!session) throw new UserError('That game is no longer there to continue.');
  for (const feature of arcade.features) feature.onContinue?.(session);
  return session;
}

export function shortcutsOf({ player: { store, keepsGames } }: Arcade, game: Game): readonly Shortcut[] {
  const files = (game.options ?? []).filter(({ kind }) => kind === 'file');
  const all = game.shortcuts?.(new Memory(store, game.name, keepsGames), store.now) ?? [];
  return all.filter(({ flags }) => files.every(({ name }) => !(name in flags) || existsSync(String(flags[name]))));
}

export function bestIn(summary: Summary, game: Game, mode: string, marks: string[] = []): number | undefined {
  return summary.best(rankingKey({ game: game.name, mode, marks }));
}

export function starsFor({ features }: Arcade, game: Game, mode: string, score: number): StarCount | undefined {
  return features.map(({ menu }) => menu?.modeStars?.(game, mode, score)).find(Boolean);
}

/** The modes that have a result of any kind. */
export function modesPlayed(summary: Summary, game: Game): Set<string> {
  const keys = summary.counts.map(([key]) => key.split(' · '));
  return new Set(keys.filter(([name]) => name === game.name).map(([, mode]) => mode));
}
