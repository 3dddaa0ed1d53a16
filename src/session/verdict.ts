/** What the arcade has to say about a game, beyond what the game says itself. */
import { describeRank } from './rank';
import type { Session } from './session';

/** For the end of a game in plain mode. */
export function verdictSentences(session: Session): string[] {
  const verdict = describeRank(session);
  return [verdict?.rank ?? [], verdict?.apart ?? []].flat();
}
