/** The daily's part in one of its games: the stars, and what its result keeps. */
import type { GameHooks } from '../../session/feature';
import type { Session } from '../../session/session';
import { MOST_STARS, starSentence, starSpans } from '../../ui/awards';
import { countedAttempt } from './attempt';
import { starsInMode, starsOf } from './stars';

/** Outside the daily, the stars come at the end. Changed rules have none, since the usual steps would not fit them. */
function modeStarHooks({ game, header, playthrough }: Session): GameHooks | undefined {
  if (Object.keys(header.flags).length > 0 || header.rival?.daily) return undefined;
  return { verdict: () => ({ stars: starsInMode(game, header.mode, playthrough.score) }) };
}

export function dailyHooks(session: Session): GameHooks | undefined {
  const { game, header, playthrough, player } = session;
  const { daily: date, marks, deal } = header;
  const { daily } = game;
  if (!date || !daily) return modeStarHooks(session);
  let knowsStars = false;
  return {
    prepare: daily.stars && (() => !(knowsStars = starsOf(session, false) !== undefined)),
    aim() {
      const stars = knowsStars && playthrough.status === 'playing' ? starsOf(session) : undefined;
      return stars && [...starSpans(stars.earned, MOST_STARS), [stars.next ? ` next at ${stars.next}` : '', 'muted']];
    },
    standing() {
      const stars = player.keepsGames ? starsOf(session) : undefined;
      return stars && starSentence(stars);
    },
    resultFields: () => ({
      daily: { date, share: daily.share(playthrough.view(), playthrough.score, deal), stars: starsOf(session)?.earned },
    }),
    // Where two windows played one daily, the attempt that was stored first is the one that counts.
    onScored({ id, movesHash }) {
      const counted = marks.includes('daily') && countedAttempt(player.store, game, date);
      if (counted && (counted.id !== id || counted.movesHash !== movesHash)) marks[marks.indexOf('daily')] = 'practice';
    },
    verdict: () => ({ stars: starsOf(session) }),
  };
}
