/** What one connection may ask of a host. docs/reference/rooms.md lists these. */
export const LIMITS = {
  connections: 96,
  /** From one address, and not yet in the room. A whole class may come through one tunnel. */
  strangers: 40,
  wrongTries: { atOnce: 10, perSecond: 1 / 6 },
  wrongTryMs: 500,
  /** It includes accepting the host's key and typing a name. */
  signInMs: 120_000,
  messageLength: 2500,
  messages: { atOnce: 600, perSecond: 300 },
  bytes: { atOnce: 256_000, perSecond: 64_000 },
  typedBytes: { atOnce: 16_000, perSecond: 4000 },
  /** What may wait for a player who has stopped reading. */
  backlog: 12_000_000,
  /** The longest message from a host. */
  matchLength: 10_000_000,
  window: { width: 250, height: 80 },
};
