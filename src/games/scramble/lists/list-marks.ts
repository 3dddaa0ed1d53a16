/** Bullets and numbering, and the numbers and dashes that only look like them: "30 ℃", "3. Oktober", "-chen". */
import { ROWS_SAMPLED } from './limits';

const BULLETS = /(?:(?:\[[ x]?\]|\*(?!\S)|[-+>–—](?!\S)|[•·◦‣▪■●○☐□\uf0b7])\s*)*/.source;
const NUMBERING = /(?:\(?\d+(?:\.\d+)*[.):]+(?!\d)|\d+\s|\(?[a-z][.)]\s|[-+>–—]+)\s*/.source;

/** Each of these matches every text, if only with nothing. */
const SURE_MARK = new RegExp(`^${BULLETS}`, 'i');
export const LIST_MARK = new RegExp(`^${BULLETS}(?:${NUMBERING}${BULLETS})?`, 'i');

function placeIn(mark: string): number {
  const [label = ''] = /(?<!\d)\d+(?=\D*$)|[a-z](?=[.)])/i.exec(mark) ?? [];
  return /\d/.test(label) ? Number(label) : parseInt(label, 36) - 9;
}

/** The marks that a list of these entries has. A number or a dash is one only where most entries keep up the count. */
export function marksOf<Entry>(entries: readonly Entry[], textOf: (entry: Entry) => string): RegExp {
  const sample = entries.slice(0, ROWS_SAMPLED).map(textOf);
  const marks = sample
    .map((entry) => LIST_MARK.exec(entry)?.[0].replace(SURE_MARK, '').slice(0, 20) ?? '')
    .filter(Boolean);
  const counting = marks.filter((mark, at) => {
    const [place, last] = [placeIn(mark), placeIn(marks[at - 1] ?? '0')];
    // A dash has no place, and "7." may follow "3." in a list of ranks.
    return Number.isNaN(place) || place === 1 || place === last + 1 || (place > last && /[.):]/.test(mark));
  });
  return counting.length * 2 >= sample.length ? LIST_MARK : SURE_MARK;
}

export function isMarked(text: string, marks = LIST_MARK): boolean {
  return text.replace(marks, '') !== text;
}
