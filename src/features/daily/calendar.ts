/** The daily's days, a month at a time: how each went, and a way to play it. */
import type { Canvas } from '../../../class/drawing/canvas';
import { pad, textOf, type Line } from '../../../class/drawing/text';
import { playOnScreen } from '../../frontends/screen/game-layer';
import type { Arcade } from '../../session/arcade';
import { monthOf, streaks, weekday } from '../../store/dates';
import { countedDate, readResults } from '../../store/results';
import type { Store } from '../../store/store';
import { Summary } from '../../store/summary';
import { addDays } from '../../text/days';
import { countOf } from '../../text/format';
import { openFullPage } from '../../ui/full-page';
import { bind } from '../../ui/key-bar';
import { modesOn } from './attempt';
import { Daily } from './daily';
import { starsByDay, streakSentence } from './day-summary';
import { showResult } from './result-page';

const WEEKDAYS = 'Mon Tue Wed Thu Fri Sat Sun';

/** Plays what is left of a day or, where nothing is left that could count, shows how it went. */
export function openDay(arcade: Arcade, date: string): void {
  const { player } = arcade;
  const series = new Daily(arcade, date);
  const play = (): void => playOnScreen(series.first());
  const day = series.summary();
  if (day && (day.title || date !== player.store.today)) showResult(player, day, undefined, play);
  else play();
}

function readHistory(store: Store): {
  stars: Map<string, number>;
  counted: Set<unknown>;
  tried: Set<unknown>;
  streak: string;
} {
  const results = readResults(store);
  return {
    stars: starsByDay(results),
    counted: new Set(results.map(countedDate)),
    tried: new Set(results.map(({ daily }) => daily?.date)),
    streak: streakSentence(streaks(new Summary(store).streakDates, store.today)),
  };
}

export function openCalendar(arcade: Arcade): void {
  const { player } = arcade;
  const { store } = player;
  let history: ReturnType<typeof readHistory>;
  let selected = store.today;
  const go = (date: string): void => void (selected = date > store.today ? store.today : date);
  const firstOfMonth = (): string => `${selected.slice(0, 8)}01`;
  const open = (): void => player.attempt(() => openDay(arcade, selected));

  const markOf = (date: string): Line => {
    const stars = history.stars.get(date);
    if (stars !== undefined) return [[`★${stars}`, 'accent']];
    return history.counted.has(date) ? [['✓', 'good']] : history.tried.has(date) ? [['○', 'info']] : '';
  };
  const about = (): string => {
    const stars = history.stars.get(selected);
    if (history.counted.has(selected))
      return stars === undefined ? 'Played on the day.' : `${countOf(stars, 'star')} on the day.`;
    if (selected === store.today) return "Today's games are waiting.";
    return history.tried.has(selected) ? 'Played as practice.' : 'Not played. You can play it as practice.';
  };

  const paint = (body: Canvas): void => {
    const width = Math.min(10, Math.floor(body.width / 7));
    const first = firstOfMonth();
    const lastDay = Number(addDays(`${addDays(first, 31).slice(0, 8)}01`, -1).slice(8));
    const weeks = Math.ceil((weekday(first) + lastDay) / 7);
    const rows = body.height >= 3 * weeks + 6 ? 3 : 2;
    const page = body.middle(7 * width, Math.min(body.height, rows * weeks + 6));
    page.centered(0, `◂  ${monthOf(first)} ${first.slice(0, 4)}  ▸`, 'accent');
    page.region(0, 0, page.width >> 1, 1).onClick(() => go(addDays(first, -1)));
    page.region(page.width >> 1, 0, page.width, 1).onClick(() => go(addDays(first, 31)));
    WEEKDAYS.split(' ').forEach((name, x) => page.region(x * width, 2, width, 1).centered(0, name, 'muted'));
    for (let date = first, place = weekday(first); monthOf(date) === monthOf(first); date = addDays(date, 1), place++) {
      const cell = page.region((place % 7) * width, rows + 1 + Math.floor(place / 7) * rows, width, 2);
      const [day, isSelected, isPast] = [date, date === selected, date <= store.today];
      const number = pad(String(Number(date.slice(8))), 2, 'left');
      if (isSelected) cell.region(1, 0, width - 2).fill('selected');
      cell.centered(0, isSelected ? `[${number}]` : number, isSelected ? 'text' : isPast ? 'strong' : 'line');
      if (!isPast) continue;
      cell.centered(1, isSelected ? textOf(markOf(date)) : markOf(date));
      cell.onClick(() => (isSelected ? open() : go(day)));
    }
    page.centered(page.height - 3, modesOn(arcade.games, selected).join(', '), 'muted');
    page.centered(page.height - 2, `${selected}   ${about()}`);
    page.centered(page.height - 1, history.streak, 'muted');
  };

  openFullPage(player, {
    titleRow: () => ({ title: 'Daily', subtitle: 'past days' }),
    commands: () => [
      ...Object.entries({ left: -1, right: 1, up: -7, down: 7 }).flatMap(([key, days]) =>
        bind(key, 'move', () => go(addDays(selected, days))),
      ),
      ...bind('pageup', 'month', () => go(addDays(firstOfMonth(), -1))),
      ...bind('pagedown', 'month', () => go(addDays(firstOfMonth(), 31))),
      ...bind(['return', 'space'], history.counted.has(selected) ? 'open' : 'play', open),
    ],
    onWheel: (step) => go(addDays(selected, 7 * step)),
    onResume: () => (history = readHistory(store)),
    paint,
  });
}
