/** How a game ended: a page of its own, or the scene as it was left with a banner under it. */
import type { Canvas } from '../../../class/drawing/canvas';
import { pad, truncate, widthOf, wrap, type Line, type Span } from '../../../class/drawing/text';
import { slowing } from '../../animation/easing';
import type { Animation } from '../../animation/timeline';
import { chime, FANFARE } from '../../audio/chimes';
import type { Ending, Host, Scene } from '../../contract/scene';
import { featOf } from '../../session/badges/badges';
import type { Session } from '../../session/session';
import { MOST_STARS } from '../../session/stars';
import { verdictOn, type Verdict } from '../../session/verdict';
import { formatNumber } from '../../text/format';
import { medalSpan, metalSpan, paintMedal, paintStars, starSpans } from '../../ui/awards';
import { paintColumns, paintSpread } from '../../ui/charts';
import { paintMarquee } from '../../ui/marquee';
import { Scroller, wrapAll } from '../../ui/scroller';
import { paintRaceGraph } from './race-graph';

const REVEAL_MS = 900;
/** With fewer games than this, each has a column of its own. */
const GAMES_FOR_SPREAD = 12;
const PAGE = { widest: 96, gap: 4, roomy: 28 };
const MEDAL = { width: 9, rows: 3 };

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
    const { standing, badges, race, stars } = (this.verdict = verdictOn(session));
    if (ending.banner) return;
    if (stars?.earned) this.reveal = host.animate({ ms: REVEAL_MS });
    if (standing?.isTriumph || race?.won || badges.length > 0) host.sound(FANFARE);
    else if (stars?.earned)
      host.sound({ notes: chime([5, 7, 8, 10, 12].slice(0, stars.earned), REVEAL_MS / MOST_STARS) });
  }

  paint(body: Canvas, scene: Scene): void {
    if (!this.showsScene) return this.paintPage(body);
    const banner = this.ending.banner ? this.bannerLines(body.width) : [];
    scene.paint(body.region(0, 0, body.width, body.height - banner.length));
    banner.forEach((line, index) => body.centered(body.height - banner.length + index, line));
    body.blockMouse();
  }

  private get rankSpan(): Span {
    const { rank = '', isTriumph, isBest } = this.verdict.standing ?? {};
    return isBest ? [`${isTriumph ? '★ ' : ''}${rank}`, 'accent'] : rank;
  }

  /** Three rows, so that the scene keeps its size. The last tells the best news that fits. */
  private bannerLines(width: number): Line[] {
    const { race, stars, badges, standing } = this.verdict;
    const facts = this.facts.flatMap(([label, value], index): Span[] => [
      [`${index > 0 ? '   ' : ''}${label} `, 'muted'],
      [value, 'strong'],
    ]);
    const news: Span[][] = [
      race ? [[race.headline, race.won ? 'good' : 'strong']] : [],
      stars ? starSpans(stars.earned, MOST_STARS) : [],
      ...badges.map(({ tier, title }): Span[] => [medalSpan(tier), [` New badge: ${title}`, 'strong']]),
      standing ? [this.rankSpan] : [],
      standing?.apart ? [[`(${this.session.marks.join(', ')})`, 'muted']] : [],
    ];
    const fitting = news.reduce((line, item) => {
      const longer = line.length > 0 && item.length > 0 ? [...line, '   ', ...item] : [...line, ...item];
      return line.length === 0 || widthOf(longer) <= width ? longer : line;
    });
    return [[[this.ending.headline, 'accent']], facts, fitting];
  }

  private paintPage(body: Canvas): void {
    const { race, stars, badges, standing } = this.verdict;
    const width = Math.min(body.width, PAGE.widest);
    const scoreRows = body.height >= PAGE.roomy ? 5 : 3;
    const starRows = stars ? scoreRows - 1 : 0;
    const bandRows = Math.max(scoreRows + 1 + starRows + this.facts.length, scoreRows + 5);
    const notes = wrapAll(
      [...(standing?.apart && !stars && !race ? [[[standing.apart, 'muted']] as const] : [])],
      width,
    );
    const details = wrapAll(this.ending.details ?? [], width);
    const spare = body.height - bandRows - notes.length - 4;
    const hasMedals = badges.length > 0 && badges.length <= 2 && spare >= MEDAL.rows + Math.min(5, details.length + 1);
    const lines = [...(hasMedals ? [] : wrapAll(this.badgeLines(), width)), ...details];
    const lowerRows = (hasMedals ? MEDAL.rows + 1 : 0) + lines.length;
    const page = body.middle(width, Math.min(body.height, 4 + bandRows + notes.length + lowerRows));

    page.centered(0, truncate(race?.headline ?? this.ending.headline, width), race?.won ? 'good' : 'accent');
    const leftWidth = Math.max(Math.floor(width * 0.42), ...this.factLines().map(widthOf));
    this.paintScore(page.region(0, 2, leftWidth, bandRows), scoreRows, starRows);
    this.paintComparison(page.region(leftWidth + PAGE.gap, 2, width - leftWidth - PAGE.gap, bandRows));
    notes.forEach((line, y) => page.centered(2 + bandRows + y, line));
    let top = 3 + bandRows + notes.length;
    if (hasMedals) this.paintMedals(page.region(0, top, width, MEDAL.rows));
    if (hasMedals) top += MEDAL.rows + 1;
    const list = page.middle(
      Math.min(
        width,
        lines.reduce((most, line) => Math.max(most, widthOf(line)), 0),
      ),
      page.height,
    );
    this.scroller.paint(list.region(0, top, list.width, page.height - top - 1), lines, page.region(0, page.height - 1));
  }

  private factLines(): Line[] {
    const labelWidth = Math.max(...this.facts.map(([label]) => widthOf(label))) + 2;
    return this.facts.map(([label, value]) => [
      [pad(label, labelWidth), 'muted'],
      [value, 'strong'],
    ]);
  }

  private paintScore(canvas: Canvas, scoreRows: number, starRows: number): void {
    const { stars, standing, race } = this.verdict;
    const isCheered = standing?.isTriumph || race?.won;
    paintMarquee(
      canvas.region(0, 0, canvas.width, scoreRows),
      this.facts[0][1],
      isCheered ? ['title', 'right', 'held', 'blue-on'] : ['title'],
    );
    const lines = this.factLines();
    const block = canvas.middle(Math.max(20, ...lines.map(widthOf)), canvas.height);
    if (stars) {
      const earned = stars.earned * slowing(this.reveal?.progress() ?? 1);
      paintStars(block.region(0, scoreRows + 1, block.width, starRows), earned, MOST_STARS);
    }
    lines.forEach((line, y) => block.text(0, scoreRows + 1 + starRows + y, line));
  }

  /** The score beside the rival's, or among the player's own. */
  private paintComparison(canvas: Canvas): void {
    const { race, rank, playthrough } = this.session;
    if (race) return paintRaceGraph(canvas, race, this.session);
    const { stars } = this.verdict;
    const sentences: Line[] = [
      [this.rankSpan],
      ...(stars?.next ? [[[`The next star was at ${stars.next}.`, 'muted']] as const] : []),
      ...(rank?.games === 1 && !stars ? [[['That is the score to beat.', 'muted']] as const] : []),
    ];
    const lines = sentences.flatMap((line) => wrap(line, canvas.width));
    const scores = rank?.recent ?? [];
    const top = scores.length > 1 ? 0 : 1;
    lines.forEach((line, y) => canvas.text(0, top + y, line));
    if (scores.length < 2) return;
    const chart = canvas.region(0, lines.length + 1);
    if (scores.length >= GAMES_FOR_SPREAD) paintSpread(chart, scores, playthrough.score);
    else paintColumns(chart, scores, scores.lastIndexOf(playthrough.score), 'this game');
  }

  private badgeLines(): Line[] {
    const lines = this.verdict.badges.map((badge): Line => [
      medalSpan(badge.tier),
      [` New badge: ${badge.title}, `, 'strong'],
      metalSpan(badge.tier ?? 'gold'),
      [`. ${featOf(badge)}`, 'muted'],
    ]);
    return lines.length > 0 && this.ending.details?.length ? [...lines, ''] : lines;
  }

  private paintMedals(canvas: Canvas): void {
    const { badges } = this.verdict;
    const width = Math.min(56, Math.floor(canvas.width / badges.length));
    const row = canvas.middle(width * badges.length, canvas.height);
    badges.forEach((badge, index) => {
      const card = row.region(index * width, 0, width - 1);
      paintMedal(card.region(0, 0, MEDAL.width - 2), badge.tier);
      const title: Line = [['New badge: ', 'muted'], [badge.title, 'strong'], ', ', metalSpan(badge.tier ?? 'gold')];
      const room = card.width - MEDAL.width;
      const lines = [widthOf(title) <= room ? title : title.slice(1), ...wrap(featOf(badge), room)];
      lines.forEach((line, y) => card.text(MEDAL.width, y, line));
    });
  }
}
