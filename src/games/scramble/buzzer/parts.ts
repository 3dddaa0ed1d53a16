import * as v from 'valibot';
import { Buzzer, BUZZER, type BuzzerDeal, type BuzzerEvent, type BuzzerView } from '../../../../class/anagram/buzzer';
import { USUAL } from '../../../../class/anagram/deal';
import type { ModeParts } from '../../../contract/added-mode';
import type { Dealer, DealRequest } from '../../../contract/game';
import type { Narrator } from '../../../contract/narrator';
import { countOf, formatNumber } from '../../../text/format';
import { UserError } from '../../../user-error';
import { checkDeal as checkWords } from '../check-deal';
import { dealer as wordDealer } from '../dealer';
import { BuzzerScene } from './scene';

const COMMANDS = ['help', 'quit', 'resign'];

function dealer(request: DealRequest): Dealer<BuzzerDeal> {
  const deal = wordDealer({ ...request, mode: 'classic' });
  return (seed, random) => {
    // A sentence or a single character has no tiles to jumble.
    const words = deal(seed, random).words.filter(({ orders }) => orders[0] !== '');
    if (words.length === 0) throw new UserError('The buzzer needs words that fit on tiles, and this deal has none.');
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
    v.object({ wordMs: amount, clueMs: amount, lockMs: amount, breakMs: amount, most: amount, least: amount }),
    v.check(({ clueMs, wordMs }) => clueMs < wordMs),
  );
  const { words, buzzer } = v.parse(v.object({ words: v.unknown(), buzzer: numbers }), stored);
  return { words: checkWords({ kind: 'scramble', ...USUAL, timeMs: null, passMs: 0, words }).words, buzzer };
}

const solvedIn = ({ played }: BuzzerView): string => countOf(played.filter(({ points }) => points > 0).length, 'word');

const narrator: Narrator<BuzzerView, BuzzerEvent> = {
  event(event, { wordCount }) {
    if (event.type === 'word') return `Word ${event.number} of ${wordCount}: ${[...event.letters].join(' ')}.`;
    if (event.type === 'clue') return `Clue: ${event.clue}`;
    if (event.type === 'right') return `Right, for ${countOf(event.points, 'point')}.`;
    return event.type === 'wrong' ? 'Wrong. Wait a moment, then try again.' : `The word was ${event.word}.`;
  },
  view: ({ buzzer, letters }, events) =>
    events.length === 0 && buzzer === 'open' ? `The letters are ${[...letters].join(' ')}.` : undefined,
  parse: (line) => (COMMANDS.includes(line.toLowerCase()) || /^guess /i.test(line) ? undefined : [`guess ${line}`]),
  ending: (view) => [`You got ${solvedIn(view)} of ${view.wordCount}.`],
};

export const buzzerParts: ModeParts<BuzzerDeal, BuzzerView, BuzzerEvent> = {
  instructions: ({ buzzer: { wordMs, clueMs, lockMs, most, least } }, plain) => [
    `Everyone gets the same jumbled word, for ${wordMs / 1000} seconds. Its clue comes after ${clueMs / 1000}. ` +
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
