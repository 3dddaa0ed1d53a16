/** One game of a match on the full screen, played or watched, with the standings beside it. */
import type Command from '../../../../class/command';
import type { Canvas } from '../../../../class/drawing/canvas';
import { truncate, type Line } from '../../../../class/drawing/text';
import type { Playthrough } from '../../../../class/playthrough';
import type { MatchCopy } from '../../../../class/room/match-copy';
import type { Standing } from '../../../../class/room/messages';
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

  paint(window: Canvas, news?: Line): void {
    const { visit, match, stage } = this;
    const { kind, mode } = match.info;
    const isNarrow = stage.game.rooms?.narrowModes?.includes(mode);
    const hasColumn = kind !== 'turns' && window.width >= (isNarrow ? COLUMN.besideNarrowFrom : COLUMN.fromWindowWidth);
    // Beside a narrow scene the column is within the page, whose title row and key bar need the whole width.
    const isBeside = hasColumn && !isNarrow;
    const page = window.region(0, 0, window.width - (isBeside ? COLUMN.width : 0));
    const row = this.titleRow();
    paintPage(
      visit.player,
      page,
      { ...row, aim: news ?? row.aim },
      {
        fullHeightWidth: (...room) => stage.scene.fullHeightWidth?.(...room),
        paint: (body, sidebar) => {
          const taken = hasColumn && isNarrow ? COLUMN.width : 0;
          const rest = sidebar && !hasColumn && kind !== 'turns' ? this.paintInSidebar(sidebar) : sidebar;
          stage.scene.paint(body.region(0, 0, body.width - taken), rest);
          const { spare } = stage.scene;
          if (!hasColumn && rest === sidebar && kind !== 'turns' && spare && spare.height >= FEWEST_ROWS)
            paintStandings(spare.region(0, 0, spare.width - 2), visit.client, match);
          if (taken > 0) this.paintColumn(body.region(body.width - taken + 1, 1, taken - 1, body.height - 2));
        },
      },
    );
    if (isBeside) this.paintColumn(window.region(page.width, 2, COLUMN.width - 1, window.height - 4));
  }

  /** Gives what is left for the scene. */
  private paintInSidebar(sidebar: Canvas): Canvas {
    const spare = sidebar.height - SIDEBAR_ROWS;
    const rows = Math.min(this.match.seats.length, spare);
    if (rows < FEWEST_ROWS) return sidebar;
    paintStandings(sidebar.region(0, 0, sidebar.width - 1, rows), this.visit.client, this.match);
    return sidebar.region(0, Math.min(rows + 1, spare));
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
