/** What the front door offers besides the games, and what each item does. */
import { playOnScreen } from '../frontends/screen/game-layer';
import type { Arcade } from '../session/arcade';
import type { MenuItem } from '../session/feature';
import { Session } from '../session/session';
import type { Summary } from '../store/summary';
import { openUnfinished } from './continue-page';
import { openSettings } from './dialogs';
import { resume, shortcutsOf, unfinishedGames, type Unfinished } from './unfinished-games';

function continueRow(arcade: Arcade, unfinished: readonly Unfinished[]): MenuItem[] {
  const [latest, ...older] = unfinished;
  if (!latest) return [];
  const more = { key: 'u', label: `${older.length} more`, open: () => openUnfinished(arcade, unfinished) };
  return [
    {
      key: 'c',
      label: 'Continue',
      about: latest.description,
      isWaiting: true,
      open: () => playOnScreen(resume(arcade, latest)),
    },
    ...(older.length > 0 ? [more] : []),
  ];
}

function dueRow(arcade: Arcade): MenuItem[] {
  const due = arcade.games.flatMap((game) =>
    shortcutsOf(arcade, game)
      .filter(({ isDue }) => isDue)
      .map(({ label, about, mode, flags }) => ({
        key: 'n',
        label: 'Due now',
        about: `${label}: ${about}`,
        isWaiting: true,
        open: () => playOnScreen(Session.open(arcade, { game, mode, flags })),
      })),
  );
  return due.slice(0, 1);
}

/** Each row is an item with words on it, and perhaps a short one at its right end. */
export function waitingRows(arcade: Arcade, summary: Summary): MenuItem[][] {
  const added = arcade.features.map(({ menu }) => menu?.row?.(arcade, summary) ?? []);
  return [continueRow(arcade, unfinishedGames(arcade)), dueRow(arcade), ...added].filter(({ length }) => length > 0);
}

export function toolRow(arcade: Arcade): MenuItem[] {
  return [
    ...arcade.features.flatMap(({ menu }) => menu?.tools?.(arcade) ?? []),
    { key: 'e', label: 'Settings', open: () => openSettings(arcade.player) },
  ];
}
