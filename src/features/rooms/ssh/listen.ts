/** The one listener: who may connect, and who may sign in. */
import { timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import type { Connection } from 'ssh2';
import type { Store } from '../../../store/store';
import { causeOf, errorCode, UserError } from '../../../user-error';
import { fingerprintOf, keptSecret } from '../keys';
import { Allowance } from './allowance';
import { serveSession, type Caller, type Services } from './channels';
import { KEEP_ALIVE, ssh2 } from './library';
import { LIMITS } from './limits';

interface Options extends Services {
  readonly address: string;
  readonly port: number;
  /** Whether any free port will do if that one is taken. */
  readonly mayMove: boolean;
  readonly key: string;
  readonly secret: string;
}

/** The process may be ending, and a connection that it resets could lose its last words. */
const LAST_WORDS_MS = 200;

export function hostKeyOf(store: Store): { key: string; fingerprint: string } {
  const { utils } = ssh2();
  const key = keptSecret(store, 'host-key', () => utils.generateKeyPairSync('ed25519').private);
  const parsed = utils.parseKey(key);
  if (parsed instanceof Error) throw new UserError(`The host's key in ${store.path('room')} is damaged. Delete it.`);
  return { key, fingerprint: fingerprintOf(parsed.getPublicSSH()) };
}

async function bind(
  server: Server,
  { address, port, mayMove }: Pick<Options, 'address' | 'port' | 'mayMove'>,
): Promise<void> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    const code = errorCode(error);
    if (code === 'EADDRINUSE' && mayMove) return bind(server, { address, port: 0, mayMove: false });
    if (code === 'EADDRINUSE' || code === 'EACCES')
      throw new UserError(
        `Port ${port} is ${code === 'EACCES' ? 'reserved' : 'taken'}. Give another with --port, or --port 0 for any free one.`,
      );
    throw new UserError(
      `Cannot listen on ${address}: ${causeOf(error)}. Give --listen one of this machine's addresses.`,
    );
  }
}

class Door {
  readonly callers = new Map<string, Caller>();
  private readonly wrongTries = new Map<string, Allowance>();
  private readonly ssh;

  constructor(private readonly options: Options) {
    // Compression would let a small message cost the host a great deal.
    this.ssh = new (ssh2().Server)({ hostKeys: [options.key], algorithms: { compress: ['none'] }, ...KEEP_ALIVE });
    this.ssh.on('connection', (connection, { ip, port }) => this.meet(connection, this.callers.get(`${ip} ${port}`)));
  }

  answer(socket: Socket): void {
    const { clock } = this.options;
    const { remoteAddress: address = '', remotePort } = socket;
    const strangers = [...this.callers.values()].filter((other) => other.address === address && !other.isIn);
    socket.on('error', () => socket.destroy());
    if (strangers.length >= LIMITS.strangers || !this.mayTry(address)) return void socket.destroy();
    const caller: Caller = { socket, address, isIn: false };
    const cancelLimit = clock.schedule(LIMITS.signInMs, () => caller.isIn || socket.destroy(), true);
    const bytes = new Allowance(clock, LIMITS.bytes);
    this.callers.set(`${address} ${remotePort}`, caller);
    socket.on('data', ({ length }) => bytes.spend(length) || socket.destroy());
    socket.on('close', () => {
      cancelLimit();
      this.callers.delete(`${address} ${remotePort}`);
    });
    this.ssh.injectSocket(socket.setNoDelay(true));
  }

  private mayTry(address: string): boolean {
    return this.wrongTries.get(address)?.has(1) ?? true;
  }

  private noteWrongTry(address: string): void {
    const { wrongTries } = this;
    for (const [other, tries] of wrongTries) if (tries.isFull) wrongTries.delete(other);
    const tries = wrongTries.get(address) ?? new Allowance(this.options.clock, LIMITS.wrongTries);
    tries.spend();
    wrongTries.set(address, tries);
  }

  private meet(connection: Connection, caller?: Caller): void {
    const { clock, secret } = this.options;
    connection.on('error', () => caller?.socket.destroy());
    if (!caller) return void connection.end();
    // A connection gets one try, and one session. With no listener for forwarding, ssh2 refuses it.
    connection.once('authentication', (attempt) => {
      const [given, wanted] = [attempt.username, secret].map((text) => Buffer.from(fingerprintOf(text)));
      if (this.mayTry(caller.address) && timingSafeEqual(given, wanted)) return attempt.accept();
      this.noteWrongTry(caller.address);
      clock.schedule(LIMITS.wrongTryMs, () => {
        if (caller.socket.destroyed) return;
        attempt.reject(['publickey']);
        connection.end();
      });
    });
    connection.once('session', (accept) => serveSession(accept(), caller, this.options));
  }
}

export async function listen(options: Options): Promise<{ port: number; close(): void }> {
  const door = new Door(options);
  const server = createServer((socket) => door.answer(socket));
  server.maxConnections = LIMITS.connections;
  await bind(server, options);
  // A failure to accept one connection is no reason to close the room.
  server.on('error', () => undefined);
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      const callers = [...door.callers.values()];
      door.callers.clear();
      server.close();
      for (const caller of callers) caller.finish?.();
      if (callers.length > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LAST_WORDS_MS);
      for (const { socket } of callers) socket.end().unref();
    },
  };
}
