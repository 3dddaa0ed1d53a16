import type { Bejeweled } from '../../../class/bejeweled';
import { swapNames } from '../../../class/match3/board/cells';
import { POLICIES } from '../../../class/match3/solver/policies';
import type { Game } from '../../contract/game';

export const policies: Game['policies'] = Object.fromEntries(
  Object.entries(POLICIES).map(([name, choose]) => [
    name,
    (engine, random) => `swap ${swapNames(choose((engine as Bejeweled).position, random)).join(' ')}`,
  ]),
);
