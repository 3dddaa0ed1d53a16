/** Every limit and wait of a room. docs/reference/rooms.md lists them. */
export const MOST = { players: 32, people: 48, movesEach: 5000, nameLetters: 20, missedTurns: 3, sharedDays: 21 };

export const WAIT_MS = {
  countdown: 3000,
  /** For a player whose line has dropped. */
  seat: 120_000,
  turn: 45_000,
  /** For the last player in a race, and for a race in which nobody moves. */
  straggler: 60_000,
  /** How far a player's clock may run ahead of the host's. */
  clockSlack: 2000,
};
