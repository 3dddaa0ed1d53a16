/** The two things that a session may ask for: the room's messages, or the room on a terminal. ssh2 refuses the rest. */
import type { Socket } from 'node:net';
import type { ServerChannel, Session } from 'ssh2';
import type { Clock } from '../../../../class/clock';
import { TO_HOST } from '../../../../class/room/messages';
import type { Line } from '../../../../class/room/roster';
import type { Terminal } from '../../../../class/terminal/terminal';
import type { Hub } from '../host/hub';
import { Allowance } from './allowance';
import { GuestTerminal, type GuestSetup } from './guest-terminal';
import { readMessages } from './json-lines';
import { SUBSYSTEM } from './library';
import { LIMITS } from './limits';

export interface Services {
  readonly clock: Clock;
  readonly hub: Hub;
  onGuest(terminal: Terminal, address: string, onAdmitted: () => void): void;
}

export interface Caller {
  readonly socket: Socket;
  readonly address: string;
  /** They have a place in the room. */
  isIn: boolean;
  /** Ends their session at once, as the room closes. */
  finish?(): void;
}

/** A guest's own variables say what their terminal can show. No other is taken from them. */
const VARIABLES = [
  'LANG',
  'LC_ALL',
  'LC_CTYPE',
  'COLORTERM',
  'NO_COLOR',
  'TERM_PROGRAM',
  'ARCADE_THEME',
  'ARCADE_GRAPHICS',
];
const LONGEST_VARIABLE = 100;
/** How long someone who has been told goodbye may take to hang up. */
const HANG_UP_MS = 2000;

function carryMessages(channel: ServerChannel, caller: Caller, { hub, clock }: Services): void {
  const { socket } = caller;
  const messages = new Allowance(clock, LIMITS.messages);
  let isOpen = true;
  const line: Line = {
    address: caller.address,
    send(message) {
      if (!isOpen) return;
      caller.isIn ||= message.type === 'room';
      channel.write(`${JSON.stringify(message)}\n`);
      if (channel.writableLength + socket.writableLength > LIMITS.backlog) socket.destroy();
      if (message.type === 'bye') hangUp();
    },
  };
  const hangUp = (): void => {
    isOpen = false;
    clock.soon(() => hub.drop(line));
    clock.schedule(HANG_UP_MS, () => socket.destroy(), true);
  };
  const refuse = (reason: string): void => line.send({ type: 'bye', reason, status: 2 });
  readMessages(
    channel,
    TO_HOST,
    LIMITS.messageLength,
    (message) => isOpen && (messages.spend() ? hub.receive(line, message) : refuse('You sent too many messages.')),
    () =>
      refuse(
        "The host cannot read your messages. Install its version of the arcade, or use the invitation's ssh line.",
      ),
  );
  channel.on('end', hangUp);
  socket.on('close', hangUp);
}

export function serveSession(session: Session, caller: Caller, services: Services): void {
  const { socket } = caller;
  const setup: GuestSetup = { env: {} };
  let terminal: GuestTerminal | undefined;
  let isTaken = false;
  const take = (accept: () => ServerChannel | undefined): ServerChannel | undefined => {
    isTaken = true;
    return accept()?.on('error', () => socket.destroy());
  };
  session.on('error', () => socket.destroy());
  session.on('env', (accept, reject, { key, val }) => {
    if (!VARIABLES.includes(key) || val.length > LONGEST_VARIABLE) return reject?.();
    setup.env[key] = val;
    accept?.();
  });
  session.on('pty', (accept, _reject, info) => {
    setup.size = { width: info.cols, height: info.rows };
    setup.env.TERM = (info as { term?: string }).term?.slice(0, LONGEST_VARIABLE);
    accept?.();
  });
  session.on('window-change', (accept, _reject, { cols, rows }) => {
    terminal?.resize({ width: cols, height: rows });
    accept?.();
  });
  session.on('subsystem', (accept, reject, { name }) => {
    if (isTaken || name !== SUBSYSTEM) return reject?.();
    const channel = take(accept);
    if (channel) carryMessages(channel, caller, services);
  });
  session.on('shell', (accept, reject) => {
    if (isTaken) return reject?.();
    const channel = take(accept);
    if (!channel) return;
    const guest = (terminal = new GuestTerminal(channel, socket, setup, services.clock));
    guest.atExit(() => services.clock.schedule(HANG_UP_MS, () => socket.destroy(), true));
    caller.finish = () => guest.exit(0);
    services.onGuest(guest, caller.address, () => (caller.isIn = true));
  });
}
