/** The room between matches: the invitation, the next match, who is here, and the countdown. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { textOf, truncate, wrap, type Line } from '../../../../class/drawing/text';
import type { Color } from '../../../../class/drawing/themes';
import type { Message } from '../../../../class/room/messages';
import { paintCover } from '../../../menu/cover';
import { listOf } from '../../../text/format';
import { paintMarquee } from '../../../ui/big-text';
import { linesOf } from '../invitation';
import { aboutNext } from '../sentences';
import type { Visit } from '../visit';
import { paintPeople } from './people';

const LARGEST = { width: 104, height: 32 };
/** What a card takes for its frame and margins. */
const CARD = { columns: 2, rows: 1 };
const LEAST_COVER = { width: 12, height: 5 };
const MOST_NAMED = 3;

function paintCard(canvas: Canvas, title: string, color: Color): Canvas {
  canvas.frame(color);
  canvas.text(CARD.columns, 0, ` ${title} `, color === 'line' ? 'strong' : color);
  return canvas.region(CARD.columns, CARD.rows, canvas.width - 2 * CARD.columns, canvas.height - 2 * CARD.rows);
}

function paintCentered(canvas: Canvas, y: number, lines: readonly Line[], color: Color): void {
  lines.forEach((line, index) => canvas.centered(y + index, textOf(line).trim(), color));
}

function paintNext(canvas: Canvas, visit: Visit, state: Message<'room'>): void {
  const { game, about } = aboutNext(visit.arcade.games, state);
  const [label, words] = [wrap(state.next.label, canvas.width).slice(0, 2), wrap(about, canvas.width)];
  const coverRows = canvas.height - label.length - words.length - 1;
  const hasCover = game && coverRows >= LEAST_COVER.height;
  const margin = coverRows > LEAST_COVER.height + 2 ? 1 : 0;
  if (hasCover) paintCover(canvas.region(0, margin, canvas.width, coverRows - margin), game);
  const top = hasCover ? coverRows + 1 : Math.max(0, (coverRows + 1) >> 1);
  paintCentered(canvas, top, label, 'strong');
  paintCentered(canvas, top + label.length, words, 'muted');
}

/** The invitation has no frame, which would be selected with it. */
function headingFor({ room, wayBack }: Visit, width: number): Line[] {
  if (!room) return wayBack ? wrap([[wayBack, 'muted']], width) : [];
  const advice: Line = [
    ['Invite your friends. ', 'strong'],
    ['Either line works; c copies both.', 'muted'],
  ];
  return [advice, ...linesOf(room.invitation).map((line): Line => [[line, 'info']])].flatMap((line) =>
    wrap(line, width),
  );
}

export function copyInvitation({ room, player }: Visit): void {
  if (room) player.copy(linesOf(room.invitation).join('\n'));
}

/** What the room is waiting for. */
function adviceFor({ client }: Visit, { people }: Message<'room'>): string {
  const players = people.filter(({ watching, connected }) => connected && !watching);
  if (players.length < 2) return players.length === 1 ? 'Waiting for a second player.' : 'Waiting for two players.';
  if (!client.me?.watching && !client.me?.ready) return 'Press Enter when you are ready.';
  const late = players.filter(({ ready }) => !ready).map(({ name }) => name);
  const who = late.length > MOST_NAMED ? `${late.length} players` : listOf(late);
  return `Waiting for ${who}.${client.isOwner ? ' Press s to start anyway.' : ''}`;
}

/** `choose` is for a click on the next match. */
export function paintLobby(body: Canvas, visit: Visit, news?: Line, choose?: () => void): void {
  const { state } = visit.client;
  if (!state) return body.centered(body.height >> 1, 'Knocking at the door…', 'muted');
  const canvas = body.middle(Math.min(body.width, LARGEST.width), Math.min(body.height, LARGEST.height));
  const heading = headingFor(visit, canvas.width);
  heading.forEach((line, y) => canvas.text(0, y + 1, line));
  canvas.region(0, 1, canvas.width, heading.length).onClick(() => copyInvitation(visit));
  const top = heading.length > 0 ? heading.length + 2 : 1;
  const cards = canvas.region(0, top, canvas.width, canvas.height - top - 2);
  const players = state.people.filter(({ watching }) => !watching);
  const title = `${players.filter(({ ready }) => ready).length} of ${players.length} ready`;
  const isCrowded = state.people.length > cards.height - 2 * CARD.rows;
  const half = cards.width >> 1;
  if (isCrowded)
    cards.text(0, 0, [
      ['Next: ', 'muted'],
      [truncate(state.next.label, cards.width - 6), 'strong'],
    ]);
  else paintNext(paintCard(cards.region(0, 0, half - 1), 'Next match', 'accent'), visit, state);
  if (choose && !isCrowded) cards.region(0, 0, half - 1).onClick(choose);
  const list = paintCard(isCrowded ? cards.region(0, 1) : cards.region(half, 0), title, 'line');
  paintPeople(state.people.length < list.height - 1 ? list.region(0, 1) : list, state);
  canvas.centered(canvas.height - 2, truncate(adviceFor(visit, state), canvas.width), 'accent');
  canvas.centered(canvas.height - 1, news ?? '');
}

export function paintCountdown(canvas: Canvas, visit: Visit, state: Message<'room'>, msLeft: number): void {
  const words = wrap(aboutNext(visit.arcade.games, state).about, Math.min(canvas.width, 56));
  const rows = Math.min(canvas.height - words.length - 5, Math.max(9, canvas.height >> 1));
  const all = canvas.middle(canvas.width, rows + words.length + 3);
  all.centered(0, truncate(state.next.label, all.width), 'strong');
  paintMarquee(all.region(0, 2, all.width, rows), `${Math.max(1, Math.ceil(msLeft / 1000))}`, ['title']);
  paintCentered(all, rows + 3, words, 'muted');
}
