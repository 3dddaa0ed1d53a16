/** What the title row says of the player's aim: the rival, the next star, or the best score. */
import { truncate, type Span } from '../../../class/drawing/text';
import type { Session } from '../../session/session';
import { MOST_STARS, type StarCount } from '../../session/stars';
import { formatNumber } from '../../text/format';
import { starSpans } from '../../ui/awards';

/** The title and both scores take the rest of the row. */
const NAME_WIDTH = { least: 5, most: 20, othersTake: 36 };

export function rivalSpans({ race, playthrough }: Session, now: number, width: number): Span[] | undefined {
  if (!race) return undefined;
  const theirs = race.rivalScore(now);
  const room = Math.max(NAME_WIDTH.least, Math.min(NAME_WIDTH.most, width - NAME_WIDTH.othersTake));
  const lead = playthrough.score - theirs;
  return [
    [`${truncate(race.name, room)} `, 'info'],
    [formatNumber(theirs), 'strong'],
    lead === 0
      ? [' tied', 'muted']
      : [` ${lead > 0 ? '▲' : '▼'} ${formatNumber(Math.abs(lead))}`, lead > 0 ? 'good' : 'bad'],
  ];
}

export function nextStarSpans({ earned, next }: StarCount): Span[] {
  return [...starSpans(earned, MOST_STARS), [next ? ` next at ${next}` : '', 'muted']];
}
