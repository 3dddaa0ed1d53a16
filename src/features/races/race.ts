/** A game against another on the same deal. The rival is a second Playthrough, with no scene. */
import { isPlayersMove, type Playthrough } from '../../../class/playthrough';
import { playedOut, recordOf, rewound, type LoadedGame } from '../../session/loaded-game';
import type { Header } from '../../store/record';
import { byMerit, meritOf, type Merit, type Outcome } from '../../store/results';
import { cleanName } from '../../store/settings';
import { countOf } from '../../text/format';

/** A score, and how far the game had come: in milliseconds, or in its own unit. */
export interface Milestone {
  readonly at: number;
  readonly score: number;
}

export function scoreAt(course: readonly Milestone[], at: number): number {
  return course.findLast((milestone) => milestone.at <= at)?.score ?? 0;
}

export const UNNAMED = 'Your friend';

/** `gap` is in points. */
export function headlineOf(name: string, outcome: Outcome, gap: number): string {
  const margin = gap > 0 ? `by ${countOf(gap, 'point')}` : 'on the tie-break';
  const inSentence = name === UNNAMED ? name.toLowerCase() : name;
  if (outcome === 'draw') return `A dead heat with ${inSentence}`;
  return outcome === 'win' ? `You beat ${inSentence} ${margin}` : `${name} wins ${margin}`;
}

function meritOfGame(played: LoadedGame): Merit {
  const { game, playthrough } = played;
  const tieBreak = game.tieBreak?.(playthrough.view(), recordOf(played));
  return meritOf({ score: playthrough.score, tieBreak: tieBreak?.slice() });
}

export class Race {
  readonly name: string;
  /** The rival's whole game. */
  readonly rival: LoadedGame;
  readonly isTimed: boolean;
  readonly rivalCourse: readonly Milestone[];

  constructor(
    private readonly own: LoadedGame,
    { name, log }: NonNullable<Header['rival']>,
  ) {
    const { game, header } = own;
    this.name = cleanName(name) || UNNAMED;
    this.rival = { game, header: { ...header, rival: undefined }, playthrough: playedOut(game, header.deal, log) };
    this.isTimed = game.racing?.timedModes.includes(header.mode) ?? rewound(own).playthrough.deadline !== undefined;
    this.rivalCourse = this.courseOf(this.rival);
  }

  get unit(): string {
    return this.own.game.racing?.unit(this.own.playthrough.view()) ?? 'move';
  }

  /** The rival's score as it stood at this point of the game. */
  rivalScore(now = this.own.playthrough.now): number {
    const { playthrough } = this.own;
    if (playthrough.status !== 'playing') return this.rival.playthrough.score;
    return scoreAt(this.rivalCourse, this.isTimed ? now : this.distanceOf(playthrough));
  }

  /** How the race ended. `reason` says what broke a tie. */
  outcome(): { readonly own: Outcome; readonly won: boolean; readonly headline: string; readonly reason?: string } {
    const { own, rival, name } = this;
    const merits = [own, rival].map(meritOfGame);
    const order = byMerit(merits[0], merits[1]);
    const outcome = order === 0 ? 'draw' : order < 0 ? 'win' : 'loss';
    const gap = Math.abs(own.playthrough.score - rival.playthrough.score);
    const wasTied = gap === 0 && order !== 0;
    const [ours, theirs] = merits.map((merit) => (wasTied ? own.game.describeTieBreak?.(merit.slice(1)) : undefined));
    return {
      own: outcome,
      won: outcome === 'win',
      headline: headlineOf(name, outcome, gap),
      reason: ours && `You had ${ours}. ${name} had ${theirs}.`,
    };
  }

  courseOf(played: LoadedGame): Milestone[] {
    const { playthrough } = rewound(played);
    const course = [{ at: 0, score: 0 }];
    const play = (move: string, at: number): void => {
      playthrough.play(move, at, false);
      course.push({ at: this.distanceOf(playthrough), score: playthrough.score });
    };
    for (const { move, at } of played.playthrough.log) {
      // A score may change as time passes, between moves.
      while (playthrough.deadline !== undefined && playthrough.deadline < at) play('wait', playthrough.deadline);
      play(move, at);
    }
    return course;
  }

  private distanceOf(playthrough: Playthrough): number {
    if (this.isTimed) return playthrough.now;
    return this.own.game.racing?.unitsDone(playthrough.view()) ?? playthrough.log.filter(isPlayersMove).length;
  }
}
