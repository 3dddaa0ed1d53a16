/** The front door: the games with their pictures, what is waiting, and the way to everything else. */
import type Command from '../../class/command';
import type { Canvas } from '../../class/drawing/canvas';
import { pad, spansOf, textOf, truncate, widthOf, wrap, type Line } from '../../class/drawing/text';
import type { Color } from '../../class/drawing/themes';
import type { Input } from '../../class/terminal/input';
import type { Game } from '../contract/game';
import type { Arcade } from '../session/arcade';
import type { MenuItem, MenuPart } from '../session/feature';
import { msUntilTomorrow } from '../store/dates';
import { Summary } from '../store/summary';
import { paintMarquee } from '../ui/big-text';
import { openHelp } from '../ui/help';
import { bind } from '../ui/key-bar';
import { paintPage, type PageLayer, type TitleRow } from '../ui/page';
import { paintCover } from './cover';
import { toolRow, waitingRows } from './items';
import { openModes } from './modes-page';

const BANNER_COLORS: readonly Color[] = ['wrong', 'blast', 'yellow-on', 'right', 'cursor', 'held'];
const CARD = { leastRows: 9, mostRows: 26, narrowest: 18, roomy: 24, widest: 56, captioned: { rows: 11, width: 22 } };
/** The banner's rows, by how many the window has over the least that the rest needs. */
const BANNERS = [
  { spare: 28, rows: 10 },
  { spare: 14, rows: 7 },
  { spare: 5, rows: 4 },
];
/** With as many to spare, the list has a blank row between its items. */
const AIRY_SPARE = 22;
const LIST_WIDTH = 72;
const LABEL_WIDTH = 9;
const HELP = [
  'Move with the arrows and press Enter. The key beside anything opens it at once, and so does a click.',
  'Every move is saved as you make it, so you can quit at any time and continue later.',
];
const GAME_KEYS = '1234567890';

class Menu implements PageLayer {
  /** The games, then each thing that is waiting, then the tools. */
  private rows: MenuItem[][] = [];
  private figures: Line = '';
  private today = '';
  private selectedKey?: string;
  /** The first of the games whose cards are in sight. */
  private firstCard = 0;
  private cancelMidnight?: () => void;

  constructor(private readonly arcade: Arcade) {}

  /** Whatever was in front may have changed what is waiting. */
  onResume(): void {
    const { arcade } = this;
    const { store, clock, display } = arcade.player;
    const summary = new Summary(store);
    const games = arcade.games.map((game, index) => ({
      // A game past the tenth has no key of its own.
      key: GAME_KEYS[index] ?? game.name.padEnd(2),
      label: game.title,
      open: () => openModes(arcade, game),
    }));
    this.rows = [games, ...waitingRows(arcade, summary), toolRow(arcade)];
    this.selectedKey ??= this.rows.flat().find(({ isWaiting }) => isWaiting)?.key;
    this.today = store.today;
    this.figures = this.parts.flatMap((part) => spansOf(part.figures?.(arcade, summary) ?? ''));
    this.cancelMidnight?.();
    const atMidnight = (): void => {
      this.onResume();
      display.paintSoon();
    };
    this.cancelMidnight = clock.schedule(msUntilTomorrow(clock.date()), atMidnight, true);
  }

  onPause(): void {
    this.cancelMidnight?.();
  }

  intercept(input: Input): boolean {
    const { arcade } = this;
    const { player } = arcade;
    // A timer does not count the hours in which the machine slept.
    if (this.today !== player.store.today) this.onResume();
    if (input.kind === 'paste')
      player.attempt(
        () =>
          this.parts.some((part) => part.onPaste?.(arcade, input.text)) ||
          player.notices.notify('That is not a code that the arcade knows.'),
      );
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
      ...this.rows
        .flat()
        .filter(({ key }) => key.length === 1)
        .flatMap((item) => bind(item.key, '', () => this.open(item))),
      ...bind('?', 'help', () =>
        openHelp(this.arcade.player, 'The menu', [...HELP, ...this.parts.flatMap(({ help }) => help ?? [])]),
      ),
    ];
  }

  titleRow(): TitleRow {
    const subtitle = this.arcade.player.usesSampleData ? 'sample data: nothing is stored' : 'five good minutes';
    return { title: 'Arcade', subtitle, figures: this.figures };
  }

  paint(window: Canvas): void {
    paintPage(this.arcade.player, window, this.titleRow(), { paint: (body) => this.paintBody(body) });
  }

  private paintBody(body: Canvas): void {
    const [games, ...others] = this.rows;
    const spare = body.height - others.length - CARD.leastRows - 3;
    const pitch = spare >= AIRY_SPARE ? 2 : 1;
    const toolsRow = pitch * (others.length - 1) + 1;
    const listRows = toolsRow + 2;
    const bannerRows = BANNERS.find((banner) => spare >= banner.spare)?.rows ?? 0;
    const width = Math.min(body.width, CARD.widest * games.length);
    // A cell is twice as tall as it is wide, and a card looks best about square.
    const squareRows = Math.max(CARD.leastRows, Math.ceil(width / Math.min(3, games.length) / 2));
    const cardRows = Math.min(CARD.mostRows, squareRows, body.height - listRows - bannerRows - 1);
    const page = body.middle(width, bannerRows + cardRows + listRows + pitch - 1);
    if (bannerRows) paintMarquee(page.region(0, 0, page.width, bannerRows - 1), 'ARCADE', BANNER_COLORS);
    this.paintCards(page.region(0, bannerRows, page.width, cardRows + 1), games);
    const list = page.middle(Math.min(LIST_WIDTH, page.width), page.height).region(0, bannerRows + cardRows + pitch);
    others.slice(0, -1).forEach((row, y) => this.paintWaiting(list.region(0, y * pitch, list.width, 1), row));
    this.paintTools(list.region(0, toolsRow, list.width, 1), others[others.length - 1]);
  }

  /** With more games than there is room for, the cards follow the selection, and a row under them tells of the rest. */
  private paintCards(canvas: Canvas, games: readonly MenuItem[]): void {
    const fitsAll = games.length * Math.max(CARD.narrowest, canvas.height) <= canvas.width + 1;
    const count = fitsAll
      ? games.length
      : Math.max(3, Math.floor((canvas.width + 1) / Math.max(CARD.roomy, canvas.height * 1.5)));
    const at = games.indexOf(this.selected);
    if (at >= 0) this.firstCard = Math.max(at - count + 1, Math.min(this.firstCard, at));
    const first = Math.min(this.firstCard, games.length - count);
    const width = Math.floor((canvas.width + 1) / count);
    const cards = canvas.middle(width * count - 1, canvas.height);
    const bottom = cards.height - 1;
    for (let index = first; index < first + count; index++)
      this.paintCard(
        cards.region((index - first) * width, 0, width - 1, bottom),
        games[index],
        this.arcade.games[index],
      );
    const half = cards.width >> 1;
    const names = (items: readonly MenuItem[]): string =>
      truncate(items.map(({ label }) => label).join(', '), half - 4);
    const [before, after] = [games.slice(0, first), games.slice(first + count)];
    if (before.length > 0) {
      cards.text(1, bottom, [
        ['◂ ', 'accent'],
        [names(before), 'muted'],
      ]);
      cards.region(0, bottom, half).onClick(() => (this.selectedKey = games[first - 1].key));
    }
    if (after.length > 0) {
      cards.rightAligned(bottom, [
        [names(after), 'muted'],
        [' ▸ ', 'accent'],
      ]);
      cards.region(half, bottom).onClick(() => (this.selectedKey = after[0].key));
    }
  }

  private get parts(): MenuPart[] {
    return this.arcade.features.flatMap(({ menu }) => menu ?? []);
  }

  private get selected(): MenuItem {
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

  private open(item: MenuItem): void {
    this.selectedKey = item.key;
    this.arcade.player.attempt(() => item.open());
    if (this.arcade.player.display.front === this) this.onResume();
  }

  /** Returns the column after it. */
  private paintButton(canvas: Canvas, x: number, item: MenuItem, label = item.label): number {
    const line: Line = [' ', [item.key.length === 1 ? `${item.key} ` : '', 'accent'], [label, 'strong'], ' '];
    const isSelected = item === this.selected;
    const end = isSelected ? canvas.text(x, 0, `▸${textOf(line).slice(1)}`, 'selected') : canvas.text(x, 0, line);
    canvas.region(x, 0, end - x, 1).onClick(() => this.open(item));
    return end;
  }

  private paintCard(card: Canvas, item: MenuItem, game: Game): void {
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
    const label = truncate(item.label, card.width - 6);
    this.paintButton(card, (card.width - widthOf(label) - 4) >> 1, item, label);
  }

  private paintWaiting(row: Canvas, [item, aside]: readonly MenuItem[]): void {
    row.onClick(() => this.open(item));
    const x = this.paintButton(row, 0, item, pad(item.label, LABEL_WIDTH - 1)) + 1;
    const right = aside ? row.width - widthOf(aside.label) - 4 : row.width;
    const { about = '' } = item;
    row.text(x, 0, widthOf(about) > right - x ? truncate(textOf(about), right - x) : about);
    if (aside) this.paintButton(row, right, aside);
  }

  private paintTools(row: Canvas, items: readonly MenuItem[]): void {
    const gap = (row.width - items.reduce((sum, { label }) => sum + widthOf(label) + 4, 0)) / (items.length - 1);
    items.reduce(
      (x, item, index) => this.paintButton(row, x + Math.floor(index * gap), item) - Math.floor(index * gap),
      0,
    );
  }
}

export function openMenu(arcade: Arcade): void {
  arcade.player.display.open(new Menu(arcade));
}
