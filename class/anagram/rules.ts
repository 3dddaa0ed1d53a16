import type { Deal, JumbleDeal, LearnDeal, ScrambleDeal, TwistDeal } from './deal';

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

function scrambleRules({ words, maxStrikes, maxPasses, timeMs, passMs }: ScrambleDeal): string {
  const goal = timeMs === null ? counted(words.length, 'word') : `as many words as you can in ${timeMs / 1000} seconds`;
  const strikes =
    maxStrikes === null
      ? 'A wrong guess costs nothing.'
      : `A wrong guess is a strike, and strike ${maxStrikes} ends the game.`;
  const passes =
    maxPasses === null ? `A pass costs ${passMs / 1000} seconds.` : `You have ${counted(maxPasses, 'pass', 'passes')}.`;
  return `Unscramble ${goal}, for a point each. Any real word that uses all the letters is right. ${strikes} ${passes}`;
}

function twistRules({ words, timeMs, shortest }: TwistDeal): string[] {
  const time = timeMs === null ? '' : ` in ${timeMs / 1000} seconds`;
  return [
    `Find words of ${shortest} letters or more${time}. One with all the letters opens the next round.`,
    `Longer words score more, and rare ones count as a bonus. The game has ${counted(words.length, 'round')}.`,
  ];
}

function jumbleRules({ rings, finalePoints, maxStrikes, maxPasses }: JumbleDeal): string[] {
  return [
    `Unscramble ${counted(rings.length, 'word')}, for a point each. Their ringed letters spell the finale, which comes with its clue and scores ${finalePoints}.`,
    `Strike ${maxStrikes} ends the game. You have ${counted(maxPasses ?? 0, 'pass', 'passes')}, and a passed word still gives its letters. Among equal scores, fewer strikes and then less time rank higher.`,
  ];
}

function learnRules({ words, list }: LearnDeal): string[] {
  const due = words.filter(({ isDue }) => isDue).length;
  const fresh = words.filter(({ isNew }) => isNew).length;
  const parts = [due > 0 && `${due} due`, fresh > 0 && `${fresh} new`].filter(Boolean);
  const what = parts.length > 0 ? parts.join(' and ') : 'none is due, so this is extra practice';
  return [
    `Spell ${counted(words.length, 'word')} from ${list.name}: ${what}. Accents count. A missed word comes back until it is right.`,
    'The first try at a word scores a point if it is right, and sets the day on which the word returns. A word that you got right comes back without its tiles.',
    'A pass shows the word, and counts as a miss. A hint gives back the tiles, or places a letter, and brings the word back sooner.',
    'A miss that was only a slip can be taken back at once: with Backspace, or in plain mode with the command typo.',
  ];
}

/** The rules of one deal, in paragraphs. The first is enough to begin with. */
export function rulesOf(deal: Deal): string[] {
  if (deal.kind === 'learn') return learnRules(deal);
  return [
    ...(deal.kind === 'twist' ? twistRules(deal) : deal.kind === 'jumble' ? jumbleRules(deal) : [scrambleRules(deal)]),
    `You have ${counted(deal.maxHints, 'hint')}: the first on a word gives its clue, and the next ones place a letter. Shuffling is free.`,
  ];
}
