import { attendInJson } from './json';
import { attendInPlain } from './plain';
import { attendOnScreen } from './screen/room-layer';
import type { Visit } from './visit';

/** On the full screen it returns at once. Otherwise it returns when the visit is over. */
export async function attend(visit: Visit): Promise<void> {
  const { frontEnd } = visit.player;
  if (frontEnd === 'screen') attendOnScreen(visit);
  else await (frontEnd === 'json' ? attendInJson : attendInPlain)(visit);
}
