/** 12450 as "12,450". `toLocaleString` would load locale data, which delays the first frame. */
export function formatNumber(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(?:\d{3}){1,7}$)/g, ',');
}

/** "1 point", "2 points". */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** "a, b and c". */
export function listOf(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return formatNumber(place) + ((!teen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th');
}

/** Time left, as "1:05", rounded up so that it reads 0:00 only when none is left. */
export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
