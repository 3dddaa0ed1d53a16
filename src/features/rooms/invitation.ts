/** The two lines that let someone into a room. */
import { UserError } from '../../user-error';

export interface Invitation {
  readonly secret: string;
  readonly address: string;
  readonly port: number;
  /** Of the host's key. */
  readonly fingerprint: string;
}

const TOKEN = /^([a-z-]{1,80})@([\w.-]{1,253}|\[[\da-f:.]{2,45}\]):(\d{1,5})\/([a-z\d]{1,64})$/i;

/** What `arcade join` takes. */
export function tokenOf({ secret, address, port, fingerprint }: Invitation): string {
  return `${secret}@${address.includes(':') ? `[${address}]` : address}:${port}/${fingerprint}`;
}

export function linesOf(invitation: Invitation): string[] {
  const { secret, address, port } = invitation;
  return [`arcade join ${tokenOf(invitation)}`, `ssh -p ${port} ${secret}@${address}`];
}

/** Finds it among whatever else was pasted, quotes and a full stop included. */
export function findInvitation(text: string): Invitation | undefined {
  const found = text
    .split(/[\s'"`<>(),‘’“”]/)
    .map((word) => TOKEN.exec(word.replace(/[.!]$/, '')))
    .find((parts) => parts && Number(parts[3]) > 0 && Number(parts[3]) < 2 ** 16);
  if (!found) return undefined;
  const [, secret, address, port, fingerprint] = found.map((part) => part.toLowerCase());
  return { secret, address: address.replace(/[[\]]/g, ''), port: Number(port), fingerprint };
}

export function readInvitation(text: string): Invitation {
  const invitation = findInvitation(text);
  if (invitation) return invitation;
  throw new UserError('That is not an invitation. Paste the whole of the line that begins "arcade join".');
}
