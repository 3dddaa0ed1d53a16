/** The registered Commands, as the key bar and as help's list. */
import Command from '../../class/command';
import type { Display } from '../../class/display/display';
import type { KeyMap } from '../../class/display/key-map';
import type { Canvas } from '../../class/drawing/canvas';
import { widthOf } from '../../class/drawing/text';
import { capitalised } from '../text/format';

export interface KeyGroup {
  readonly description: string;
  /** The keys that matter most, for the bar. */
  readonly short: string;
  readonly all: string;
  /** What a click on it does, where that is one thing. */
  readonly action?: () => void;
}

const ARROWS: Record<string, string> = { left: '←', up: '↑', down: '↓', right: '→' };
const ARROW_KEYS = Object.keys(ARROWS);
const KEY_NAMES: Record<string, string> = { return: 'Enter', escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn' };
/** These come last, and stay when the bar is too narrow for everything. */
const STANDING_KEYS = ['?', 'Esc', 'q'];
const ROOM_FOR_MUTE = 70;
const MORE = '>>';

function nameOf(key: string): string {
  return KEY_NAMES[key] ?? (key.length > 1 ? capitalised(key) : key);
}

/** The key in force for one that is bound, to name it in a message. */
export function keyName(display: Display, bound: string): string {
  return nameOf(display.keyMap.keysFor(bound)[0]);
}

function groupOf(description: string, commands: Command[], map: KeyMap, ascii: boolean): KeyGroup {
  const keys = commands.map(({ key }) => map.keysFor(key)[0]);
  const arrowLetters = commands.flatMap(({ key }) => map.keysFor(key).slice(1));
  const arrows = ARROW_KEYS.filter((key) => keys.includes(key)).map((key) => ARROWS[key]);
  const digits = keys.filter((key) => key.length === 1 && key >= '0' && key <= '9');
  const letters = keys.filter((key) => key.length === 1 && !digits.includes(key)).join(' ');
  const names = keys.filter((key) => key.length > 1 && !(key in ARROWS)).map(nameOf);
  const parts = [
    arrowLetters.sort().join(arrowLetters.length === 4 ? '' : ' '),
    ascii && arrows.length === 4 ? 'Arrows' : arrows.join(''),
    ...names,
    letters,
    digits.length > 2 ? `${digits[0]}-${digits.at(-1)}` : digits.join(' '),
  ].filter(Boolean);
  const single = commands.every(({ action }) => action === commands[0].action);
  return { description, short: parts[0], all: parts.join(', '), action: single ? commands[0].action : undefined };
}

/** A Command for each of several keys that do one thing. */
export function bind(keys: string | readonly string[], description: string, action: () => void): Command[] {
  return [keys].flat().map((key) => new Command(key, description, action));
}

export function keyGroups(display: Display): KeyGroup[] {
  const byDescription = new Map<string, Command[]>();
  const byKey = new Map(display.front?.commands().map((command) => [command.key, command]));
  for (const command of byKey.values()) {
    if (command.description)
      byDescription.set(command.description, [...(byDescription.get(command.description) ?? []), command]);
  }
  const { keyMap } = display;
  const groups = Array.from(byDescription, ([description, commands]) =>
    groupOf(description, commands, keyMap, display.appearance.ascii),
  );
  if (display.front?.onText) groups.unshift({ description: 'type', short: 'A-Z', all: 'A-Z' });
  else groups.push({ description: 'quit', short: 'q', all: 'q, Ctrl-C', action: () => display.quit() });
  return groups.sort((a, b) => STANDING_KEYS.indexOf(a.short) - STANDING_KEYS.indexOf(b.short));
}

/** The row and column at which each group begins, and last where the bar ends. */
function flow(groups: readonly KeyGroup[], width: number, gap: number): { x: number; y: number }[] {
  let x = -gap;
  let y = 0;
  const starts = groups.map(({ short, description }) => {
    const length = widthOf(short) + 1 + widthOf(description);
    if (x > 0 && x + gap + length > width) {
      x = -gap;
      y++;
    }
    x += gap + length;
    return { x: x - length, y };
  });
  return [...starts, { x, y }];
}

/** `spare` columns are kept free at the end. */
function fits(groups: readonly KeyGroup[], { width, height }: Canvas, spare: number, gap = 2): boolean {
  const { x, y } = flow(groups, width, gap)[groups.length];
  return y < height - 1 || (y === height - 1 && x + spare <= width);
}

/** The groups that fit. What cannot be clicked goes first, being arrows and typing; then `q`; then the rest, latest first. */
function fitting(groups: readonly KeyGroup[], canvas: Canvas, spare = 0): KeyGroup[] {
  const expendable = [
    ...groups.filter(({ action }) => !action).reverse(),
    ...groups.filter(({ short }) => short === 'q'),
    ...groups.filter(({ action, short }) => action && !STANDING_KEYS.includes(short)).reverse(),
  ];
  // The mute key outlasts a game's lesser keys, unless the window is narrow.
  const mute = expendable.findIndex(({ description }) => description.endsWith('mute'));
  if (mute >= 0 && canvas.width * canvas.height - spare >= ROOM_FOR_MUTE)
    expendable.push(...expendable.splice(mute, 1));
  const kept = [...groups];
  for (const group of expendable) {
    if (fits(kept, canvas, spare)) break;
    kept.splice(kept.indexOf(group), 1);
  }
  return kept;
}

/** Names, for each display, the bar that has been turned over, to show what did not fit. A bar with other keys starts face up. */
const turned = new WeakMap<Display, string>();

export function paintKeyBar(display: Display, canvas: Canvas): void {
  const all = keyGroups(display);
  const name = all.map(({ short }) => short).join();
  const leftOutOf = (shown: KeyGroup[]): KeyGroup[] => all.filter((group) => group.action && !shown.includes(group));
  // If only `q` is left out, the bar does not turn over: Esc leads to a way out too.
  const hasEscape = all.some(({ short }) => short === 'Esc');
  const withoutMark = fitting(all, canvas);
  const overflows = leftOutOf(withoutMark).some(({ short }) => short !== 'q' || !hasEscape);
  const spare = overflows ? widthOf(MORE) + 1 : 0;
  if (!overflows || turned.get(display) !== name) turned.delete(display);
  const front = overflows ? fitting(all, canvas, spare) : withoutMark;
  const groups = turned.has(display) ? leftOutOf(front) : front;

  const starts = flow(groups, canvas.width, fits(groups, canvas, spare, 3) ? 3 : 2);
  canvas.fill();
  groups.forEach(({ short, description, action }, index) => {
    const { x, y } = starts[index];
    const end = canvas.text(x, y, [[short, 'strong'], ' ', [description, 'muted']]);
    if (action) canvas.region(x, y, end - x, 1).onClick(action);
  });
  if (!overflows) return;
  canvas.rightAligned(canvas.height - 1, [[MORE, 'strong']]);
  canvas
    .region(canvas.width - spare, canvas.height - 1)
    .onClick(() => turned.delete(display) || turned.set(display, name));
}
