/** What a room's owner can choose. */
import { truncate } from '../../../../class/drawing/text';
import type { Game } from '../../../contract/game';
import { optionsFor } from '../../../session/setup';
import { typedPath } from '../../../text/typed-path';
import { openChoices } from '../../../ui/choices';
import { openPrompt } from '../../../ui/prompt';
import { modesInRoom } from '../contests';
import { TURNS } from '../sentences';
import type { Visit } from '../visit';

/** A dialog holds this many in the smallest window. */
const NAMES_AT_ONCE = 12;
const MODE_COLUMN = 12;
const DIALOG_MARGINS = 14;

export function chooseMatch(visit: Visit): void {
  const { player, arcade } = visit;
  const chooseMode = (game: Game): unknown =>
    openChoices(
      player,
      game.title,
      modesInRoom(game).map(({ name: mode, summary }) => ({
        label: truncate(
          `${mode.padEnd(MODE_COLUMN)} ${game.rooms?.kinds?.[mode] === 'turns' ? TURNS : summary}`,
          player.terminal.size.width - DIALOG_MARGINS,
        ),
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
  const { people = [], you, hasBarred } = visit.client.state ?? {};
  const others = people.filter(({ id }) => id !== you);
  const next = from + NAMES_AT_ONCE;
  const remove = (id: number): void => {
    visit.send({ type: 'remove', id });
    visit.player.notices.notify('Nobody new can come from their address now. Press x to let them back in.');
  };
  const pardon = { label: 'Let the removed back in', choose: () => visit.send({ type: 'pardon' }) };
  openChoices(visit.player, 'Remove whom?', [
    { label: 'Nobody', choose: () => undefined },
    ...(hasBarred ? [pardon] : []),
    ...others.slice(from, next).map(({ id, name }) => ({ label: name, choose: () => remove(id) })),
    ...(others.length > next ? [{ label: 'Someone else', choose: () => chooseWhomToRemove(visit, next) }] : []),
  ]);
}
