/** The duel, as a mode of Bejeweled. */
import type { Deal } from '../../../../class/match3/deal';
import type { DuelDeal } from '../../../../class/match3/duel/deal';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import { withMode } from '../../../contract/added-mode';
import type { Game } from '../../../contract/game';

type Bejeweled = Game<Deal, BejeweledView, BejeweledEvent>;

const parts = (): typeof import('./parts') => require('./parts');
const badges = (): typeof import('./badges') => require('./badges');

function seated(deal: Deal, names: readonly string[], you: number | null): Deal | DuelDeal {
  if (!('duel' in deal)) return deal;
  const { turns, headStart } = (deal as DuelDeal).duel;
  return { ...deal, duel: { turns, headStart, names, you, inRoom: true } };
}

export function withDuel(game: Bejeweled): Bejeweled {
  const opponent = {
    name: 'opponent',
    kind: 'choice',
    choices: ['1', '2', '3', '4', '5', 'human'],
    modes: ['duel'],
    description: "the computer's strength (usually 2), or a friend",
  } as const;
  const duel = {
    name: 'duel',
    summary: 'Take turns on one board: computer or friend.',
    takes: ['board', 'fruits'],
    options: [opponent],
    parts: () => parts().duelParts,
  };
  return withMode(game, duel, {
    examples: [...(game.examples ?? []), ['bejeweled --opponent 3', 'duel the computer']],
    rooms: { ...game.rooms, kinds: { duel: 'turns' }, seated },
    badges: () => badges().withDuelBadges(game),
  });
}
