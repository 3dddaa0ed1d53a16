import { attendInJson } from './json';
import { attendInPlain } from './plain/plain-room';
import { attendOnScreen } from './screen/room-layer';
import type { Visit } from './visit';

/** On the full screen it returns at once. Otherwise it returns when the visit is over. */
export async function attend(visit: Visit, hasMenu = false): Promise<void> {
  const { frontEnd } = visit.player;
  if (frontEnd === 'screen') attendOnScreen(visit, hasMenu);
  else await (frontEnd === 'json' ? attendInJson(visit) : attendInPlain(visit, hasMenu));
}
