/** Friends by the name that the player types. */
import type { Player } from '../../player/player';
import { listOf } from '../../text/format';
import { UserError } from '../../user-error';
import { setRemoved } from './files';
import { YOU, type League } from './league';

/** Two who share a name are told apart by the tag that the table shows. */
export function personNamed<Person extends { id: string; name: string }>(
  people: readonly Person[],
  typed: string,
): Person {
  const wanted = typed.trim().toLowerCase();
  const friends = people.filter(({ id }) => id !== YOU);
  const exact = friends.find(({ name }) => name.toLowerCase() === wanted);
  if (exact) return exact;
  const tagged = new Set(
    friends.map(({ name }) => name).filter((name) => name.toLowerCase().startsWith(`${wanted} #`)),
  );
  if (tagged.size > 0)
    throw new UserError(
      `Say which: ${listOf(
        [...tagged].map((name) => `"${name}"`),
        'or',
      )}.`,
    );
  throw new UserError(`There is no "${typed.slice(0, 40)}" to choose.`);
}

function mustSave(isSaved: boolean): void {
  if (!isSaved) throw new UserError('That could not be saved.');
}

export function removeFriend(player: Player, league: League, name: string): string {
  const friend = personNamed([...league.table().rows, ...league.rivals()], name);
  mustSave(setRemoved(player, friend, true));
  return `${friend.name} is removed from this week on. Earlier weeks stay as they were.`;
}

export function restoreFriend(player: Player, league: League, name: string): string {
  const friend = personNamed([...league.removed.values()], name);
  mustSave(setRemoved(player, friend, false));
  return `${friend.name} is back in your league.`;
}
