import type { Canvas } from '../../../../class/drawing/canvas';
import { textOf, truncate } from '../../../../class/drawing/text';
import type { RoomClient } from '../../../../class/room/client';
import type { MatchCopy } from '../../../../class/room/match-copy';
import { formatNumber } from '../../../text/format';
import { byRank } from '../sentences';
import { tallyOf } from './people';

/** A row for each player. Where not all fit, it shows the leader and those around the player. */
export function paintStandings(canvas: Canvas, { state }: RoomClient, match: MatchCopy): void {
  const rows = byRank(match.standings().map((standing, seat) => ({ ...standing, seat })));
  const own = rows.findIndex(({ seat }) => seat === match.seat);
  const from = Math.max(1, Math.min(own - ((canvas.height - 1) >> 1), rows.length - canvas.height + 1));
  [rows[0], ...rows.slice(from, from + canvas.height - 1)].forEach(({ name, score, rank, seat }, y) => {
    const { id, done } = match.seats[seat];
    const person = state?.people.find((each) => each.id === id);
    // Only giving up puts a player below one who has no more points.
    const gaveUp = rows.some((other) => other.rank < rank && other.score <= score) ? ' (gave up)' : '';
    const note = match.result ? gaveUp : !person ? ' (left)' : !person.connected ? ' (away)' : done ? ' (done)' : '';
    const tally = match.result && person?.wins ? ` ${textOf([tallyOf(person)])}` : '';
    const row = canvas.region(0, y, canvas.width, 1);
    const figure = `${formatNumber(score)} `;
    if (seat === match.seat) row.fill('selected');
    const label = `${String(rank).padStart(2)} ${truncate(name, row.width - figure.length - tally.length - note.length - 4)}`;
    row.text(0, 0, seat === match.seat ? label + tally + note : [label, [tally, 'gold'], [note, 'muted']]);
    row.rightAligned(0, figure);
  });
}
