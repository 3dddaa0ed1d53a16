/** Continues unfinished games. */
import { playOnScreen } from '../frontends/screen/game-layer';
import { Daily } from '../session/daily';
import { Session } from '../session/session';
import { attempt, openFullPage } from '../ui/full-page';
import { bind } from '../ui/key-bar';
import { List } from '../ui/list';
import { UserError } from '../user-error';
import type { Arcade } from './item';
import type { Unfinished } from './unfinished-games';

export function resume({ games, storage }: Arcade, { path, header }: Unfinished, plain = false): [Session, Daily?] {
  const session = Session.resume(games, path, storage, plain);
  if (!session) throw new UserError('That game is no longer there to continue.');
  return [session, header.daily ? new Daily(games, header.daily, { storage, plain }).printAtExit() : undefined];
}

export function continueGame(arcade: Arcade, unfinished: Unfinished): void {
  const [session, series] = resume(arcade, unfinished);
  playOnScreen(session, { settings: arcade.settings, series });
}

export function openUnfinished(arcade: Arcade, games: readonly Unfinished[]): void {
  const list = new List(() => games.length);
  const choose = (): void => close(() => attempt(() => continueGame(arcade, games[list.selected])));
  const close = openFullPage({
    titleRow: () => ({ title: 'Continue', subtitle: 'each just as you left it' }),
    commands: () => [...list.commands, ...bind(['return', 'space'], 'continue', choose)],
    onWheel: (step) => list.move(step),
    paint: (body) => list.paint(body.region(0, 1), (index) => games[index].description, choose),
  });
}
