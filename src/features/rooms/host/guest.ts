/** A guest with plain ssh: the same client as `arcade join`, run for them here, with nothing of the host's. */
import type { Clock } from '../../../../class/clock';
import { canUseFullScreen } from '../../../../class/terminal/environment';
import type { Terminal } from '../../../../class/terminal/terminal';
import { Player } from '../../../player/player';
import type { Arcade } from '../../../session/arcade';
import { openPrompt } from '../../../ui/prompt';
import { UserError } from '../../../user-error';
import { attend } from '../attend';
import { Visit } from '../visit';
import type { GuestSeat, GuestSeats } from './guest-seats';
import type { Hub } from './hub';

const QUESTION = 'What is your name?';

/** Asks until the answer will do. Gives nothing if the guest goes first. */
async function askInPlain(player: Player, claim: (answer: string) => GuestSeat): Promise<GuestSeat | undefined> {
  player.print.say(`Welcome to the arcade. ${QUESTION}`);
  for (let answer; (answer = await player.readLine()) !== undefined;) {
    try {
      return claim(answer);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      player.print.say(error.message);
    }
  }
  return undefined;
}

export function welcomeGuest(
  { player: host, games }: Arcade,
  { hub, seats, clock }: { hub: Hub; seats: GuestSeats; clock: Clock },
  terminal: Terminal,
  address: string,
  onAdmitted: () => void,
): void {
  // Nothing is ever written there, so the guest reads the default settings and no one's scores.
  const nowhere = host.store.path('room', 'guest');
  const { random } = host.surroundings;
  const player = new Player({ terminal, clock, random, folders: { data: nowhere, config: nowhere }, isGuest: true });
  const arcade: Arcade = { player, games, features: [], showMenu: async () => player.display.quit() };
  const fail = (error: unknown): void => player.fail(error);
  const claim = (answer: string): GuestSeat => seats.claim(answer, address);
  let visit: Visit | undefined;
  const enter = (seat: GuestSeat): Promise<void> => {
    onAdmitted();
    visit = new Visit(arcade, { ...seat, watch: false }, (ends) => hub.link(ends, { address }));
    return attend(visit);
  };
  // This runs last, once Ctrl-C has taken the number off their screen.
  terminal.atExit(() => visit?.wayBack && !visit.hasEnded && player.print.say(visit.wayBack));
  if (!canUseFullScreen(terminal)) {
    askInPlain(player, claim)
      .then((seat) => (seat ? enter(seat) : terminal.exit(0)))
      .catch(fail);
    return;
  }
  player.frontEnd = 'screen';
  player.settings.change('sound', 'off');
  player.clock.soon(() =>
    openPrompt(player, {
      title: QUESTION,
      about:
        'Welcome to the arcade. The others in the room will see this name. If your line dropped, give the same one as before.',
      check: claim,
      then: (seat) => void enter(seat).catch(fail),
    }),
  );
}
