/** The league's news in the menu. It reads only today's lines, since the first frame waits for it. */
import type { Store } from '../../store/store';
import { countOf } from '../../text/format';
import { readDay, readRemovals } from './files';
import { dayRanking } from './table';

export function todaysNews(store: Store): string {
  const removed = readRemovals(store);
  const friends = [...readDay(store, store.today).values()].filter(({ id }) => !removed.has(id));
  const ranking = dayRanking(friends, store.today);
  if (ranking.length === 0) return 'no friend has sent today yet';
  const [{ person, stars }] = ranking;
  const best = `${person.name || 'a friend'} has ${countOf(stars, 'star')} today`;
  return ranking.length > 1 ? `${best}, the best of ${ranking.length}` : best;
}
