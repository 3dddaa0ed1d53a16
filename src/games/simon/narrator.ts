/** Simon in sentences: the instructions, and all of plain mode. */
import { PADS, type Pad, type SimonDeal, type SimonEvent, type SimonView } from '../../../class/simon';
import type { Narrator } from '../../contract/narrator';
import { countOf, listOf } from '../../text/format';

function rules({ mode, goal, pressMs }: SimonDeal): string {
  const basics = 'Simon gives a sequence of colours.';
  const growth = 'Each round makes it one longer, until you make a mistake.';
  const limit = pressMs ? `, within ${countOf(pressMs / 1000, 'second')} for each press` : '';
  switch (mode) {
    case 'classic':
      return `${basics} Repeat it in order. ${growth}`;
    case 'latest':
      return 'Each round Simon gives only one new colour. Repeat all the colours so far, in order, until you make a mistake.';
    case 'reverse':
      return `${basics} Repeat it backwards, the last colour first. ${growth}`;
    case 'toy':
      return `${basics} Repeat it in order${limit}. Each round makes it one longer. Repeat ${goal} colours to win.`;
    case 'add':
      return `Simon gives the first colour. Each player in turn repeats all the colours so far, then adds one. Repeat ${goal} and everyone wins.`;
    case 'knockout':
      return `${basics} Repeat it together, each pressing only your own pads. A mistake puts out the pad that was due, and a new sequence starts. The last player left wins.`;
  }
}

export function instructions(deal: SimonDeal, plain: boolean): string[] {
  const scoring = 'The score is the longest sequence repeated.';
  const controls = plain
    ? 'The colours are green, red, yellow and blue. Type them on one line or several, as words or first letters: green red, or g r. Type look to hear the sequence again, which counts as help.'
    : 'Press a pad by its letter or number, or click it. Pausing while Simon plays, or continuing a saved game, gives you a second look and marks the result as assisted.';
  return [`${rules(deal)} ${scoring}`, controls];
}

function describeShow({ colors, level }: Extract<SimonEvent, { type: 'show' }>, view: SimonView): string {
  const given = colors.length < level ? 'Simon adds' : 'Simon says';
  const owners = view.owners && level === 1 ? `${describeOwners(view)} ` : '';
  return `Level ${level}. ${owners}${given}: ${colors.join(', ')}.`;
}

function describeOwners({ players, pads, owners = {} }: SimonView): string {
  return Array.from({ length: players }, (_, index) => pads.filter((pad) => owners[pad] === index + 1))
    .map((owned, index) => `Player ${index + 1} ${owned.length > 0 ? `has ${listOf(owned)}` : 'is out'}.`)
    .join(' ');
}

function describeEvent(event: SimonEvent, view: SimonView): string | undefined {
  switch (event.type) {
    case 'show':
      return describeShow(event, view);
    case 'press':
      return undefined;
    case 'repeated':
      return 'Right.';
    case 'add':
      return `${view.players > 1 ? `Player ${event.player} adds` : 'You add'} ${event.color}.`;
    case 'mistake': {
      const who = view.players > 1 && view.player ? `player ${view.player}` : 'you';
      return `Wrong: ${who} pressed ${event.pressed}, but ${event.due} was due.`;
    }
    case 'timeout':
      return `Too slow: ${event.due} was due.`;
    case 'out':
      return `Player ${event.player} loses ${event.color}.`;
    case 'win':
      return view.winner ? `Player ${view.winner} is the last one left, and wins.` : `That was all ${view.level}.`;
  }
}

/** Whose turn it is. In `knockout` it is everyone's: who is due next is the very thing to remember. */
export function whoseTurn({ players, player }: SimonView): string {
  return players > 1 && player ? `Your turn, Player ${player}` : 'Your turn';
}

function askForPresses(view: SimonView): string {
  const { mode, level, entered, adding } = view;
  if (adding) return `${whoseTurn(view)}: add a colour.`;
  if (entered > 0) return `${entered} of ${level} so far. ${level - entered} more.`;
  const manner = mode === 'reverse' && level > 1 ? ', backwards' : mode === 'add' ? ', then add one' : '';
  return `${whoseTurn(view)}: repeat ${countOf(level, 'colour')}${manner}.`;
}

/** The pads that a word stands for: a colour, or first letters and numbers run together. */
function padsIn(word: string): Pad[] | undefined {
  const named = PADS.find((pad) => pad === word);
  if (named) return [named];
  const pads = [...word].map((key) => PADS.find((pad, index) => key === pad[0] || key === String(index + 1)));
  return pads.every((pad) => pad !== undefined) ? pads : undefined;
}

function parse(line: string, view: SimonView): string[] | string | undefined {
  const words = line.toLowerCase().match(/[^\s,.;]+/g) ?? [];
  const colours = words.filter((word) => word !== 'press');
  // With no colour in it, the line may be a command.
  if (!colours.some(padsIn)) return undefined;
  const stranger = colours.find((word) => !padsIn(word));
  if (stranger) return `"${stranger.slice(0, 20)}" is not one of ${listOf(view.pads)}. Nothing was pressed.`;
  const pressed = colours.flatMap((word) => padsIn(word) ?? []);
  const out = pressed.find((pad) => !view.pads.includes(pad));
  if (out) return `The ${out} pad is out of the game. Nothing was pressed.`;
  // As on the full screen, presses past the end of a round do not spill into the next.
  const due = view.level - view.entered + (view.mode === 'add' ? 1 : 0);
  return pressed.slice(0, Math.max(1, due)).map((pad) => `press ${pad}`);
}

export const narrator: Narrator<SimonView, SimonEvent> = {
  event: describeEvent,
  view: askForPresses,
  parse,

  isSecret: ({ type }) => type === 'show' || type === 'add',
  ending: ({ sequence = [] }) => [`The last sequence was: ${sequence.join(', ')}.`],
};
