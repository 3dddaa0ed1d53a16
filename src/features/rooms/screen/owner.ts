/** What a room's owner can choose. */
import type { Game } from '../../../contract/game';
import { optionsFor } from '../../../session/setup';
import { typedPath } from '../../../text/typed-path';
import { openChoices } from '../../../ui/choices';
import { openPrompt } from '../../../ui/prompt';
import { modesInRoom } from '../contests';
import type { Visit } from '../visit';

/** A dialog holds this many in the smallest window. */
const NAMES_AT_ONCE = 12;

export function chooseMatch(visit: Visit): void {
  const { player, arcade } = visit;
  const chooseMode = (game: Game): unknown =>
    openChoices(
      player,
      game.title,
      modesInRoom(game).map(({ name: mode }) => ({
        label: mode,
        choose: () => visit.send({ type: 'choose', game: game.name, mode }),
      })),
    );
  openChoices(
    player,
    'Which game?',
    arcade.games.map((game) => ({ label: game.title, choose: () => chooseMode(game) })),
  );
}

/** For the host alone, and only if the next match can take a file, such as a word list. */
export function fileChooser({ room, client, arcade, player }: Visit): { name: string; open(): void } | undefined {
  const { game: name, mode = '' } = client.state?.next ?? {};
  const game = arcade.games.find((each) => each.name === name);
  const option = game && optionsFor(game, mode).find(({ kind }) => kind === 'file');
  if (!room || !game || !option) return undefined;
  const open = (): void =>
    openPrompt(player, {
      title: 'Which file?',
      about: `Type its path, or drop it here, to ${option.description}. Leave it empty for none.`,
      check: (text) => room.choose({ game, mode, flags: text ? { [option.name]: typedPath(text) } : {} }),
      then: () => undefined,
    });
  return { name: option.name, open };
}

export function chooseWhomToRemove(visit: Visit, from = 0): void {
  const { people = [], you } = visit.client.state ?? {};
  const others = people.filter(({ id }) => id !== you);
  const next = from + NAMES_AT_ONCE;
  openChoices(visit.player, 'Remove whom?', [
    { label: 'Nobody', choose: () => undefined },
    ...others
      .slice(from, next)
      .map(({ id, name }) => ({ label: name, choose: () => visit.send({ type: 'remove', id }) })),
    ...(others.length > next ? [{ label: 'Someone else', choose: () => chooseWhomToRemove(visit, next) }] : []),
  ]);
}
