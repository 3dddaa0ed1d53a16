/** One game of a match on the full screen, played or watched, with the standings beside it. */
import type Command from '../../../../class/command';
import type { Canvas } from '../../../../class/drawing/canvas';
import { truncate, type Line } from '../../../../class/drawing/text';
import type { Playthrough } from '../../../../class/playthrough';
import type { MatchCopy } from '../../../../class/room/match-copy';
import type { Standing } from '../../../../class/room/messages';
import type { Scene } from '../../../contract/scene';
import { SceneStage } from '../../../frontends/screen/stage';
import { Memory } from '../../../store/memory';
import { formatClock, formatNumber, ordinal } from '../../../text/format';
import { paintPage, type TitleRow } from '../../../ui/page';
import { byRank } from '../sentences';
import type { Visit } from '../visit';
import { paintStandings } from './standings';

const COLUMN = { width: 24, fromWindowWidth: 104, besideNarrowFrom: 80 };
/** What a scene keeps of its sidebar. The standings have the rest. */
const SIDEBAR_ROWS = 13;
const FEWEST_ROWS = 2;

export class Table {
  readonly stage: SceneStage;
  readonly game: Playthrough;

  /** `onChange` is called after every move, frame and timer. */
  constructor(
    private readonly visit: Visit,
    private readonly match: MatchCopy,
    onChange: () => void,
  ) {
    const { player } = visit;
    const loaded = visit.loaded((this.game = match.shown.game));
    const mover = {
      memory: new Memory(player.store, loaded.game.name, false),
      // In a match, a setting must not give one player help that another lacks.
      nudges: false,
      play: (move: string, at: number) => visit.play(move, at),
      switchTo: () => undefined,
    };
    const sharedTime = match.info.kind === 'rounds' ? () => match.elapsed(player.clock.now()) : undefined;
    this.stage = new SceneStage(player, loaded, onChange, this.game === match.own ? mover : undefined, sharedTime);
  }

  /** Nothing pauses a match, so it runs even behind a dialog. */
  start(): void {
    const { stage, game } = this;
    stage.setActive(true);
    if (game.log.length === 0) stage.show(game.opening);
    else if (stage.game.recap && stage.canPlay) stage.show(this.visit.recap());
  }

  /** The scene's keys, without those that are named after a move that the match does not allow. */
  commands(): Command[] {
    const { stage, visit } = this;
    const all = stage.canPlay ? Object.values(stage.screen.commands) : [];
    return all.filter(({ description }) => !visit.barredVerbs.includes(description));
  }

  /** A racer's own clock. */
  followClock(): void {
    const { stage, game } = this;
    const { timeline } = stage;
    if (this.match.info.kind !== 'race' || !stage.canPlay || game.deadline === undefined || timeline.busy)
      return timeline.cancel('clock');
    const left = game.deadline - timeline.gameTime;
    if (left <= 0 && this.match.elapsed(stage.now()) >= game.deadline) stage.play('wait');
    else timeline.after('clock', left > 0 ? left % 1000 || 1000 : 10, () => undefined);
  }

  titleRow(): TitleRow {
    const { match, stage, game } = this;
    const { endsAt, own, info, shown, seats } = match;
    const clock = endsAt !== undefined && `${formatClock(endsAt - stage.now())} left`;
    const watching = game !== own && (info.kind === 'race' ? `watching ${seats[shown.log].name}` : 'watching');
    const row = stage.titleRow;
    // A dropped line leaves the last frame on a guest's screen, so their seat's number is in every one.
    const { seatNumber } = this.visit.identity;
    const parts = [clock, watching, row.subtitle, seatNumber && `seat ${seatNumber}`];
    const figures = watching && info.kind === 'rounds' ? '' : row.figures;
    return { ...row, figures, subtitle: parts.filter(Boolean).join(' · '), aim: this.place() };
  }

  /** The standings get a column where the window has room for one, and otherwise what the scene can spare. */
  paint(window: Canvas, news?: Line): void {
    const { scene } = this.stage;
    const row = this.titleRow();
    const paintIn = (page: Canvas, paint: Scene['paint']): void => {
      const body = { paint, fullHeightWidth: scene.fullHeightWidth?.bind(scene) };
      paintPage(this.visit.player, page, { ...row, aim: news ?? row.aim }, body);
    };
    // A duel's scene shows both scores itself.
    if (this.match.info.kind === 'turns') return paintIn(window, (...parts) => scene.paint(...parts));
    if (window.width < (scene.isNarrow ? COLUMN.besideNarrowFrom : COLUMN.fromWindowWidth))
      return paintIn(window, (...parts) => this.paintWithinScene(...parts));
    // The title row and the key bar of a narrow window need its whole width, so the column goes between them.
    if (scene.isNarrow)
      return paintIn(window, (body, sidebar) => {
        const left = body.width - COLUMN.width;
        scene.paint(body.region(0, 0, left), sidebar);
        this.paintColumn(body.region(left + 1, 1, COLUMN.width - 1, body.height - 2));
      });
    const left = window.width - COLUMN.width;
    paintIn(window.region(0, 0, left), (...parts) => scene.paint(...parts));
    this.paintColumn(window.region(left, 2, COLUMN.width - 1, window.height - 4));
  }

  /** At the top of a sidebar, or else in the cells that the scene leaves empty. */
  private paintWithinScene(body: Canvas, sidebar?: Canvas): void {
    const { match, stage, visit } = this;
    const free = (sidebar?.height ?? 0) - SIDEBAR_ROWS;
    const rows = Math.min(match.seats.length, free);
    if (sidebar && rows >= FEWEST_ROWS) {
      paintStandings(sidebar.region(0, 0, sidebar.width - 1, rows), visit.client, match);
      return stage.scene.paint(body, sidebar.region(0, Math.min(rows + 1, free)));
    }
    stage.scene.paint(body, sidebar);
    const { spare } = stage.scene;
    if (spare && spare.height >= FEWEST_ROWS) paintStandings(spare.region(0, 0, spare.width - 2), visit.client, match);
  }

  private paintColumn(column: Canvas): void {
    const { match, stage, rival } = this;
    const board = (rival && stage.game.rooms?.miniature?.(match.viewOf(rival.seat), column.ascii)) ?? [];
    const top = Math.min(match.seats.length, column.height - (board.length > 0 ? board.length + 2 : 0));
    paintStandings(column.region(0, 0, column.width, top), this.visit.client, match);
    if (!rival || board.length === 0) return;
    column.text(3, top + 1, truncate(rival.name, column.width - 3), 'muted');
    board.forEach((line, y) => column.text(3, top + 2 + y, line));
  }

  /** The racer just ahead of the player, or else the one just behind. */
  private get rival(): (Standing & { seat: number }) | undefined {
    const { seat: own, info } = this.match;
    if (own === null || info.kind === 'turns') return undefined;
    const standings = this.match.standings().map((standing, seat) => ({ ...standing, seat }));
    const others = byRank(standings.toSpliced(own, 1));
    return others.findLast(({ score }) => score > standings[own].score) ?? others[0];
  }

  /** The player's place, and the gap to their rival. */
  private place(): Line | undefined {
    const { rival, match } = this;
    if (!rival || match.seat === null) return undefined;
    const { score, rank } = match.standings()[match.seat];
    const gap =
      rival.score === score
        ? 'tied with'
        : `${formatNumber(Math.abs(rival.score - score))} ${rank === 1 ? 'ahead of' : 'behind'}`;
    return [
      [ordinal(rank), rank === 1 ? 'good' : 'accent'],
      [` ${gap} ${truncate(rival.name, 10)}`, 'muted'],
    ];
  }
}
