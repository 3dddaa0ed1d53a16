/** The front door: every row is one key away, and every mode one click. */
import type { Canvas } from '../../class/drawing/canvas';
import { display } from '../../class/display/display';
import type { Layer } from '../../class/display/layer';
import { pad, truncate, widthOf, wrap, type Line } from '../../class/drawing/text';
import type Command from '../../class/command';
import { bind } from '../ui/key-bar';
import { usesSampleData } from '../session/setup';
import { localDate, msUntilTomorrow, streaks } from '../store/dates';
import { Summary } from '../store/summary';
import { openHelp } from '../ui/help';
import { notify } from '../notices';
import { paintPage } from '../ui/page';
import { UserError } from '../user-error';
import { paintBanner } from './banner';
import type { Arcade, Item, Row } from './item';
import { menuSections } from './rows';

const WIDEST = 72;
const CARD_ROWS = 5;
const EMBLEM_WIDTH = 30;
const BANNER = { small: 3, large: 6, largeWidth: 94 };
const OPTIONS_MARK = 'options';
const HELP = [
  'Choose a row with the up and down arrows and a mode with left and right, then press Enter. The key beside a row opens it at once, and so does a click.',
  'Every move is saved as you make it, so you can quit at any time and continue later.',
];

class Menu implements Layer {
  private sections: Row[][] = [];
  private streak = 0;
  private today = '';
  private selectedKey?: string;
  private midnight?: NodeJS.Timeout;
  /** The label of the item chosen in each row. */
  private readonly chosen = new Map<string, string>();

  constructor(private readonly arcade: Arcade) {}

  /** Whatever was in front may have changed what is waiting. */
  onResume(): void {
    const summary = new Summary();
    this.sections = menuSections(this.arcade, summary);
    this.streak = streaks(summary.streakDates, localDate()).current;
    this.select(this.row);
    clearTimeout(this.midnight);
    this.today = localDate();
    this.midnight = setTimeout(() => {
      this.onResume();
      display.paintSoon();
    }, msUntilTomorrow()).unref();
  }

  onPause(): void {
    clearTimeout(this.midnight);
  }

  /** A timer does not count the hours in which the machine slept. */
  intercept(): boolean {
    if (this.today !== localDate()) this.onResume();
    return false;
  }

  onWheel(step: number): void {
    this.moveRow(step);
  }

  paint(window: Canvas): void {
    const figures: Line =
      this.streak > 0
        ? [
            ['★ ', 'accent'],
            [`${this.streak}-day`, 'strong'],
            [' streak', 'muted'],
          ]
        : '';
    const subtitle = usesSampleData() ? 'sample data: nothing is stored' : 'five good minutes';
    paintPage(window, { title: 'Arcade', subtitle, figures }, (body) => {
      const listRows = this.rows.length + this.sections.length - 1;
      const spare = body.height - listRows - CARD_ROWS - 1;
      const large = spare > BANNER.large + 2 && body.width >= BANNER.largeWidth;
      const banner = large ? BANNER.large : spare > BANNER.small ? BANNER.small : 0;
      const pitch = spare - banner > listRows + 3 ? 2 : 1;
      const listTop = banner && banner + pitch;
      const cardTop = listTop + listRows * pitch + (pitch === 1 ? 1 : 0);
      const page = body.middle(body.width, Math.min(body.height, cardTop + CARD_ROWS));
      const column = page.middle(Math.min(WIDEST, page.width), page.height);
      if (banner) paintBanner(page.region(0, 0, page.width, banner));
      this.paintList(column.region(0, listTop), pitch);
      if (column.height - cardTop > 2) this.paintCard(column.region(0, cardTop));
    });
  }

  private get rows(): Row[] {
    return this.sections.flat();
  }

  private get row(): Row {
    return this.rows.find(({ key }) => key === this.selectedKey) ?? this.rows[0];
  }

  private itemIn({ key, items }: Row): Item {
    return items.find((item, index) => `${index} ${item.label}` === this.chosen.get(key)) ?? items[0];
  }

  private select(row: Row, item = this.itemIn(row)): void {
    this.selectedKey = row.key;
    this.chosen.set(row.key, `${row.items.indexOf(item)} ${item.label}`);
  }

  private moveRow(step: number): void {
    const { rows } = this;
    this.select(rows[(rows.indexOf(this.row) + step + rows.length) % rows.length]);
  }

  private moveItem(step: number): void {
    const { row } = this;
    this.select(row, row.items[(row.items.indexOf(this.itemIn(row)) + step + row.items.length) % row.items.length]);
  }

  private open(row: Row, item = this.itemIn(row)): void {
    this.select(row, item);
    try {
      item.open();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notify(error.message);
    }
    if (display.front === this) this.onResume();
  }

  commands(): Command[] {
    const { openOptions } = this.itemIn(this.row);
    return [
      ...bind('up', 'move', () => this.moveRow(-1)),
      ...bind('down', 'move', () => this.moveRow(1)),
      ...bind('left', 'move', () => this.moveItem(-1)),
      ...bind('right', 'move', () => this.moveItem(1)),
      ...bind(['return', 'space'], 'choose', () => this.open(this.row)),
      ...(openOptions ? bind('o', 'options', openOptions) : []),
      ...this.rows.flatMap((row) => bind(row.key, '', () => this.open(row))),
      ...bind('?', 'help', () => openHelp('The menu', HELP)),
    ];
  }

  private paintList(canvas: Canvas, pitch: number): void {
    const labelWidth = Math.max(...this.rows.map(({ label }) => widthOf(label)));
    let y = 0;
    for (const section of this.sections) {
      for (const row of section) {
        this.paintRow(canvas.region(0, y, canvas.width, 1), row, labelWidth);
        y += pitch;
      }
      y += pitch;
    }
  }

  private paintRow(canvas: Canvas, row: Row, labelWidth: number): void {
    const selected = row === this.row;
    const roomy = canvas.width >= WIDEST;
    const label = `${selected ? '▸' : ' '} ${row.key} ${pad(row.label, labelWidth)} `;
    if (selected) canvas.text(0, 0, label, 'selected');
    else canvas.text(2, 0, [[row.key, 'muted'], ' ', [row.label, 'strong']]);
    canvas.region(0, 0, widthOf(label), 1).onClick(() => this.open(row));

    const strip = canvas.region(widthOf(label) + (roomy ? 2 : 0), 0);
    const current = this.itemIn(row);
    // Brackets take the place of the gaps, so that the chosen item shows without colour and nothing shifts.
    const gap = row.items.some((item) => item.label.includes(' ')) ? 3 : roomy ? 2 : 1;
    const room = (item: Item): number => widthOf(item.label) + gap;
    const reach = row.items.slice(0, row.items.indexOf(current) + 1).reduce((sum, item) => sum + room(item), 1);
    let x = Math.min(0, strip.width - reach);
    for (const item of row.items) {
      const marked = selected && item === current && row.items.length > 1;
      if (marked) strip.text(x, 0, `[${item.label}]`, 'accent');
      else if (x >= 0 && x + widthOf(item.label) < strip.width)
        strip.text(x + 1, 0, item.label, selected ? 'text' : 'muted');
      else strip.text(x + 1, 0, '…', 'muted');
      strip.region(x + 1, 0, widthOf(item.label), 1).onClick(() => this.open(row, item));
      x += room(item);
    }
    if (!current.openOptions || !roomy || x + OPTIONS_MARK.length >= strip.width) return;
    const mark = strip.region(strip.width - OPTIONS_MARK.length, 0);
    mark.text(0, 0, OPTIONS_MARK, 'muted');
    mark.onClick(current.openOptions);
  }

  private paintCard(box: Canvas): void {
    const { heading, card, paintEmblem } = this.itemIn(this.row);
    const canvas = box.frame();
    box.centered(0, ` ${truncate(heading, canvas.width - 2)} `, 'strong');
    const withEmblem = paintEmblem && canvas.width >= WIDEST - 2;
    if (withEmblem) paintEmblem(canvas.region(0, 0, EMBLEM_WIDTH, 3));
    const text = canvas.region(withEmblem ? EMBLEM_WIDTH : 2, 0);
    card.flatMap((line) => wrap(line, text.width - 1)).forEach((line, y) => text.text(0, y, line));
  }
}

export function openMenu(arcade: Arcade): void {
  display.open(new Menu(arcade));
}
