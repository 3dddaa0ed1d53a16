import type { Deal } from '../../../../class/match3/deal';
import { COMPUTER_NAMES } from '../../../../class/match3/duel/computer';
import type { DuelView } from '../../../../class/match3/duel/duel';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import type { Game } from '../../../contract/game';
import type { Badge, BadgeInput } from '../../../features/badges/part';

type BejeweledBadge = Badge<BadgeInput<Deal, BejeweledView, BejeweledEvent>>;

const inDuel = (measure: (duel: DuelView['duel']) => number): Pick<BejeweledBadge, 'modes' | 'allows' | 'measure'> => ({
  modes: ['duel'],
  allows: ['opponent'],
  measure: ({ view }) => ((view as Partial<DuelView>).duel?.level ? measure((view as DuelView).duel) : 0),
});

/** The game's other badges are kept from the duel, where half of the feats are the other player's. */
export function withDuelBadges(game: Game<Deal, BejeweledView, BejeweledEvent>): BejeweledBadge[] {
  const modes = game.modes.map(({ name }) => name);
  return [
    ...(game.badges?.() ?? []).map((badge) => ({ modes, ...badge })),
    {
      id: 'bejeweled-duel',
      title: 'Duellist',
      goals: [1, 3, 5],
      describe: (goal) => `Win a duel with ${COMPUTER_NAMES[goal - 1]}, at strength ${goal}.`,
      ...inDuel(({ winner, level }) => (winner === 0 ? (level ?? 0) : 0)),
    },
    {
      id: 'bejeweled-encore',
      title: 'Encore',
      goals: [2, 4, 7],
      describe: (goal) => `Earn ${goal} extra swaps in a duel with the computer.`,
      ...inDuel(({ extraSwaps }) => extraSwaps[0]),
    },
  ];
}
