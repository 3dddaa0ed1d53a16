/** Anki's cloze notes: "Paris is in {{c1::France::a country}}". */

const CLOZE = /\{\{c(\d{1,3})::([^{}]*)\}\}/g;
const MOST_GAPS = 50;

export function isCloze(cell: string): boolean {
  return cell.includes('{{c') && cell.search(CLOZE) >= 0;
}

/** A card for each number: what fills its gaps, and the sentence around them. */
export function clozeCards(cell: string): (readonly [answer: string, clue: string])[] {
  const gaps = [...cell.matchAll(CLOZE)].slice(0, MOST_GAPS);
  return [...new Set(gaps.map(([, number]) => number))].map((asked) => {
    const answers = gaps.filter(([, number]) => number === asked).map(([, , inside]) => inside.split('::')[0]);
    const clue = cell.replace(CLOZE, (_, number: string, inside: string) => {
      const [answer, hint] = inside.split('::');
      return number !== asked ? answer : hint ? `___ (${hint})` : '___';
    });
    return [[...new Set(answers)].join(' '), clue];
  });
}
