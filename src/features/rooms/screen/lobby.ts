/** The room between matches: the invitation, who is here, and the countdown. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { truncate, wrap, type Line } from '../../../../class/drawing/text';
import type { Message, Person } from '../../../../class/room/messages';
import { paintMarquee } from '../../../ui/big-text';
import { linesOf } from '../invitation';
import { stateOf } from '../sentences';
import type { Visit } from '../visit';

const COLUMN_WIDTH = 38;

function paintPeople(canvas: Canvas, { people, you, owner }: Message<'room'>): void {
  const columns = Math.ceil(people.length / Math.max(1, canvas.height));
  const width = Math.min(COLUMN_WIDTH, Math.floor(canvas.width / columns));
  people.forEach((person: Person, index) => {
    const { id, name, ready, connected, wins } = person;
    const row = canvas.region(Math.floor(index / canvas.height) * width, index % canvas.height, width - 2, 1);
    const words = width < COLUMN_WIDTH ? '' : `${id === owner ? 'owner, ' : ''}${stateOf(person)}`;
    const tally = wins > 0 ? ` ★${wins}` : '';
    row.text(0, 0, [
      ready ? ['✓ ', 'good'] : ['· ', 'muted'],
      [
        truncate(name, row.width - 3 - words.length - tally.length),
        !connected ? 'muted' : id === you ? 'accent' : 'strong',
      ],
      [tally, 'gold'],
    ]);
    row.rightAligned(0, words, ready ? 'good' : 'muted');
  });
}

function adviceFor({ client }: Visit, { people }: Message<'room'>): string {
  const players = people.filter(({ watching, connected }) => connected && !watching);
  if (players.length < 2) return 'Waiting for two players.';
  if (!client.me?.watching && !client.me?.ready) return 'Press Enter when you are ready.';
  return `Waiting for ${players.filter(({ ready }) => !ready).length} more to be ready.`;
}

export function paintLobby(canvas: Canvas, visit: Visit): void {
  const { state } = visit.client;
  if (!state) return canvas.centered(canvas.height >> 1, 'Knocking at the door…', 'muted');
  const invitation = visit.room ? linesOf(visit.room.invitation) : [];
  const lines: Line[] = [
    ...(visit.room ? [[['Send these to your friends. Either one lets them in.', 'muted']] as const] : []),
    ...invitation.flatMap((line) => wrap([[line, 'info']], canvas.width)),
    ...(visit.room ? [''] : []),
    [
      ['Next: ', 'muted'],
      [state.next.label, 'strong'],
    ],
  ];
  lines.forEach((line, y) => canvas.text(0, y + 1, line));
  paintPeople(canvas.region(0, lines.length + 2, canvas.width, canvas.height - lines.length - 4), state);
  canvas.centered(canvas.height - 2, adviceFor(visit, state), 'accent');
}

export function paintCountdown(canvas: Canvas, label: string, msLeft: number): void {
  const number = canvas.middle(canvas.width, Math.min(9, canvas.height - 4));
  canvas.centered(number.area.y - canvas.area.y - 2, label, 'strong');
  paintMarquee(number, `${Math.max(1, Math.ceil(msLeft / 1000))}`, ['title']);
}
