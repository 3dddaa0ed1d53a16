/** `arcade --help`: every command, in groups, on one screen. */
import type { Command as Program, Help } from 'commander';
import type { Game } from '../contract/game';
import { HELP_GROUP } from '../contract/own-commands';
import { helpSection } from './help-text';

/** What a newcomer wants is described. The other groups are only named, which is how all of them fit 24 rows. */
const DESCRIBED: readonly string[] = [HELP_GROUP.play, HELP_GROUP.friends];

function examples([first]: readonly Game[]): string {
  const own = first.examples?.slice(0, 1) ?? [];
  return helpSection('Examples', [
    ...own.map(([line, effect]) => [`arcade ${line}`, effect] as const),
    [`arcade ${first.name} --help`, 'explain a game, or any other command'],
  ]);
}

export function mainHelp(program: Program, help: Help, games: readonly Game[]): string {
  const commands = help.visibleCommands(program).filter((command) => command.name() !== 'help');
  const groupOf = (command: Program): string => command.helpGroup() || HELP_GROUP.more;
  const inGroup = (group: string): Program[] => commands.filter((command) => groupOf(command) === group);
  const groups = [...new Set([...Object.values(HELP_GROUP), ...commands.map(groupOf)])].filter(
    (group) => inGroup(group).length > 0,
  );
  const described = groups
    .filter((group) => DESCRIBED.includes(group))
    .map((group) =>
      helpSection(
        group,
        inGroup(group).map((command) => [command.name().padEnd(9), command.description()]),
      ),
    );
  const named = groups
    .filter((group) => !DESCRIBED.includes(group))
    .map(
      (group) =>
        `${`${group}:`.padEnd(12)} ${inGroup(group)
          .map((command) => command.name())
          .join(', ')}`,
    );
  const usage = 'Usage: arcade [--version] [command]    With no command, it opens the menu.';
  return `${[usage, ...described, '', ...named].join('\n')}${examples(games)}\n`;
}
