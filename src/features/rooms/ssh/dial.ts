/** The line from `arcade join` to a host. It is dialled again when it drops. */
import type { Client, ClientChannel } from 'ssh2';
import type { Clock } from '../../../../class/clock';
import { WAIT_MS } from '../../../../class/room/limits';
import { TO_PLAYER, type ToHost } from '../../../../class/room/messages';
import { errorCode } from '../../../user-error';
import type { Invitation } from '../invitation';
import { fingerprintOf } from '../keys';
import type { Link, LinkEnds } from '../link';
import { readMessages } from './json-lines';
import { KEEP_ALIVE, ssh2, SUBSYSTEM } from './library';
import { LIMITS } from './limits';

const ANSWER_MS = 8000;
const REDIAL_MS = 1000;
/** A machine that turns the call away has no room open, unless a tunnel to it is just being set up again. */
const REFUSED_MS = 5000;

class Dialler implements Link {
  private client?: Client;
  private channel?: ClientChannel;
  private wasUp = false;
  private droppedAt?: number;
  private isImpostor = false;
  private isClosed = false;
  private cancelRedial?: () => void;

  constructor(
    private readonly invitation: Invitation,
    private readonly clock: Clock,
    private readonly ends: LinkEnds,
  ) {
    this.call();
  }

  send(message: ToHost): void {
    if (this.channel?.writable) this.channel.write(`${JSON.stringify(message)}\n`);
  }

  close(): void {
    this.isClosed = true;
    this.cancelRedial?.();
    if (this.channel) this.client?.end();
    else this.client?.destroy();
  }

  private giveUp(reason: string, status: 1 | 2): void {
    if (!this.isClosed) this.ends.onMessage({ type: 'bye', reason, status });
    this.close();
  }

  private call(): void {
    const { secret, address, port, fingerprint } = this.invitation;
    const client = (this.client = new (ssh2().Client)());
    let isRefused = false;
    client.on('error', (error) => {
      isRefused = errorCode(error) === 'ECONNREFUSED';
      if (error.level === 'client-authentication')
        this.giveUp('The room does not know that secret. Ask the host for a new invitation.', 2);
      client.destroy();
    });
    client.on('close', () => this.hungUp(isRefused));
    client.on('ready', () =>
      client.subsys(SUBSYSTEM, (error, channel) => (error ? client.destroy() : this.open(client, channel))),
    );
    client.connect({
      host: address,
      port,
      username: secret,
      authHandler: ['none'],
      algorithms: { compress: ['none'] },
      readyTimeout: ANSWER_MS,
      ...KEEP_ALIVE,
      // This comes before the secret is sent.
      hostVerifier: (key: Buffer) => !(this.isImpostor = fingerprintOf(key) !== fingerprint),
    });
    client.setNoDelay(true);
  }

  private open(client: Client, channel: ClientChannel): void {
    [this.channel, this.wasUp, this.droppedAt] = [channel, true, undefined];
    channel.on('error', () => client.destroy()).on('close', () => client.destroy());
    readMessages(
      channel,
      TO_PLAYER,
      LIMITS.matchLength,
      (message) => this.isClosed || this.ends.onMessage(message),
      () =>
        this.giveUp(
          "The host's messages cannot be read. Install its version of the arcade, or use the invitation's ssh line.",
          1,
        ),
    );
    this.ends.onOpen();
  }

  private hungUp(isRefused: boolean): void {
    const { address, port } = this.invitation;
    this.channel = undefined;
    if (this.isClosed) return;
    if (this.isImpostor)
      return this.giveUp(
        "That machine's key is not the one in the invitation, so the secret was not sent. Ask the host for a new invitation.",
        2,
      );
    if (!this.wasUp)
      return this.giveUp(
        `No room answers at ${address}, port ${port}. Check that it is still open, that you are on the host's network, and that no firewall is in the way.`,
        1,
      );
    this.droppedAt ??= this.clock.now();
    if (this.clock.now() - this.droppedAt >= (isRefused ? REFUSED_MS : WAIT_MS.seat))
      return this.giveUp('The host has gone.', 1);
    this.cancelRedial = this.clock.schedule(REDIAL_MS, () => this.call());
    this.ends.onDrop();
  }
}

export function dial(invitation: Invitation, clock: Clock, ends: LinkEnds): Link {
  return new Dialler(invitation, clock, ends);
}
