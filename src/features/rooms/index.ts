/** Rooms: live matches, which friends join with the arcade or with plain ssh. */
import type { Feature } from '../../session/feature';
import { holdsCode } from '../races/envelope';
import { addRoomCommands } from './commands';
import { findInvitation, readInvitation } from './invitation';

const menu = (): typeof import('./menu') => require('./menu');

export const rooms: Feature = {
  addCommands: (program, arcade) => addRoomCommands(program, arcade),
  inGame({ header }) {
    const [own, ...others] = header.standings ?? [];
    const rivals = others.map(({ name, score, rank }) => {
      const outcome = rank === own.rank ? 'draw' : rank > own.rank ? 'win' : 'loss';
      return { name, score, outcome } as const;
    });
    return own && { resultFields: () => ({ rivals }) };
  },
  menu: {
    row: (arcade) => [
      {
        key: 'o',
        label: 'Room',
        about: 'play live with friends, who need only ssh',
        open: () => menu().offerRooms(arcade),
      },
    ],
    onPaste(arcade, text) {
      // A chat that has dailies in it is for the league, whatever old invitation it holds.
      const invitation = holdsCode(text, 'day') ? undefined : findInvitation(text);
      if (invitation) menu().joinFromMenu(arcade, invitation);
      return invitation !== undefined;
    },
    help: 'Paste an invitation here to join its room.',
  },
  plainMenu: {
    commands: {
      host: (arcade, words) => menu().hostFromPlainMenu(arcade, words),
      join: (arcade, words) =>
        words.length > 0
          ? menu().joinFromPlainMenu(arcade, readInvitation(words.join(' ')))
          : ['Paste the invitation.'],
    },
    help: 'Type host, with a game and a mode if you like, to open a room for friends. Paste an invitation to join one.',
    onLine(arcade, line) {
      const invitation = findInvitation(line);
      return invitation && menu().joinFromPlainMenu(arcade, invitation);
    },
  },
};
