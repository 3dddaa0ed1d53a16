/** Continues unfinished games. */
import { playOnScreen } from '../frontends/screen/game-layer';
import type { Arcade } from '../session/arcade';
import { openFullPage } from '../ui/full-page';
import { bind } from '../ui/key-bar';
import { List } from '../ui/list';
import { resume, type Unfinished } from './unfinished-games';

export function openUnfinished(arcade: Arcade, games: readonly Unfinished[]): void {
  const list = new List(() => games.length);
  const choose = (): void =>
    close(() => arcade.player.attempt(() => playOnScreen(resume(arcade, games[list.selected]))));
  const close = openFullPage(arcade.player, {
    titleRow: () => ({ title: 'Continue', subtitle: 'each just as you left it' }),
    commands: () => [...list.commands, ...bind(['return', 'space'], 'continue', choose)],
    onWheel: (step) => list.move(step),
    paint: (body) => list.paint(body.region(0, 1), (index) => games[index].description, choose),
  });
}
