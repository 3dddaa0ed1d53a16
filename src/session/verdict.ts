/** What the arcade has to say about a finished game, beyond what the game says itself. */
import type { Canvas } from '../../class/drawing/canvas';
import { starSentence, type Metal, type StarCount } from '../ui/awards';
import { describeRank, type Standing } from './rank';
import type { Session } from './session';

export interface Verdict {
  readonly standing?: Standing;
  readonly stars?: StarCount;
  readonly medals?: readonly { readonly title: string; readonly metal: Metal; readonly reason: string }[];
  /** How it went against someone else. `reason` says what broke a tie. */
  readonly contest?: { readonly won: boolean; readonly headline: string; readonly reason?: string };
  /** Takes the place of the chart of the player's own scores. */
  readonly paintChart?: (canvas: Canvas) => void;
}

/** Ask once for each game: its medals are news only the first time. */
export function verdictOn(session: Session): Verdict {
  return session.hooks.reduce<Verdict>((verdict, hooks) => ({ ...verdict, ...hooks.verdict?.() }), {
    standing: describeRank(session),
  });
}

/** For the end of a game in plain mode. A pipe, which stores nothing, is told only who won. */
export function verdictSentences(session: Session): string[] {
  const { contest, standing, stars, medals = [] } = verdictOn(session);
  return [
    contest && `${contest.headline}.`,
    contest?.reason,
    stars && session.player.keepsGames ? starSentence(stars) : undefined,
    standing?.rank,
    standing?.apart,
    ...medals.map(({ title, metal, reason }) => `New badge: ${title}, in ${metal}. ${reason}`),
  ].filter((sentence) => sentence !== undefined);
}
