import * as v from 'valibot';
import { Buzzer, BUZZER, type BuzzerDeal, type BuzzerEvent, type BuzzerView } from '../../../../class/anagram/buzzer';
import { USUAL } from '../../../../class/anagram/deal';
import { sortedLetters } from '../../../../class/anagram/letters';
import type { ModeParts } from '../../../contract/added-mode';
import type { Dealer, DealRequest } from '../../../contract/game';
import type { Narrator } from '../../../contract/narrator';
import { countOf, formatNumber } from '../../../text/format';
import { checkDeal as checkWords } from '../check-deal';
import { dealer as wordDealer } from '../dealer';
import { BuzzerScene } from './scene';
import { sentence, spelt } from '../speech';

const COMMANDS = ['help', 'quit', 'resign', 'repeat', 'score'];

function dealer(request: DealRequest): Dealer<BuzzerDeal> {
  const deal = wordDealer({ ...request, mode: 'classic' });
  return (seed, random) => {
    const { words } = deal(seed, random);
    // A class is asked for the word on its list, and not for an anagram of it.
    return {
      words: request.files.words ? words.map((word) => ({ ...word, also: [], rare: [] })) : words,
      buzzer: BUZZER,
    };
  };
}

function checkDeal(stored: unknown): BuzzerDeal {
  const amount = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(600_000));
  const numbers = v.pipe(
    v.object({
      wordMs: amount,
      letterMs: amount,
      clueMs: amount,
      lockMs: amount,
      breakMs: amount,
      most: amount,
      least: amount,
    }),
    v.check(({ clueMs, wordMs }) => clueMs < wordMs),
  );
  const { words, buzzer } = v.parse(v.object({ words: v.unknown(), buzzer: numbers }), stored);
  return { words: checkWords({ kind: 'scramble', ...USUAL, timeMs: null, passMs: 0, words }).words, buzzer };
}

const solvedIn = ({ played }: BuzzerView): string => countOf(played.filter(({ points }) => points > 0).length, 'word');

const narrator: Narrator<BuzzerView, BuzzerEvent> = {
  event(event, { wordCount }) {
    if (event.type === 'word')
      return `Word ${event.number} of ${wordCount}: ${spelt(event.letters) || 'type it from its clue'}.`;
    if (event.type === 'clue') return `Clue: ${event.clue}`;
    if (event.type === 'right') return `Right, for ${countOf(event.points, 'point')}.`;
    return event.type === 'wrong' ? 'Wrong. Wait a moment, then try again.' : `The answer was ${sentence(event.word)}`;
  },
  view({ buzzer, letters, clue }, events) {
    if (events.length > 0) return undefined;
    if (buzzer !== 'open') return 'Wait for the next word.';
    return [letters && `The letters are ${spelt(letters)}.`, clue && `Clue: ${clue}`].filter(Boolean).join(' ');
  },
  parse(line, { letters }) {
    // The word may be QUIT.
    const isCommand = COMMANDS.includes(line.toLowerCase()) && sortedLetters(line) !== sortedLetters(letters);
    return isCommand || /^guess /i.test(line) ? undefined : [`guess ${line}`];
  },
  ending: (view) => [`You got ${solvedIn(view)} of ${view.wordCount}.`],
};

export const buzzerParts: ModeParts<BuzzerDeal, BuzzerView, BuzzerEvent> = {
  instructions: ({ words, buzzer: { wordMs, clueMs, lockMs, most, least } }, plain) => [
    `Everyone gets the same jumbled word, for ${wordMs / 1000} seconds. ` +
      (words.some(({ clue }) => clue) ? `Its clue comes after ${clueMs / 1000}. ` : '') +
      (words.some(({ orders }) => orders[0] === '') ? 'A card with no tiles is typed from its clue. ' : '') +
      `A right answer scores from ${formatNumber(most)} down to ${formatNumber(least)}, and a wrong one locks you out for ${lockMs / 1000} seconds.`,
    plain ? 'Type the word to answer.' : 'Type the word, and press Enter.',
  ],
  dealer,
  checkDeal,
  engine: (deal) => new Buzzer(deal),
  narrator,
  scene: (stage) => new BuzzerScene(stage),
  detail: solvedIn,
};
