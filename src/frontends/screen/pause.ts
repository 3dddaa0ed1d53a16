/** The pause menu. */
import type { Player } from '../../player/player';
import type { Session } from '../../session/session';
import { openChoices } from '../../ui/choices';

export interface PauseActions {
  newGame(): void;
  giveUp(): void;
  toMenu(): void;
}

function confirmGivingUp(player: Player, giveUp: () => void): void {
  const choices = [
    { label: 'No, play on', choose: () => undefined },
    { label: 'Yes: it counts, but not for the streak', choose: giveUp },
  ];
  openChoices(player, "Give up today's only try?", choices, { escape: 'resume' });
}

export function openPause(session: Session, { newGame, giveUp, toMenu }: PauseActions): void {
  const { header, player } = session;
  const saved = session.ensureSaved();
  const choices = [
    { label: 'Resume', choose: () => undefined },
    ...(header.daily ? [] : [{ label: header.rival ? 'Start again' : 'New game', choose: newGame }]),
    { label: 'Give up', choose: header.marks.includes('daily') ? () => confirmGivingUp(player, giveUp) : giveUp },
    { label: saved ? 'Save and go to the menu' : 'Go to the menu', choose: toMenu },
    { label: saved ? 'Save and quit' : 'Quit', choose: () => player.display.quit() },
  ];
  openChoices(player, 'Paused', choices, { escape: 'resume' });
}
