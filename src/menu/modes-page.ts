/** One game's modes: what each is, the player's best, and which to try next. */
import type { Canvas } from '../../class/drawing/canvas';
import { pad, truncate, widthOf, wrap, type Line, type Span } from '../../class/drawing/text';
import type { Flags } from '../contract/flags';
import type { Game } from '../contract/game';
import { playOnScreen } from '../frontends/screen/game-layer';
import type { Arcade } from '../session/arcade';
import { Session } from '../session/session';
import { optionsFor } from '../session/setup';
import { slotOf } from '../store/saves';
import { Summary } from '../store/summary';
import { capitalised, formatNumber } from '../text/format';
import { MOST_STARS, starSpans } from '../ui/awards';
import { openFullPage } from '../ui/full-page';
import { bind } from '../ui/key-bar';
import { List } from '../ui/list';
import { paintCover } from './cover';
import { askForFile, openOptions } from './dialogs';
import { bestIn, modesPlayed, shortcutsOf, starsFor, unfinishedGames } from './unfinished-games';

const WIDTHS = { page: 90, name: 13, note: 16, cover: 18, leastAbout: 42 };
/** In a large window the cover stands beside the list. */
const LARGE = { width: 136, height: 26, widest: 156, coverRows: 24, gap: 4 };
const MOST_SHORTCUTS = 5;

function play(arcade: Arcade, game: Game, mode: string, flags?: Flags): void {
  playOnScreen(Session.open(arcade, { game, mode, flags }));
}

interface Entry {
  readonly name: string;
  readonly about: string;
  readonly mode: string;
  readonly note?: Span;
  /** Those of the player's best. */
  readonly stars?: number;
  open(): void;
}

function entriesOf(arcade: Arcade, game: Game): Entry[] {
  const summary = new Summary(arcade.player.store);
  const played = modesPlayed(summary, game);
  const suggested = game.modes.find(({ name }) => !played.has(name));
  // Enter continues only a mode's ordinary game.
  const saved = new Set(unfinishedGames(arcade).map(({ path }) => slotOf(path)));
  const modes = game.modes.map(({ name, summary: about }): Entry => {
    const best = bestIn(summary, game, name);
    const advice: Span = [played.size > 0 ? 'try next' : 'start here', 'good'];
    const note: Span | undefined = saved.has(`${game.name}_${name}`)
      ? ['continue', 'info']
      : best !== undefined
        ? [formatNumber(best), 'accent']
        : name === suggested?.name
          ? advice
          : undefined;
    const stars = best === undefined ? undefined : starsFor(arcade, game, name, best)?.earned;
    return { name, about, mode: name, note, stars, open: () => play(arcade, game, name) };
  });
  const shortcuts = shortcutsOf(arcade, game)
    .slice(0, MOST_SHORTCUTS)
    .map(({ label, about, mode, flags, isDue }): Entry => ({
      name: label,
      about: `${capitalised(about)}, in ${mode} mode.`,
      mode,
      note: isDue ? ['due', 'good'] : undefined,
      open: () => play(arcade, game, mode, flags),
    }));
  return [...modes, ...shortcuts];
}

function lineOf({ name, about, note = '', stars }: Entry, width: number): Line {
  const right: Span[] = stars === undefined ? [note] : [note, ' ', ...starSpans(stars, MOST_STARS)];
  const hasAbout = width - WIDTHS.name - WIDTHS.note >= WIDTHS.leastAbout;
  const middle = hasAbout ? truncate(about, width - WIDTHS.name - widthOf(right) - 1) : '';
  const nameWidth = middle ? WIDTHS.name : width - WIDTHS.note;
  const left: Span[] = [
    [pad(truncate(name, nameWidth - 1), nameWidth), 'strong'],
    [middle, 'muted'],
  ];
  return [...left, pad('', width - widthOf(left) - widthOf(right)), ...right];
}

export function openModes(arcade: Arcade, game: Game): void {
  const { player } = arcade;
  let entries = entriesOf(arcade, game);
  const list = new List(() => entries.length);
  const entry = (): Entry => entries[list.selected] ?? entries[0];
  const open = (): void => player.attempt(() => entry().open());
  const playWith: Parameters<typeof openOptions>[3] = (mode, flags) => play(arcade, game, mode, flags);

  const paintList = (canvas: Canvas, pitch: number): void => {
    if (entries.some(({ note }) => note?.[1] === 'accent'))
      canvas.region(0, 0, canvas.width - 2).rightAligned(0, 'your best', 'muted');
    list.paint(canvas.region(0, 1), (index, room) => lineOf(entries[index], room), open, pitch);
  };

  const paintLarge = (body: Canvas): void => {
    const page = body.middle(Math.min(LARGE.widest, body.width), body.height);
    const side = page.region(0, 0, page.width - WIDTHS.page - LARGE.gap);
    const cover = side.middle(side.width, Math.min(LARGE.coverRows, side.width >> 1) + 2);
    paintCover(cover.region(0, 0, cover.width, cover.height - 3), game);
    wrap(game.summary, cover.width).forEach((line, y) => cover.centered(cover.height - 2 + y, line));
    const pitch = page.height > 2 * entries.length ? 2 : 1;
    const rows = Math.min(page.height, pitch * (entries.length - 1) + 2);
    paintList(page.region(side.width + LARGE.gap, 0).middle(WIDTHS.page, rows), pitch);
  };

  const paint = (body: Canvas): void => {
    if (body.width >= LARGE.width && body.height >= LARGE.height) return paintLarge(body);
    const width = Math.min(WIDTHS.page, body.width);
    const aboutRows = width - 4 - WIDTHS.name - WIDTHS.note < WIDTHS.leastAbout ? 3 : 0;
    const spare = body.height - entries.length - aboutRows;
    const headRows = spare >= 14 ? 8 : spare >= 7 ? 7 : 3;
    const room = body.height - headRows - aboutRows;
    const pitch = room >= 2 * entries.length ? 2 : 1;
    const listRows = Math.min(room, pitch * entries.length - pitch + 1);
    const page = body.middle(width, headRows + listRows + aboutRows);
    const coverWidth = headRows < 6 ? 0 : WIDTHS.cover + (headRows > 7 ? 8 : 0);
    if (coverWidth > 0) paintCover(page.region(1, 0, coverWidth, headRows - 1), game);
    const words = page.region(coverWidth > 0 ? coverWidth + 3 : 2, (headRows - 2) >> 1);
    wrap(game.summary, words.width).forEach((line, y) => words.text(0, y, line));
    paintList(page.region(0, headRows - 1, width, listRows + 1), pitch);
    if (aboutRows)
      wrap(entry().about, width - 2).forEach((line, y) => page.text(2, headRows + listRows + 1 + y, line, 'muted'));
  };

  openFullPage(player, {
    titleRow: () => ({ title: game.title, subtitle: 'choose a mode' }),
    commands() {
      const { mode } = entry();
      const file = optionsFor(game, mode).find(({ kind }) => kind === 'file');
      return [
        ...list.commands,
        ...bind(['return', 'space'], 'play', open),
        ...bind('o', 'options', () => openOptions(player, game, mode, playWith)),
        ...(file ? bind('f', `own ${file.name}`, () => askForFile(player, game, mode, file, playWith)) : []),
        ...arcade.features.flatMap(({ menu }) => menu?.modeKeys?.(arcade, game, mode) ?? []),
      ];
    },
    onWheel: (step) => list.move(step),
    onResume: () => (entries = entriesOf(arcade, game)),
    paint,
  });
}
