/** Scramble in sentences, for plain mode. */
import { canSpell, lettersOf, sortedLetters, toCapitals } from '../../../class/anagram/letters';
import type { ScrambleEvent, ScrambleView, TwistRound, WordResult } from '../../../class/anagram/view';
import { splitMove, type Status } from '../../../class/engine';
import type { Narrator } from '../../contract/narrator';
import { countOf, listOf } from '../../text/format';
import { tellLesson, tellMiss, tellTurn } from './learn/narration';
import { COMMANDS, QUESTIONS, sentence, spelt } from './speech';

/** Moves written as calls: `pass()`, `guess('word')`. */
const CALL = /^([a-z]+) ?\( ?['"`‘“]?([^()]*?)['"`’”]? ?\);?$/i;

function describeEvent(event: ScrambleEvent, view: ScrambleView): string | undefined {
  switch (event.type) {
    case 'correct': {
      const shown = (!view.round && view.played.at(-1)?.written) || event.word;
      return view.round || view.lesson
        ? `${shown} is right.`
        : `${shown} is right! You have ${countOf(view.points, 'point')}.`;
    }
    case 'points':
      return `${event.bonus ? 'A bonus word: ' : ''}${event.points} points, for a total of ${view.points}.`;
    case 'gather':
      return `It gives ${listOf(lettersOf(event.letters))} to the finale.`;
    case 'open':
      return 'The next round is open. Type next when you are ready for it.';
    case 'wrong':
      return `${event.guess} is wrong.${view.maxStrikes === null ? '' : ` That is strike ${view.strikes} of ${view.maxStrikes}.`}`;
    case 'miss':
      return tellMiss(event.guess, event.word, event.written);
    case 'pass':
      return view.maxPasses === null
        ? 'You pass.'
        : `You pass, and have ${countOf(view.maxPasses - view.passes, 'pass', 'passes')} left.`;
    case 'reveal':
      return `The word was ${view.played.at(-1)?.written ?? event.word}.`;
    case 'round':
      return event.missed.length === 0 ? 'You found every word of the round!' : `You missed ${listOf(event.missed)}.`;
    case 'clue':
    case 'letter':
      return view.lesson ? undefined : `You have ${countOf(view.maxHints - view.hints, 'hint')} left.`;
    case 'timeout':
      return 'Time is up.';
    default:
      return undefined;
  }
}

function describeBlanks({ blanks }: TwistRound): string {
  const lengths = blanks.filter((word) => word.includes('_')).map((word) => word.length);
  const counts = [...new Set(lengths)].map(
    (length) => `${countOf(lengths.filter((other) => other === length).length, 'word')} of ${length} letters`,
  );
  return `Still to find: ${listOf(counts)}.`;
}

function describeView(view: ScrambleView, events: readonly ScrambleEvent[]): string {
  if (view.lesson) return tellTurn(view, view.lesson);
  const { round, clue, placed, wordCount, wordsLeft, letters } = view;
  const found = round ? [...round.blanks.filter((word) => !word.includes('_')), ...round.bonus] : [];
  const name = view.finale
    ? 'The finale'
    : `${round ? 'Round' : 'Word'} ${wordCount - wordsLeft + 1} of ${view.rings ? wordCount - 1 : wordCount}`;
  const parts = [
    view.isTyped
      ? `${name} has no tiles, so type it from its clue.`
      : `${name} has ${lettersOf(letters).length} letters: ${spelt(letters)}.`,
    clue && `The clue is: ${sentence(clue)}`,
    placed && `It begins with ${spelt(placed)}.`,
    // With no events, the player has asked where the game stands.
    events.length === 0 && found.length > 0 && `You have found ${listOf(found)}.`,
    events.length === 0 && !view.finale && view.ringed && `For the finale you have ${spelt(view.ringed)}.`,
    round && describeBlanks(round),
  ];
  return parts.filter(Boolean).join('\n');
}

/** Whether a line that is a command could be meant as an answer. In twist, that is any word not yet found. */
function couldBeAnswer(line: string, { letters, round }: ScrambleView): boolean {
  if (!round) return letters !== '' && sortedLetters(line) === sortedLetters(letters);
  return canSpell(line, letters) && ![...round.blanks, ...round.bonus].includes(toCapitals(line));
}

function isPhraseGuess(line: string, view: ScrambleView): boolean {
  if (view.round) return false;
  return (
    couldBeAnswer(line, view) ||
    ((view.letters.includes(' ') || view.isTyped || view.lesson !== undefined) && splitMove(line).verb !== 'guess')
  );
}

/** Questions about the game, which cost nothing. */
function answerTo(question: string, view: ScrambleView): string | undefined {
  if (!QUESTIONS.includes(question)) return undefined;
  if (question !== 'score') return describeView(view, []);
  const strikes = view.maxStrikes === null ? '' : `, and ${view.strikes} of ${countOf(view.maxStrikes, 'strike')}`;
  return `You have ${countOf(view.points, 'point')}${strikes}.`;
}

function parse(line: string, view: ScrambleView, status: Status): string[] | string | undefined {
  const commandFor = (name: string): string => (view.round && name === 'next' ? 'pass' : name);
  const call = CALL.exec(line);
  const called = commandFor(call?.[1].toLowerCase() ?? '');
  if (call && [...COMMANDS, ...QUESTIONS, 'typo'].includes(called))
    return answerTo(called, view) ?? [`${called} ${call[2]}`.trim()];
  // An answer may be typed as its card has it, as in ami(e).
  if (call && status === 'playing' && call[2] !== '') return [`guess ${line}`];
  const { verb, rest } = splitMove(line);
  if (line === '?') return undefined;
  // Several words are a move, unless they could be the phrase that is asked for.
  if (rest !== '') return status === 'playing' && isPhraseGuess(line, view) ? [`guess ${line}`] : undefined;
  if (status === 'playing' && couldBeAnswer(line, view)) return [`guess ${line}`];
  if (verb === 'typo' && view.lesson?.tried.some(({ firstTry }) => firstTry === 'missed')) return [verb];
  return answerTo(verb, view) ?? [COMMANDS.includes(commandFor(verb)) ? commandFor(verb) : `guess ${line}`];
}

function describeResult({ word, written = word, clue, outcome, answer, others }: WordResult, isRound: boolean): string {
  const how = answer && answer !== word ? `solved as ${answer}` : outcome;
  const rest = isRound || others.length === 0 ? '' : ` Also right: ${listOf(others)}.`;
  return `${written}, ${how}${clue ? `: ${sentence(clue)}` : '.'}${rest}`;
}

export const narrator: Narrator<ScrambleView, ScrambleEvent> = {
  event: describeEvent,
  view: describeView,
  parse,
  ending: ({ played, round, hints, lesson }, isStored) => [
    ...(lesson ? tellLesson(lesson, isStored) : played.map((result) => describeResult(result, round !== undefined))),
    ...(hints > 0 ? [`You used ${countOf(hints, 'hint')}.`] : []),
  ],
};
