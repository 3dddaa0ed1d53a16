/**
 * The computer's reply is part of the player's move. It takes a millisecond or so once the JavaScript engine has compiled
 * its search, and several frames until then. So the search is run beforehand, in small slices, and its answers dropped.
 */
import { dealBoard } from '../../../../class/match3/board/arrange';
import { openingOf, type Deal } from '../../../../class/match3/deal';
import type { Skill } from '../../../../class/match3/duel/computer';
import { weighReplies } from '../../../../class/match3/duel/replies';
import { Random } from '../../../../class/random';
import type { Host } from '../../../contract/scene';

const SLICES = 40;
const FRAME_MS = 16;

/** Each slice is a little larger than the last, as it can by then afford to be. */
export function* rehearsal(deal: Deal): Generator<void, void> {
  const [position, random] = [openingOf(deal), new Random('rehearsal')];
  const { board, legal, rules } = position;
  for (let slice = 1; slice <= SLICES && legal.size > 0; slice++) {
    const effort = { refills: slice, positions: 30 * slice };
    position.playForAnother(weighReplies(position, effort, { hasReply: true })[0].swap, () => undefined);
    if (board.findSwaps(legal).size === 0) dealBoard(board, rules.fruits, random).findSwaps(legal);
    yield;
  }
}

export function rehearse(host: Host, deal: Deal, skill?: Skill): void {
  if (!skill?.refills) return;
  const slices = rehearsal(deal);
  const later = (): void => host.after('rehearsal', FRAME_MS, () => slices.next().done || later());
  later();
}
