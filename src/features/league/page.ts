/** The week's table on the full screen, with one player's day under it. */
import type Command from '../../../class/command';
import type { Canvas } from '../../../class/drawing/canvas';
import { pad, truncate, wrap, type Line } from '../../../class/drawing/text';
import type { Input } from '../../../class/terminal/input';
import type { Game } from '../../contract/game';
import { playOnScreen } from '../../frontends/screen/game-layer';
import type { Arcade } from '../../session/arcade';
import { addDays } from '../../text/days';
import { countOf } from '../../text/format';
import { MOST_STARS, starSpans } from '../../ui/awards';
import { openChoices } from '../../ui/choices';
import { openText } from '../../ui/dialog';
import { openHelp } from '../../ui/help';
import { bind } from '../../ui/key-bar';
import { List } from '../../ui/list';
import { paintPage, type PageLayer, type TitleRow } from '../../ui/page';
import { openReport } from '../../ui/report-page';
import { openDay } from '../daily/calendar';
import { daySummary } from '../daily/day-summary';
import { copyResult } from '../daily/result-page';
import { openRace } from '../races/rivals';
import { showReplay } from '../replay/screen';
import { setRemoved } from './files';
import { League, YOU } from './league';
import { headingLine, rivalLines, rowLine } from './lines';
import {
  pastWinnerSentences,
  HOW_TO_BEGIN,
  lastWinnerSentences,
  leadSentence,
  TIE_BREAK,
  waitingSentence,
} from './sentences';
import type { Row, Table } from './table';
import { intakeSentences, takeIn } from './take-in';

const PAGE = { widest: 90, aboveList: 4, gameTitle: 24 };
const HELP = [
  HOW_TO_BEGIN,
  `A week runs from Monday to Sunday, and the most stars win it. ${TIE_BREAK} A ★ marks who won a day.`,
  "Enter on a friend's day lets you watch or race a game that you have played yourself.",
];

class LeaguePage implements PageLayer {
  private league!: League;
  private table!: Table;
  private headline = '';
  /** What the last paste brought, until a key is pressed. */
  private news?: string;
  private readonly list = new List(() => this.table.rows.length);

  constructor(
    private readonly arcade: Arcade,
    private date: string,
  ) {
    this.onResume();
  }

  onResume(): void {
    this.league = new League(this.arcade);
    this.showWeek();
  }

  intercept(input: Input): boolean {
    if (input.kind === 'key') this.news = undefined;
    if (input.kind !== 'paste') return false;
    this.arcade.player.attempt(() => this.take(input.text));
    return true;
  }

  onWheel(step: number): void {
    this.list.move(step);
  }

  /** Takes in a text's codes, and turns to the latest day that they added. */
  take(text: string): void {
    const { player } = this.arcade;
    const intake = takeIn(this.arcade, text);
    const { added, notes, faults } = intake;
    const latest =
      added
        .map(({ date }) => date)
        .sort()
        .at(-1) ?? this.date;
    this.date = latest > this.league.today ? this.league.today : latest;
    this.onResume();
    const sentences = intakeSentences(intake);
    if (notes.length + faults.length > 0)
      openText(player, 'Pasted', [...sentences, ...faults.map((fault): Line => [[fault, 'bad']])]);
    else this.news = sentences[0] ?? 'There is no code in that.';
  }

  commands(): Command[] {
    const { arcade, league, row, date } = this;
    const { player } = arcade;
    const isOwn = row.id === YOU;
    const open = (): void => player.attempt(() => (isOwn ? openDay(arcade, date) : this.chooseGame()));
    return [
      ...this.list.commands,
      ...bind('left', 'move', () => this.turn(-1)),
      ...bind('right', 'move', () => this.turn(1)),
      ...(isOwn || row.days.has(date) ? bind(['return', 'space'], isOwn ? 'your day' : 'watch or race', open) : []),
      ...bind('c', 'copy mine', () => this.copyOwn()),
      ...bind('r', 'rivals', () => openReport(player, 'Rivals', (width) => rivalLines(league.rivals(), width))),
      ...bind('w', 'winners', () =>
        openReport(player, 'Winners', (width) =>
          pastWinnerSentences(league, date).flatMap((line) => wrap(line, width)),
        ),
      ),
      ...bind('[', 'week', () => this.turn(-7)),
      ...bind(']', 'week', () => this.turn(7)),
      ...(isOwn || league.removed.has(row.id) ? [] : bind('x', 'remove', () => this.askToRemove())),
      ...(league.removed.size > 0 ? bind('u', 'bring back', () => this.chooseRemoved()) : []),
      ...bind('?', 'help', () => openHelp(player, 'The league', HELP)),
      ...bind('escape', 'back', () => player.display.close(this)),
    ];
  }

  titleRow(): TitleRow {
    const figures: Line = [[countOf(this.table.rows.length, 'player'), 'muted']];
    return { title: 'League', subtitle: `the week of ${this.table.days[0]}`, figures };
  }

  paint(window: Canvas): void {
    paintPage(this.arcade.player, window, this.titleRow(), { paint: (body) => this.paintBody(body) });
  }

  private get row(): Row {
    return this.table.rows[this.list.selected] ?? this.table.rows[0];
  }

  private showWeek(): void {
    const { league } = this;
    this.table = league.table(this.date);
    this.headline = leadSentence(this.table, league.today) ?? lastWinnerSentences(league, this.table)[0] ?? '';
  }

  private turn(days: number): void {
    const { id } = this.row;
    // A friend further east may already have played tomorrow.
    const sent = this.table.rows.flatMap((row) => [...row.days.keys()]);
    const last = [this.league.today, ...sent].sort().at(-1) ?? this.date;
    this.date = [addDays(this.date, days), last].sort()[0];
    if (this.table.days.includes(this.date)) return;
    this.showWeek();
    this.list.selected = Math.max(
      0,
      this.table.rows.findIndex((row) => row.id === id),
    );
  }

  private copyOwn(): void {
    const { player } = this.arcade;
    const day = daySummary(this.arcade, this.date);
    if (day) copyResult(player, day);
    else player.notices.notify(`You have no result for ${this.date}.`);
  }

  private chooseGame(): void {
    const { arcade, league, row, date } = this;
    const { player } = arcade;
    const choicesFor = (game: Game): Parameters<typeof openChoices>[2] => [
      {
        label: `Watch ${game.title}`,
        choose: () => player.attempt(() => showReplay(player, league.gameOf(row, date, game))),
      },
      {
        label: `Race ${game.title}`,
        choose: () =>
          player.attempt(() =>
            playOnScreen(openRace(arcade, { name: row.name, rival: league.gameOf(row, date, game) })),
          ),
      },
    ];
    const played = league.games.filter(({ name }) => row.days.get(date)?.some(({ game }) => game === name));
    if (played.length > 0) openChoices(player, truncate(row.name, 20), played.flatMap(choicesFor));
  }

  private askToRemove(): void {
    const { player } = this.arcade;
    const { row } = this;
    openChoices(player, 'Remove a friend', [
      { label: `Keep ${row.name}`, choose: () => undefined },
      { label: 'Remove them from this week on', choose: () => setRemoved(player, row, true) && this.onResume() },
    ]);
  }

  private chooseRemoved(): void {
    const { player } = this.arcade;
    const choices = [...this.league.removed.values()].map((friend) => ({
      label: friend.name,
      choose: () => setRemoved(player, friend, false) && this.onResume(),
    }));
    openChoices(player, 'Bring back', choices);
  }

  private paintBody(body: Canvas): void {
    const { league, table, date, list } = this;
    const { rows } = table;
    const width = Math.min(PAGE.widest, body.width);
    const notes = wrap((rows.length > 1 ? waitingSentence(league, table) : HOW_TO_BEGIN) ?? '', width - 4);
    const belowList = league.games.length + 3 + notes.length;
    const room = body.height - PAGE.aboveList - belowList;
    const pitch = room >= 2 * rows.length ? 2 : 1;
    const listRows = Math.min(room, pitch * rows.length - pitch + 1);
    const page = body.middle(width, PAGE.aboveList + listRows + belowList);
    page.centered(0, truncate(this.news ?? '', width), 'good');
    page.centered(1, truncate(this.headline, width), 'accent');
    page.text(2, PAGE.aboveList - 1, headingLine(table, width - 4, league.today, date));
    list.paint(
      page.region(0, PAGE.aboveList, width, listRows),
      (index, lineWidth) =>
        rowLine(table, rows[index], lineWidth, league.today, index === list.selected ? date : undefined),
      undefined,
      pitch,
    );
    this.paintDay(page.region(0, PAGE.aboveList + listRows + 1, width - 1, league.games.length + 2));
    notes.forEach((line, y) => page.text(2, page.height - notes.length + y, line, 'muted'));
  }

  private paintDay(card: Canvas): void {
    const { row, date } = this;
    const inside = card.frame();
    card.text(2, 0, [
      [` ${row.name} `, 'strong'],
      [`${date} `, 'muted'],
    ]);
    this.league.games.forEach((game, y) => {
      const play = row.days.get(date)?.find((played) => played.game === game.name);
      const plan = game.daily?.on(date);
      const x = inside.text(1, y, pad(`${game.title} ${plan?.mode}`, PAGE.gameTitle));
      if (!play) return void inside.text(x, y, 'not played', 'muted');
      const helped = play.assisted ? ', assisted' : '';
      inside.text(x, y, [...starSpans(play.stars, MOST_STARS), `  ${countOf(play.score, 'point')}`, [helped, 'muted']]);
    });
  }
}

/** `pasted` is text whose codes are to be taken in. */
export function openLeague(arcade: Arcade, pasted?: string): void {
  const page = new LeaguePage(arcade, arcade.player.store.today);
  arcade.player.display.open(page);
  if (pasted !== undefined) page.take(pasted);
}
