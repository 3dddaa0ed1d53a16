/** Hosting and joining from the menu. */
import type { Arcade } from '../../session/arcade';
import { openChoices } from '../../ui/choices';
import { openPrompt } from '../../ui/prompt';
import { causeOf } from '../../user-error';
import { readInvitation, type Invitation } from './invitation';
import { matchIn } from './plain/commands';
import { host, join } from './run';

const FROM_MENU = { hasMenu: true };

function report({ player }: Arcade, attempt: Promise<void>): void {
  attempt.catch((error: unknown) => player.notices.notify(causeOf(error)));
}

export function joinFromMenu(arcade: Arcade, invitation: Invitation): void {
  report(arcade, join(arcade, invitation, FROM_MENU));
}

export function joinFromPlainMenu(arcade: Arcade, invitation: Invitation): Promise<void> {
  return join(arcade, invitation, FROM_MENU);
}

export function hostFromPlainMenu(arcade: Arcade, words: readonly string[]): Promise<void> {
  return host(arcade, words.length > 0 ? matchIn(arcade, words) : {}, FROM_MENU);
}

export function offerRooms(arcade: Arcade): void {
  const askForInvitation = (): void =>
    openPrompt(arcade.player, {
      title: 'Join a room',
      about: 'Paste the invitation that the host sent you.',
      check: readInvitation,
      then: (invitation) => joinFromMenu(arcade, invitation),
    });
  openChoices(arcade.player, 'Play together', [
    { label: 'Open a room on this network', choose: () => report(arcade, host(arcade, {}, FROM_MENU)) },
    { label: "Join a friend's room", choose: askForInvitation },
  ]);
}
