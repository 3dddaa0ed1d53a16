/** How a game ended: a page of its own, or the scene as it was left with a banner under it. */
import type { Canvas } from '../../../class/drawing/canvas';
import { pad, truncate, widthOf, wrap, type Line, type Span } from '../../../class/drawing/text';
import type { Color } from '../../../class/drawing/themes';
import { slowing } from '../../animation/easing';
import type { Animation } from '../../animation/timeline';
import { chime, FANFARE } from '../../audio/chimes';
import type { Ending, Host, Scene } from '../../contract/scene';
import type { Session } from '../../session/session';
import { verdictOn, type Verdict } from '../../session/verdict';
import { formatNumber } from '../../text/format';
import { medalSpan, metalSpan, MOST_STARS, paintMedal, paintStars, starSpans } from '../../ui/awards';
import { paintMarquee } from '../../ui/big-text';
import { paintColumns, paintSpread } from '../../ui/charts';
import { Scroller, wrapAll } from '../../ui/scroller';

const REVEAL_MS = 900;
/** With fewer games than this, each has a column of its own. */
const GAMES_FOR_SPREAD = 12;
const PAGE = { gap: 4, edgeRows: 4, leastDetails: 4, leastChartRows: 8 };
const USUAL = { width: 96, scoreRows: { least: 3, most: 5 }, chartRows: 15, starRows: 2, medal: { width: 9, rows: 3 } };
const LARGE = {
  width: 150,
  scoreRows: { least: 7, most: 12 },
  chartRows: 24,
  starRows: 6,
  medal: { width: 15, rows: 6 },
};
const LARGE_FROM = { width: 120, height: 38 };
type Sizes = typeof USUAL;
const CHEERFUL: readonly Color[] = ['title', 'right', 'held', 'blue-on'];

export class EndScreen {
  readonly scroller = new Scroller();
  showsScene: boolean;
  private readonly verdict: Verdict;
  private readonly facts: readonly (readonly [string, string])[];
  private readonly reveal?: Animation;

  constructor(
    readonly ending: Ending,
    private readonly session: Session,
    host: Host,
  ) {
    this.showsScene = ending.banner === true;
    this.facts = [['Score', formatNumber(session.playthrough.score)], ...(ending.facts ?? [])];
    const { standing, medals = [], contest, stars } = (this.verdict = verdictOn(session));
    if (ending.banner) return;
    if (stars?.earned) this.reveal = host.animate({ ms: REVEAL_MS });
    if (standing?.isTriumph || contest?.won || medals.length > 0) host.sound(FANFARE);
    else if (stars?.earned)
      host.sound({ notes: chime([5, 7, 8, 10, 12].slice(0, stars.earned), REVEAL_MS / MOST_STARS) });
  }

  paint(body: Canvas, scene: Scene, sidebar?: Canvas): void {
    if (!this.showsScene) return this.paintPage(body);
    const banner = this.ending.banner ? this.bannerLines(body.width) : [];
    scene.paint(body.region(0, 0, body.width, body.height - banner.length), sidebar);
    banner.forEach((line, index) => body.centered(body.height - banner.length + index, line));
    body.blockMouse();
  }

  private get rankSpan(): Span {
    const { rank = '', isTriumph, isBest } = this.verdict.standing ?? {};
    return isBest ? [`${isTriumph ? '★ ' : ''}${rank}`, 'accent'] : rank;
  }

  /** Three rows, so that the scene keeps its size. The last tells the best news that fits. */
  private bannerLines(width: number): Line[] {
    const { contest, stars, medals = [], standing } = this.verdict;
    const facts = this.facts.flatMap(([label, value], index): Span[] => [
      [`${index > 0 ? '   ' : ''}${label} `, 'muted'],
      [value, 'strong'],
    ]);
    const news: Span[][] = [
      contest ? [[contest.headline, contest.won ? 'good' : 'strong']] : [],
      stars ? starSpans(stars.earned, MOST_STARS) : [],
      ...medals.map(({ metal, title }): Span[] => [medalSpan(metal), [` New badge: ${title}`, 'strong']]),
      standing ? [this.rankSpan] : [],
      standing?.apart ? [[`(${this.session.marks.join(', ')})`, 'muted']] : [],
    ];
    const fitting = news.reduce((line, item) => {
      const longer = line.length > 0 && item.length > 0 ? [...line, '   ', ...item] : [...line, ...item];
      return line.length === 0 || widthOf(longer) <= width ? longer : line;
    });
    return [[[this.ending.headline, 'accent']], facts, fitting];
  }

  private get hasChart(): boolean {
    return this.verdict.paintChart !== undefined || (this.session.rank?.recent.length ?? 0) > 1;
  }

  /** Under the headline is a band with the score and a chart, which takes the rows that what follows it can spare. */
  private paintPage(body: Canvas): void {
    const { contest, stars, medals = [] } = this.verdict;
    const sizes = body.width >= LARGE_FROM.width && body.height >= LARGE_FROM.height ? LARGE : USUAL;
    const width = Math.min(body.width, sizes.width);
    const details = wrapAll([...(contest?.reason ? [contest.reason, ''] : []), ...(this.ending.details ?? [])], width);
    const notes = this.hasChart ? [] : wrapAll(this.rankLines(), width);
    const scoreBlock = (rows: number): number => rows + 1 + (stars ? sizes.starRows : 0) + this.facts.length;
    const room = body.height - PAGE.edgeRows - notes.length - Math.min(details.length, PAGE.leastDetails);
    const hasMedals =
      medals.length > 0 && medals.length <= 2 && room - scoreBlock(sizes.scoreRows.least) > sizes.medal.rows;
    const badgeLines = hasMedals ? [] : wrapAll(this.badgeLines(), width);
    const badgeRows = hasMedals ? sizes.medal.rows + 1 : badgeLines.length;
    const spare = body.height - PAGE.edgeRows - notes.length - badgeRows - details.length;
    const scoreRows = spare > scoreBlock(sizes.scoreRows.most) ? sizes.scoreRows.most : sizes.scoreRows.least;
    const chartRows = this.hasChart ? Math.max(PAGE.leastChartRows, Math.min(sizes.chartRows, spare - 2)) : 0;
    const bandRows = Math.max(scoreBlock(scoreRows), chartRows);
    const height = PAGE.edgeRows + bandRows + notes.length + badgeRows + details.length;
    const page = body.middle(width, Math.min(body.height, height));

    page.centered(0, truncate(contest?.headline ?? this.ending.headline, width), contest?.won ? 'good' : 'accent');
    const band = page.region(0, 2, width, bandRows);
    const scoreWidth = this.hasChart ? Math.max(Math.floor(width * 0.48), ...this.factLines().map(widthOf)) : width;
    this.paintScore(band.region(0, 0, scoreWidth).middle(scoreWidth, scoreBlock(scoreRows)), scoreRows, sizes);
    if (this.hasChart) this.paintChart(band.region(scoreWidth + PAGE.gap, 0));
    const rest = page.region(0, bandRows + 3);
    notes.forEach((line, y) => rest.centered(y, line));
    if (hasMedals) this.paintMedals(rest.region(0, notes.length, width, sizes.medal.rows), sizes);
    const lines = [...badgeLines, ...details];
    const top = notes.length + (hasMedals ? badgeRows : 0);
    const list = rest.middle(
      Math.min(
        width,
        lines.reduce((most, line) => Math.max(most, widthOf(line)), 0),
      ),
      rest.height,
    );
    this.scroller.paint(list.region(0, top, list.width, rest.height - top - 1), lines, page.region(0, page.height - 1));
  }

  private rankLines(): Line[] {
    const { standing, stars } = this.verdict;
    const asides = [
      stars?.next && `The next star was at ${stars.next}.`,
      // The title row already says that a game is the daily.
      this.session.header.daily && stars ? undefined : standing?.apart,
    ].flatMap((aside): Line[] => (aside ? [[[aside, 'muted']]] : []));
    const lines: Line[] = [...(standing ? [[this.rankSpan]] : []), ...asides];
    return lines.length > 0 ? [...lines, ''] : [];
  }

  private factLines(): Line[] {
    const labelWidth = Math.max(...this.facts.map(([label]) => widthOf(label))) + 2;
    return this.facts.map(([label, value]) => [
      [pad(label, labelWidth), 'muted'],
      [value, 'strong'],
    ]);
  }

  private paintScore(canvas: Canvas, scoreRows: number, sizes: Sizes): void {
    const { stars, standing, contest } = this.verdict;
    const colors = standing?.isTriumph || contest?.won ? CHEERFUL : CHEERFUL.slice(0, 1);
    paintMarquee(canvas.region(0, 0, canvas.width, scoreRows), this.facts[0][1], colors);
    if (stars) {
      const earned = stars.earned * slowing(this.reveal?.progress() ?? 1);
      paintStars(canvas.region(0, scoreRows + 1, canvas.width, sizes.starRows), earned, MOST_STARS);
    }
    const lines = this.factLines();
    const block = canvas.middle(Math.max(...lines.map(widthOf)), canvas.height);
    lines.forEach((line, y) => block.text(0, canvas.height - lines.length + y, line));
  }

  /** The score beside the rival's, or among the player's own. */
  private paintChart(canvas: Canvas): void {
    const { rank, playthrough } = this.session;
    if (this.verdict.paintChart) return this.verdict.paintChart(canvas);
    const lines = this.rankLines().flatMap((line) => wrap(line, canvas.width));
    lines.forEach((line, y) => canvas.text(0, y, line));
    const [chart, scores] = [canvas.region(0, lines.length), rank?.recent ?? []];
    if (chart.height < 3) return;
    if (scores.length >= GAMES_FOR_SPREAD) paintSpread(chart, scores, playthrough.score);
    else paintColumns(chart, scores, scores.lastIndexOf(playthrough.score), 'this game');
  }

  private badgeLines(): Line[] {
    const lines = (this.verdict.medals ?? []).map((medal): Line => [
      medalSpan(medal.metal),
      [` New badge: ${medal.title}, `, 'strong'],
      metalSpan(medal.metal),
      [`. ${medal.reason}`, 'muted'],
    ]);
    return lines.length > 0 && this.ending.details?.length ? [...lines, ''] : lines;
  }

  private paintMedals(canvas: Canvas, sizes: Sizes): void {
    const { medals = [] } = this.verdict;
    const width = Math.min(47 + sizes.medal.width, Math.floor(canvas.width / medals.length));
    const row = canvas.middle(width * medals.length, canvas.height);
    medals.forEach((medal, index) => {
      const card = row.region(index * width, 0, width - 1);
      paintMedal(card.region(0, 0, sizes.medal.width - 2), medal.metal);
      const title: Line = [['New badge: ', 'muted'], [medal.title, 'strong'], ', ', metalSpan(medal.metal)];
      const room = card.width - sizes.medal.width;
      const lines = [widthOf(title) <= room ? title : title.slice(1), ...wrap(medal.reason, room)];
      lines.forEach((line, y) => card.text(sizes.medal.width, y + (Math.max(0, card.height - 3) >> 1), line));
    });
  }
}
