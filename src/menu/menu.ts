/** The front door: the games with their pictures, what is waiting, and the way to everything else. */
import type Command from '../../class/command';
import { display } from '../../class/display/display';
import type { Layer } from '../../class/display/layer';
import type { Canvas } from '../../class/drawing/canvas';
import { pad, textOf, truncate, widthOf, wrap, type Line } from '../../class/drawing/text';
import type { Color } from '../../class/drawing/themes';
import type { Input } from '../../class/terminal/input';
import type { Game } from '../contract/game';
import { usesSampleData } from '../session/setup';
import { localDate, msUntilTomorrow, streaks } from '../store/dates';
import { Summary } from '../store/summary';
import { attempt } from '../ui/full-page';
import { openHelp } from '../ui/help';
import { bind } from '../ui/key-bar';
import { paintMarquee } from '../ui/big-text';
import { paintPage } from '../ui/page';
import type { Arcade, Item } from './item';
import { pages, toolRow, waitingRows } from './items';
import { paintCover } from './cover';

const BANNER_COLORS: readonly Color[] = ['wrong', 'blast', 'yellow-on', 'right', 'cursor', 'held'];
const CARD = { leastRows: 9, mostRows: 17, widest: 36, captioned: { rows: 11, width: 22 } };
const LIST_WIDTH = 72;
const LABEL_WIDTH = 9;
const HELP = [
  'Move with the arrows and press Enter. The key beside anything opens it at once, and so does a click.',
  "Paste a friend's challenge code here to race it.",
  'Every move is saved as you make it, so you can quit at any time and continue later.',
];

class Menu implements Layer {
  /** The games, then each thing that is waiting, then the tools. */
  private rows: Item[][] = [];
  private streak: Line = '';
  private today = '';
  private selectedKey?: string;
  private midnight?: NodeJS.Timeout;

  constructor(private readonly arcade: Arcade) {}

  /** Whatever was in front may have changed what is waiting. */
  onResume(): void {
    const { arcade } = this;
    const summary = new Summary();
    const games = arcade.games.map((game, index) => ({
      key: `${index + 1}`,
      label: game.title,
      open: () => pages().openModes(arcade, game),
    }));
    this.rows = [games, ...waitingRows(arcade, summary), toolRow(arcade)];
    this.selectedKey ??= this.rows[1][0].key === 'c' ? 'c' : '1';
    this.today = localDate();
    const { current, spare } = streaks(summary.streakDates, this.today);
    this.streak =
      current > 0
        ? [
            [`★ ${current}-day streak`, 'fire'],
            [spare > 0 ? ` +${spare} spare` : '', 'muted'],
          ]
        : '';
    clearTimeout(this.midnight);
    this.midnight = setTimeout(() => {
      this.onResume();
      display.paintSoon();
    }, msUntilTomorrow()).unref();
  }

  onPause(): void {
    clearTimeout(this.midnight);
  }

  intercept(input: Input): boolean {
    // A timer does not count the hours in which the machine slept.
    if (this.today !== localDate()) this.onResume();
    if (input.kind === 'paste') attempt(() => pages().racePasted(this.arcade, input.text));
    return false;
  }

  onWheel(step: number): void {
    this.moveRow(step);
  }

  commands(): Command[] {
    return [
      ...bind('up', 'move', () => this.moveRow(-1)),
      ...bind('down', 'move', () => this.moveRow(1)),
      ...bind('left', 'move', () => this.moveAlong(-1)),
      ...bind('right', 'move', () => this.moveAlong(1)),
      ...bind(['return', 'space'], 'choose', () => this.open(this.selected)),
      ...this.rows.flat().flatMap((item) => bind(item.key, '', () => this.open(item))),
      ...bind('?', 'help', () => openHelp('The menu', HELP)),
    ];
  }

  paint(window: Canvas): void {
    const subtitle = usesSampleData() ? 'sample data: nothing is stored' : 'five good minutes';
    paintPage(window, { title: 'Arcade', subtitle, figures: this.streak }, { paint: (body) => this.paintBody(body) });
  }

  private paintBody(body: Canvas): void {
    const [games, ...others] = this.rows;
    const listRows = others.length + 2;
    const spare = body.height - listRows - CARD.leastRows - 1;
    const bannerRows = spare >= 14 ? 7 : spare >= 5 ? 4 : 0;
    const cardRows = Math.min(CARD.mostRows, CARD.leastRows + spare - bannerRows - 1);
    const page = body.middle(Math.min(body.width, CARD.widest * games.length), bannerRows + cardRows + listRows);
    if (bannerRows) paintMarquee(page.region(0, 0, page.width, bannerRows - 1), 'ARCADE', BANNER_COLORS);
    const width = Math.floor((page.width + 1) / games.length);
    const cards = page.middle(width * games.length - 1, page.height);
    games.forEach((item, index) =>
      this.paintCard(cards.region(index * width, bannerRows, width - 1, cardRows), item, this.arcade.games[index]),
    );
    const list = page.middle(Math.min(LIST_WIDTH, page.width), page.height).region(0, bannerRows + cardRows + 1);
    others.slice(0, -1).forEach((row, y) => this.paintWaiting(list.region(0, y, list.width, 1), row));
    this.paintTools(list.region(0, others.length, list.width, 1), others[others.length - 1]);
  }

  private get selected(): Item {
    return this.rows.flat().find(({ key }) => key === this.selectedKey) ?? this.rows[0][0];
  }

  private moveRow(step: number): void {
    const { rows, selected } = this;
    this.selectedKey =
      rows[(rows.findIndex((row) => row.includes(selected)) + step + rows.length) % rows.length][0].key;
  }

  private moveAlong(step: number): void {
    const { selected } = this;
    const row = this.rows.find((items) => items.includes(selected)) ?? [selected];
    this.selectedKey = row[(row.indexOf(selected) + step + row.length) % row.length].key;
  }

  private open(item: Item): void {
    this.selectedKey = item.key;
    attempt(() => item.open());
    if (display.front === this) this.onResume();
  }

  /** Returns the column after it. */
  private paintButton(canvas: Canvas, x: number, item: Item, label = item.label): number {
    const line: Line = [' ', [item.key, 'accent'], ' ', [label, 'strong'], ' '];
    const isSelected = item === this.selected;
    const end = isSelected ? canvas.text(x, 0, `▸${textOf(line).slice(1)}`, 'selected') : canvas.text(x, 0, line);
    canvas.region(x, 0, end - x, 1).onClick(() => this.open(item));
    return end;
  }

  private paintCard(card: Canvas, item: Item, game: Game): void {
    const inside = card.frame(item === this.selected ? 'accent' : 'line');
    const caption =
      card.height >= CARD.captioned.rows && inside.width >= CARD.captioned.width
        ? wrap(game.summary, inside.width - 1).slice(0, 3)
        : [];
    const captionRows = caption.length > 0 ? (inside.width < 28 ? 3 : 2) : 0;
    const margin = captionRows > 0 ? 1 : 0;
    paintCover(inside.region(margin, 0, inside.width - 2 * margin, inside.height - captionRows), game);
    caption.forEach((line, y) => inside.centered(inside.height - captionRows + y, textOf(line).trim(), 'muted'));
    card.onClick(() => this.open(item));
    this.paintButton(card, (card.width - widthOf(item.label) - 4) >> 1, item);
  }

  private paintWaiting(row: Canvas, [item, aside]: readonly Item[]): void {
    row.onClick(() => this.open(item));
    const x = this.paintButton(row, 0, item, pad(item.label, LABEL_WIDTH - 1)) + 1;
    const right = aside ? row.width - widthOf(aside.label) - 4 : row.width;
    const { about = '' } = item;
    row.text(x, 0, widthOf(about) > right - x ? truncate(textOf(about), right - x) : about);
    if (aside) this.paintButton(row, right, aside);
  }

  private paintTools(row: Canvas, items: readonly Item[]): void {
    const gap = (row.width - items.reduce((sum, { label }) => sum + widthOf(label) + 4, 0)) / (items.length - 1);
    items.reduce(
      (x, item, index) => this.paintButton(row, x + Math.floor(index * gap), item) - Math.floor(index * gap),
      0,
    );
  }
}

export function openMenu(arcade: Arcade): void {
  display.open(new Menu(arcade));
}
