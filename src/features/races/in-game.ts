/** The part of races in a game: the rival where there is one, and a code at the end. */
import { truncate } from '../../../class/drawing/text';
import type { GameHooks } from '../../session/feature';
import type { Session } from '../../session/session';
import { cleanName } from '../../store/settings';
import { countOf, formatNumber } from '../../text/format';
import { bind } from '../../ui/key-bar';
import { showReplay } from '../replay/screen';
import { challenge, challengeSentences } from './challenge';
import { canHaveCode } from './code';
import { paintRaceGraph } from './graph';
import { Race } from './race';

const reply = (): typeof import('./reply') => require('./reply');

/** The title and both scores take the rest of the row. */
const NAME_WIDTH = { least: 5, most: 20, othersTake: 36 };

function rivalHooks(session: Session, race: Race): GameHooks {
  const { name, rival } = race;
  const { id, name: givenName = '' } = session.header.rival ?? {};
  return {
    aim(now, width) {
      const theirs = race.rivalScore(now);
      const room = Math.max(NAME_WIDTH.least, Math.min(NAME_WIDTH.most, width - NAME_WIDTH.othersTake));
      const lead = session.playthrough.score - theirs;
      return [
        [`${truncate(name, room)} `, 'info'],
        [formatNumber(theirs), 'strong'],
        lead === 0
          ? [' tied', 'muted']
          : [` ${lead > 0 ? '▲' : '▼'} ${formatNumber(Math.abs(lead))}`, lead > 0 ? 'good' : 'bad'],
      ];
    },
    standing: () =>
      `${name} had ${formatNumber(race.rivalScore())} here, and ended on ${countOf(rival.playthrough.score, 'point')}.`,
    json: () => ({ rival: { name, score: race.rivalScore(), finalScore: rival.playthrough.score } }),
    resultFields: () => ({
      rivals: [
        {
          name: cleanName(givenName),
          id: id || undefined,
          score: rival.playthrough.score,
          outcome: race.outcome().own,
          isPractice: id === undefined || undefined,
        },
      ],
    }),
    verdict() {
      const contest = race.outcome();
      const tally =
        session.rank && id !== undefined ? reply().tallyAfter(session.player, { id, name: givenName }) : undefined;
      const reason = [contest.reason, tally].filter(Boolean).join(' ') || undefined;
      return { contest: { ...contest, reason }, paintChart: (canvas) => paintRaceGraph(canvas, race, session) };
    },
  };
}

export function raceHooks(session: Session): GameHooks {
  const { player, header } = session;
  const race = header.rival && new Race(session, header.rival);
  return {
    ...(race && rivalHooks(session, race)),
    endKeys: () => ({
      main: canHaveCode(player, session)
        ? bind('f', race ? 'send back' : 'challenge', () => challenge(player, session))
        : [],
      others: race ? bind('t', 'their game', () => showReplay(player, race.rival)) : [],
    }),
    endWord: {
      word: 'challenge',
      offer: () => (canHaveCode(player, session) ? 'Type challenge for a code that a friend can race.' : undefined),
      answer: () => challengeSentences(player, session),
    },
  };
}
