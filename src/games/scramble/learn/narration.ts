/** `learn` in sentences, for plain mode. */
import type { Lesson, ScrambleView } from '../../../../class/anagram/view';
import { faultOf } from '../../../../class/anagram/letters';
import { countOf } from '../../../text/format';
import { inDays } from '../../../text/days';
import { sentence, spelt } from '../speech';
import { describeDifference, describeLearnt, describeReturn, describeUnseen } from './sentences';

const TURNS = { new: 'A new word', review: 'A word to review', again: 'A word that you missed' };
const FIRST_TRIES = { right: 'right', helped: 'right with a hint', missed: 'missed' };

export function tellMiss(guess: string, word: string, written = word): string {
  const parts = [
    guess && `${guess} is wrong.`,
    faultOf(word) ? `The answer is ${sentence(written)}` : `The word is ${written}: ${spelt(word)}.`,
    describeDifference(guess, word),
  ];
  return [...parts, 'It will come back.'].filter(Boolean).join(' ');
}

export function tellTurn({ wordsLeft, clue, letters, placed, isTyped }: ScrambleView, { turn }: Lesson): string {
  const parts = [
    `${TURNS[turn]}, with ${wordsLeft} to go.`,
    clue && `The clue is: ${sentence(clue)}`,
    letters
      ? `Its letters are: ${spelt(letters)}.`
      : isTyped
        ? 'Type the answer.'
        : 'You know it well, so spell it without its letters.',
    placed && `It begins with ${spelt(placed)}.`,
  ];
  return parts.filter(Boolean).join('\n');
}

export function tellLesson(lesson: Lesson, isStored: boolean): string[] {
  const unseen = describeUnseen(lesson);
  const right = lesson.tried.filter(({ firstTry }) => firstTry !== 'missed').length;
  return [
    ...lesson.tried.map(
      ({ word, written = word, firstTry, days }) =>
        `${written}, ${FIRST_TRIES[firstTry]}${isStored ? `: back ${inDays(days)}` : ''}.`,
    ),
    `${isStored ? 'Learnt' : 'Asked'}: ${describeLearnt(lesson)}, with ${countOf(right, 'word')} right at the first try.`,
    isStored
      ? `Come back ${describeReturn(lesson)}.${unseen ? ` The list has ${unseen}.` : ''}`
      : 'This round is not stored, so its words are not scheduled. Play at a terminal to keep your progress.',
  ];
}
