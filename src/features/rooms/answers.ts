/** Who got which word, in a match of questions. */
import type { MatchCopy } from '../../../class/room/match-copy';
import type { Game } from '../../contract/game';

export interface Question {
  readonly word: string;
  /** For each seat. */
  readonly isRight: readonly boolean[];
}

/** `views` has one for each seat. A player who left has missed what was asked afterwards. */
export function questionsIn({ rooms }: Game, views: readonly unknown[]): Question[] {
  const sheets = views.map((view) => rooms?.answers?.(view) ?? []);
  const longest = sheets.reduce((most, sheet) => (sheet.length > most.length ? sheet : most), []);
  return longest.map(([word], index) => ({ word, isRight: sheets.map((sheet) => sheet.at(index)?.[1] ?? false) }));
}

/** Each word, with how many got it, and the shorter way of saying who. */
export function whoGotWhat(game: Game, match: MatchCopy): { word: string; got: number; who: string }[] {
  const views = match.info.kind === 'rounds' ? match.seats.map((_, seat) => match.viewOf(seat)) : [];
  return questionsIn(game, views).map(({ word, isRight }) => {
    const [got, missed] = [true, false].map((wanted) =>
      match.seats.filter((_, seat) => isRight[seat] === wanted).map(({ name }) => name),
    );
    const some = got.length <= missed.length ? got.join(', ') : `all but ${missed.join(', ')}`;
    return { word, got: got.length, who: missed.length === 0 ? 'everyone' : some || 'nobody' };
  });
}
