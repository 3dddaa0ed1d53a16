/** The keys of a game's ending. */
import type Command from '../../../class/command';
import { canHaveCode } from '../../session/race/code';
import type { Series } from '../../session/series';
import type { Session } from '../../session/session';
import type { Settings } from '../../store/settings';
import { bind } from '../../ui/key-bar';
import { challenge } from './challenge';
import type { EndScreen } from './end-screen';
import { showReplay } from './replay';
import { copyResult, showResult } from './sharing';

interface Ways {
  readonly settings: Settings;
  readonly series?: Series;
  /** `again` says that the player is ready for it. */
  playNext(open: () => Session, again?: boolean): void;
  toMenu(): void;
}

/** In the key bar, the scene's own keys come between the way onward and the others. */
export interface EndKeys {
  readonly onward: Command[];
  others(): Command[];
}

export function endKeys(session: Session, screen: EndScreen, { settings, series, playNext, toMenu }: Ways): EndKeys {
  const { race, playthrough } = session;
  const again = (): void => playNext(() => session.next(), true);
  const following = series?.after(session);
  const verdict = series?.verdict();
  const next = following
    ? { label: `next: ${following.title}`, open: () => playNext(following.open) }
    : verdict
      ? { label: 'result', open: () => showResult(verdict, toMenu) }
      : screen.ending.next;
  return {
    onward: [
      ...bind('return', next?.label ?? 'play again', next?.open ?? again),
      ...(verdict ? bind('c', 'copy', () => copyResult(verdict)) : []),
      ...(canHaveCode(session) ? bind('f', race ? 'send back' : 'challenge', () => challenge(session, settings)) : []),
    ],
    others: () => [
      ...(race ? bind('t', 'their game', () => showReplay(race.rival, settings)) : []),
      ...(playthrough.begun ? bind('w', 'replay', () => showReplay(session, settings)) : []),
      ...bind('tab', screen.showsScene ? 'results' : 'last look', () => (screen.showsScene = !screen.showsScene)),
      ...(following || verdict
        ? bind('p', 'practise', again)
        : [...bind('r', next ? 'play again' : '', again), ...bind('space', '', again)]),
      ...(screen.showsScene ? [] : screen.scroller.commands),
    ],
  };
}
