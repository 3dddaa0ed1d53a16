/** The pause menu. */
import type { Session } from '../../session/session';
import { openChoices } from '../../ui/choices';

export interface PauseActions {
  newGame(): void;
  giveUp(): void;
  toMenu(): void;
}

function confirmGivingUp(giveUp: () => void): void {
  const choices = [
    { label: 'No, play on', choose: () => undefined },
    { label: 'Yes: it counts, but not for the streak', choose: giveUp },
  ];
  openChoices("Give up today's only try?", choices, { escape: 'resume' });
}

export function openPause(session: Session, { newGame, giveUp, toMenu }: PauseActions): void {
  const { header } = session;
  const saved = session.ensureSaved();
  const choices = [
    { label: 'Resume', choose: () => undefined },
    ...(header.daily ? [] : [{ label: session.race ? 'Start again' : 'New game', choose: newGame }]),
    { label: 'Give up', choose: header.marks.includes('daily') ? () => confirmGivingUp(giveUp) : giveUp },
    { label: saved ? 'Save and go to the menu' : 'Go to the menu', choose: toMenu },
    { label: saved ? 'Save and quit' : 'Quit', choose: () => process.exit(0) },
  ];
  openChoices('Paused', choices, { escape: 'resume' });
}
