/** Who is in the room, whether they are ready, and the evening's tally. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { truncate, widthOf, type Span } from '../../../../class/drawing/text';
import type { Message, Person } from '../../../../class/room/messages';
import { stateOf } from '../sentences';

/** A narrower row has no room for words. */
const WORDY_WIDTH = 30;
const MOST_STARS = 3;

export function tallyOf({ wins }: Pick<Person, 'wins'>): Span {
  return [wins > MOST_STARS ? `★${wins}` : '★'.repeat(wins), 'gold'];
}

function paintPerson(row: Canvas, person: Person, { you, owner }: Message<'room'>): void {
  const { id, name, ready, connected, watching } = person;
  const isWordy = row.width >= WORDY_WIDTH;
  const words = isWordy ? stateOf(person) : '';
  const role = isWordy && id === owner ? ' owner' : '';
  const tally = tallyOf(person);
  const shown = truncate(name, row.width - widthOf([role, tally, words]) - (isWordy ? 4 : 2));
  const mark: Span = ready ? ['✓', 'good'] : [!connected ? '…' : watching ? '◇' : '○', 'muted'];
  const color = !connected ? 'muted' : id === you ? 'accent' : 'strong';
  row.text(0, 0, [mark, ' ', [shown, color], [role, 'muted'], ' ', tally]);
  row.rightAligned(0, words, ready ? 'good' : 'muted');
}

export function paintPeople(canvas: Canvas, state: Message<'room'>): void {
  const { people } = state;
  const columns = Math.ceil(people.length / Math.max(1, canvas.height));
  const rows = Math.ceil(people.length / columns);
  const width = Math.floor((canvas.width + 1) / columns);
  const pitch = 2 * (people.length + 1) <= canvas.height ? 2 : 1;
  people.forEach((person, index) =>
    paintPerson(canvas.region(Math.floor(index / rows) * width, (index % rows) * pitch, width - 1, 1), person, state),
  );
  if (people.length === 1) canvas.text(0, pitch, '○ a seat for a friend', 'line');
}
