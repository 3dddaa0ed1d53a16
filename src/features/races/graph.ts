import type { Canvas } from '../../../class/drawing/canvas';
import { truncate } from '../../../class/drawing/text';
import { scoreAt, type Milestone, type Race } from './race';
import type { LoadedGame } from '../../session/loaded-game';
import { countOf, formatClock, formatNumber } from '../../text/format';
import { paintCurve } from '../../ui/charts';

const endOf = (course: readonly Milestone[]): number => course.reduce((most, { at }) => Math.max(most, at), 0);

/** Working a course out means playing the game again, which a frame should not. */
const ownCourses = new WeakMap<Race, Milestone[]>();

/** Both games' scores from start to end, with a legend above and the distance below. */
export function paintRaceGraph(canvas: Canvas, race: Race, own: LoadedGame): void {
  const course = ownCourses.get(race) ?? race.courseOf(own);
  ownCourses.set(race, course);
  const end = Math.max(1, endOf(course), endOf(race.rivalCourse));
  const highest = [...course, ...race.rivalCourse].reduce((most, { score }) => Math.max(most, score), 0);
  const plot = canvas.region(0, 2, canvas.width, canvas.height - 3);
  const sampled = (line: readonly Milestone[]): number[] =>
    Array.from({ length: 1 + Math.ceil(((plot.width - 1) * endOf(line)) / end) }, (_, x) =>
      scoreAt(line, (x * end) / (plot.width - 1)),
    );
  paintCurve(plot, sampled(race.rivalCourse), highest, 'info', false);
  paintCurve(plot, sampled(course), highest, 'accent', true);
  const rivalScore = formatNumber(race.rival.playthrough.score);
  canvas.text(0, 0, `━━ You ${formatNumber(own.playthrough.score)}`, 'accent');
  canvas.text(0, 1, `── ${truncate(race.name, canvas.width - rivalScore.length - 4)} ${rivalScore}`, 'info');
  canvas.text(0, canvas.height - 1, 'start', 'muted');
  canvas.rightAligned(canvas.height - 1, race.isTimed ? formatClock(end) : countOf(end, race.unit), 'muted');
}
