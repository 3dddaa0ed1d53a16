/** Hosting and joining from the menu. */
import type { Arcade } from '../../session/arcade';
import { openChoices } from '../../ui/choices';
import { openPrompt } from '../../ui/prompt';
import { causeOf } from '../../user-error';
import { readInvitation, type Invitation } from './invitation';
import { host, join } from './run';

function report({ player }: Arcade, attempt: Promise<void>): void {
  attempt.catch((error: unknown) => player.notices.notify(causeOf(error)));
}

export function joinFromMenu(arcade: Arcade, invitation: Invitation): void {
  report(arcade, join(arcade, invitation, {}));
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
    { label: 'Open a room on this network', choose: () => report(arcade, host(arcade, {}, {})) },
    { label: "Join a friend's room", choose: askForInvitation },
  ]);
}
