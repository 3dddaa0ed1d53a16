/** Rooms: live matches, which friends join with the arcade or with plain ssh. */
import type { Feature } from '../../session/feature';
import { addRoomCommands } from './commands';
import { findInvitation } from './invitation';

const menu = (): typeof import('./menu') => require('./menu');

export const rooms: Feature = {
  addCommands: addRoomCommands,
  menu: {
    tools: (arcade) => [{ key: 'o', label: 'Room', open: () => menu().offerRooms(arcade) }],
    onPaste(arcade, text) {
      const invitation = findInvitation(text);
      if (invitation) menu().joinFromMenu(arcade, invitation);
      return invitation !== undefined;
    },
    help: 'Paste an invitation here to join its room.',
  },
};
