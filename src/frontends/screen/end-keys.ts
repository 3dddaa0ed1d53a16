/** The keys of a game's ending. */
import type Command from '../../../class/command';
import type { Session } from '../../session/session';
import { bind } from '../../ui/key-bar';
import type { EndScreen } from './end-screen';

interface Ways {
  /** `again` says that the player is ready for it. */
  playNext(open: () => Session, again?: boolean): void;
  toMenu(): void;
}

/** In the key bar, the scene's own keys come between the way onward and the others. */
export interface EndKeys {
  readonly onward: Command[];
  others(): Command[];
}

export function endKeys(session: Session, screen: EndScreen, { playNext, toMenu }: Ways): EndKeys {
  const { series } = session;
  const added = session.hooks.flatMap((hooks) => hooks.endKeys?.() ?? []);
  const again = (): void => playNext(() => session.next(), true);
  const following = series?.after(session);
  const result = series?.result();
  const next = following
    ? { label: `next: ${following.title}`, open: () => playNext(following.open) }
    : result
      ? { label: 'result', open: () => result.show(toMenu) }
      : screen.ending.next;
  return {
    onward: [
      ...bind('return', next?.label ?? 'play again', next?.open ?? again),
      ...(result ? bind('c', 'copy', () => result.copy()) : []),
      ...added.flatMap(({ main = [] }) => main),
    ],
    others: () => [
      ...added.flatMap(({ others = [] }) => others),
      ...bind('tab', screen.showsScene ? 'results' : 'last look', () => (screen.showsScene = !screen.showsScene)),
      ...(following || result
        ? bind('p', 'practise', again)
        : [...bind('r', next ? 'play again' : '', again), ...bind('space', '', again)]),
      ...(screen.showsScene ? [] : screen.scroller.commands),
    ],
  };
}
