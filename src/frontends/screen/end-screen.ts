import type { Canvas } from '../../../class/drawing/canvas';
import { pad, widthOf, type Line, type Span } from '../../../class/drawing/text';
import type { Ending, Scene } from '../../contract/scene';
import { paintTextBox } from '../../ui/dialog';
import { formatNumber } from '../../text/format';
import { Scroller } from '../../ui/scroller';
import type { Session } from '../../session/session';
import { describeRank } from '../../session/rank';

const BANNER_ROWS = 3;

/** How a game ended: a box over the scene, or a banner under it. */
export class EndScreen {
  readonly scroller = new Scroller();
  /** Text that has been copied, which stays in sight to be selected if that did not work. */
  copied?: readonly string[];
  private readonly facts: readonly (readonly [string, string])[];
  private readonly rank: Span[] = [];
  private readonly marks: readonly string[];

  constructor(
    readonly ending: Ending,
    session: Session,
  ) {
    this.facts = [['Score', formatNumber(session.playthrough.score)], ...(ending.facts ?? [])];
    this.marks = session.marks;
    const verdict = describeRank(session);
    if (verdict) this.rank.push(verdict.isBest ? [`★ ${verdict.rank}`, 'accent'] : verdict.rank);
    if (verdict?.apart) this.rank.push([verdict.apart, 'muted']);
  }

  paint(body: Canvas, scene: Scene): void {
    if (this.ending.banner) this.paintBanner(body, scene);
    else scene.paint(body);
    body.blockMouse();
    if (this.copied) return paintTextBox(body, this.ending.headline, this.copied, this.scroller);
    if (this.ending.banner) return;
    const labelWidth = Math.max(...this.facts.map(([label]) => widthOf(label))) + 3;
    const { headline, details = [] } = this.ending;
    const lines: Line[] = [
      ...this.facts.map(([label, value]): Line => [
        [pad(label, labelWidth), 'muted'],
        [value, 'strong'],
      ]),
      ...(this.rank.length > 0 ? ['', ...this.rank.map((span) => [span])] : []),
      ...(details.length > 0 ? ['', ...details] : []),
    ];
    paintTextBox(body, headline, lines, this.scroller);
  }

  private paintBanner(body: Canvas, scene: Scene): void {
    scene.paint(body.region(0, 0, body.width, body.height - BANNER_ROWS));
    const banner = body.region(0, body.height - BANNER_ROWS);
    banner.centered(0, this.ending.headline, 'accent');
    banner.centered(
      1,
      this.facts.flatMap(([label, value], index): Span[] => [
        [`${index > 0 ? '   ' : ''}${label} `, 'muted'],
        [value, 'strong'],
      ]),
    );
    const [rank = '', apart] = this.rank;
    const wordings: Line[] = apart
      ? [
          [rank, ' ', apart],
          [rank, [` (${this.marks.join(', ')})`, 'muted']],
        ]
      : [];
    banner.centered(2, wordings.find((line) => widthOf(line) <= banner.width) ?? [rank]);
  }
}
