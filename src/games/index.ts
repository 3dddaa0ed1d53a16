/** The games, each with what the arcade adds around its play: a cover, stars, badges and races. */
import type { GameEvent } from '../../class/engine';
import type { Game } from '../contract/game';
import type { LastingParts, Stars } from '../contract/lasting';
import { bejeweled } from './bejeweled';
import { badges as bejeweledBadges } from './bejeweled/badges';
import { paintCover as bejeweledCover } from './bejeweled/cover';
import { racing as bejeweledRacing } from './bejeweled/racing';
import { reviewPage } from './bejeweled/review/page';
import { stars as bejeweledStars } from './bejeweled/stars';
import { scramble } from './scramble';
import { badges as scrambleBadges } from './scramble/badges';
import { paintCover as scrambleCover } from './scramble/cover';
import { racing as scrambleRacing } from './scramble/racing';
import { stars as scrambleStars } from './scramble/stars';
import { simon } from './simon';

function withParts<Deal, View, Event extends GameEvent>(
  game: Game<Deal, View, Event>,
  stars: Stars<Deal, View>,
  parts: LastingParts<Deal, View, Event>,
): Game<Deal, View, Event> {
  return { ...game, ...parts, daily: game.daily && { ...game.daily, stars } };
}

export const GAMES: readonly Game[] = [
  withParts(scramble, scrambleStars, { badges: scrambleBadges, racing: scrambleRacing, paintCover: scrambleCover }),
  withParts(bejeweled, bejeweledStars, {
    badges: bejeweledBadges,
    racing: bejeweledRacing,
    paintCover: bejeweledCover,
    review: reviewPage,
  }),
  simon,
];
