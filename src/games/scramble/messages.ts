/** What the full screen says: after a move, and at the end. */
import type { Lesson, ScrambleEvent, ScrambleView, TwistRound, WordResult } from '../../../class/anagram/view';
import { pad, widthOf, type Line, type Span } from '../../../class/drawing/text';
import type { Status } from '../../../class/engine';
import { countOf, formatClock, formatNumber } from '../../text/format';
import type { Ending } from '../../contract/scene';
import { inDays } from '../../text/days';
import { OUTCOME_MARKS } from './draw/panels';
import { describeDifference, describeLearnt, describeReturn, describeUnseen } from './learn/sentences';

/** Past this, a word pushes its own meaning along rather than everyone's. */
const WIDEST_WORD_COLUMN = 12;

/** On the word's own line, so that it is not taken for a clue to the next word. */
function meaningOf(result: WordResult | undefined, word: string, view: ScrambleView): Span {
  return [!view.round && result?.word === word && result.clue ? `  ${result.clue}` : '', 'muted'];
}

function linesFor(
  event: ScrambleEvent,
  next: ScrambleEvent | undefined,
  view: ScrambleView,
  before: ScrambleView,
): Line[] {
  const last = view.played.at(-1);
  switch (event.type) {
    case 'correct': {
      const [points, bonus] =
        next?.type === 'points' ? [next.points, next.bonus] : [view.points - before.points, false];
      return [
        [
          ['✓ ', 'good'],
          [(last?.word === event.word && last.written) || event.word, 'strong'],
          [points > 0 ? `  +${points}` : '', 'good'],
          bonus ? ['  bonus word', 'magic'] : meaningOf(last, event.word, view),
        ],
      ];
    }
    case 'wrong':
      return [
        [
          ['✗ ', 'bad'],
          [event.guess, 'strong'],
          ' is wrong.',
          view.maxStrikes === null ? '' : ` Strike ${view.strikes} of ${view.maxStrikes}.`,
        ],
      ];
    case 'miss': {
      const { guess, word, written = word } = event;
      const wrong: Span[] = guess ? [['✗ ', 'bad'], [guess, 'strong'], ' is wrong. '] : [];
      return [[...wrong, 'The word is ', [written, 'accent'], `. ${describeDifference(guess, word) ?? ''}`]];
    }
    case 'reveal':
      return [['The word was ', [last?.written ?? event.word, 'accent'], '.', meaningOf(last, event.word, view)]];
    case 'round':
      return [
        event.missed.length === 0
          ? [['★ Every word found!', 'accent']]
          : ['Missed: ', [event.missed.toReversed().join(' '), 'muted']],
      ];
    case 'timeout':
      return [[['Time is up.', 'accent']]];
    case 'shuffle':
      return event.letters === before.letters ? [[['These letters have no other order to show.', 'muted']]] : [];
    default:
      return [];
  }
}

/** How far a round of twist has got. */
export function tallyOf({ blanks, bonus }: TwistRound): string {
  const found = blanks.filter((word) => !word.includes('_')).length;
  return `${found}/${blanks.length} words${bonus.length > 0 ? `, ${bonus.length} bonus` : ''}`;
}

/** What to say of one move. `before` is the view that it was made in. */
export function messageFor(events: readonly ScrambleEvent[], view: ScrambleView, before: ScrambleView): Line[] {
  return events.flatMap((event, index) => linesFor(event, events[index + 1], view, before));
}

/** Two spaces after the word, or after the label below it, make the rest hang from there when it wraps. */
function resultLines(result: WordResult, wordWidth: number, isRound: boolean): Line[] {
  const { word, written = word, clue, outcome, answer, others, hints, strikes } = result;
  const remarks = [
    outcome !== 'solved' && outcome,
    answer && answer !== word && `you found ${answer}`,
    strikes > 0 && countOf(strikes, 'strike'),
    hints > 0 && countOf(hints, 'hint'),
  ].filter(Boolean);
  const remark = remarks.length > 0 ? `${clue ? ' ' : ''}(${remarks.join(', ')})` : '';
  const list = isRound ? others.toReversed().join(' ') : others.join(', ');
  return [
    [OUTCOME_MARKS[outcome], ' ', [pad(written, wordWidth), 'strong'], '  ', clue ?? '', [remark, 'muted']],
    ...(list ? [[[`  ${pad(isRound ? 'missed' : 'also', wordWidth)}  ${list}`, 'muted']] as const] : []),
  ];
}

function headlineOf({ played, strikes, maxStrikes, timeLeft, hints, finale }: ScrambleView, status: Status): string {
  if (status === 'won') {
    if (!played.some(({ outcome }) => outcome === 'solved')) return 'No words are left';
    if (finale && played.at(-1)?.outcome !== 'solved') return 'The finale got away';
    const flawless = strikes === 0 && hints === 0 && played.every(({ outcome }) => outcome === 'solved');
    return flawless ? 'You won! A perfect game' : 'You won!';
  }
  return strikes === maxStrikes ? 'Out of strikes' : timeLeft === 0 ? 'Time is up' : 'You gave up';
}

const FIRST_TRY_MARKS = { right: OUTCOME_MARKS.solved, helped: OUTCOME_MARKS.passed, missed: OUTCOME_MARKS.missed };

function wordColumnFor(results: readonly Pick<WordResult, 'word' | 'written'>[]): number {
  return Math.min(
    WIDEST_WORD_COLUMN,
    results.reduce((most, { word, written = word }) => Math.max(most, widthOf(written)), 0),
  );
}

/** The words that come back soonest are first, as they are the ones to look at again. */
function lessonEnding(lesson: Lesson, status: Status): Ending {
  const unseen = describeUnseen(lesson);
  const wordWidth = wordColumnFor(lesson.tried);
  return {
    headline:
      status !== 'won' ? 'Round left unfinished' : lesson.due > 0 || unseen ? 'Round done' : 'All done for today',
    facts: [
      ['Learnt', describeLearnt(lesson)],
      ['Come back', describeReturn(lesson)],
      ...(unseen ? [['The list', unseen] as const] : []),
    ],
    details: lesson.tried
      .toSorted((a, b) => a.days - b.days)
      .map(({ word, written = word, clue, firstTry, days }) => [
        FIRST_TRY_MARKS[firstTry],
        ' ',
        [pad(written, wordWidth), 'strong'],
        '  ',
        clue ? `${clue} ` : '',
        [`(back ${inDays(days)})`, 'muted'],
      ]),
  };
}

/** `ms` is how long the game took. */
export function endingOf(view: ScrambleView, status: Status, ms: number): Ending {
  if (view.lesson) return lessonEnding(view.lesson, status);
  const { played, wordCount, hints, round, timeLeft } = view;
  const solved = played.filter(({ outcome }) => outcome === 'solved').length;
  const wordWidth = wordColumnFor(played);
  const outOf = timeLeft === null || round ? wordCount : played.length;
  return {
    headline: headlineOf(view, status),
    facts: [
      [
        round ? 'Rounds' : 'Words',
        `${formatNumber(solved)} of ${formatNumber(outOf)}${hints > 0 ? `, with ${countOf(hints, 'hint')}` : ''}`,
      ],
      ...(view.rings && ms > 0
        ? [['Time', `${formatClock(ms)}, with ${countOf(view.strikes, 'strike')}`] as const]
        : []),
    ],
    // The latest first, so that the word that ended the game needs no scrolling.
    details: played.toReversed().flatMap((result) => resultLines(result, wordWidth, round !== undefined)),
  };
}
