/** Friends who play the daily and send their day. */
import { Random } from '../../class/random';
import { dailyRequest } from '../../src/features/daily/attempt';
import { daySummary, shareText } from '../../src/features/daily/day-summary';
import { Session } from '../../src/session/session';
import { testArcade } from './memory-terminal';
import { Home } from './player';

export const noon = (date) => new Date(`${date}T12:00`);

const MOVES = {
  scramble({ playthrough, header }, { words }) {
    const { wordCount, wordsLeft } = playthrough.view();
    const done = wordCount - wordsLeft;
    return done < words ? `guess ${header.deal.words[done].word}` : 'resign';
  },
  bejeweled: ({ game, playthrough }, { policy }, random) => game.policies[policy](playthrough.engine, random),
  simon({ playthrough }, { colours }) {
    const { mode, level, entered } = playthrough.view();
    const due = `press ${playthrough.engine.sequence.at(mode === 'reverse' ? -1 - entered : entered)}`;
    return level > colours ? playthrough.moves().find((move) => move !== due) : due;
  },
};

export class Friend extends Home {
  constructor(name) {
    super();
    this.arcade().player.settings.change('name', name);
  }

  arcade(date = '2027-01-05') {
    return testArcade({ env: this.env, date: noon(date) });
  }

  /** Plays what is asked of a day at a person's pace, and gives the text to share. */
  day(date, { words = 7, policy = 'greedy', colours = 9, games = Object.keys(MOVES) } = {}) {
    const arcade = this.arcade(date);
    const random = new Random(`${date} ${words} ${colours}`);
    for (const game of arcade.games.filter(({ name }) => games.includes(name))) {
      const session = Session.open(arcade, dailyRequest(game, date));
      for (let at = 0; session.playthrough.status === 'playing';) {
        const outcome = session.play(
          MOVES[game.name](session, { words, policy, colours }, random),
          (at += 300 + random.below(4000)),
        );
        if (outcome.refused) throw new Error(outcome.refused);
      }
    }
    return shareText(daySummary(arcade, date));
  }
}
