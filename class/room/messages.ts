/** What a host and a player say to each other. Each end checks all that it is sent. */
import * as v from 'valibot';
import { MOST } from './limits';

const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const list = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most));
const message = <Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.object({ type: v.literal(type), ...entries });

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SCORE = v.pipe(v.number(), v.finite());
const NAME = text(100);
const WORD = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const MOVE = text(200);
/** A day of the league. */
const CODE = v.pipe(v.string(), v.regex(/^[\w-]{1,2000}$/));

/**
 * In a `race` each player has a game and a clock of their own. In `rounds` each has a game, on the host's clock. In
 * `turns` two share one game.
 */
const KIND = v.picklist(['race', 'rounds', 'turns']);
const STANDING = v.object({ name: NAME, score: SCORE, rank: COUNT });
const PERSON = v.object({
  id: COUNT,
  name: NAME,
  connected: v.boolean(),
  ready: v.boolean(),
  watching: v.boolean(),
  wins: COUNT,
});

export const TO_HOST = v.variant('type', [
  /** `key` is the same whenever this player comes, and `visit` for as long as their program runs. */
  message('hello', { version: text(40), name: NAME, key: v.optional(NAME), visit: NAME, watch: v.boolean() }),
  message('ready', { ready: v.boolean() }),
  /** A racer says which of their moves it is, from 0, and when it was made. */
  message('move', { match: COUNT, move: MOVE, index: v.optional(COUNT), at: v.optional(COUNT) }),
  message('share', { code: CODE }),
  message('leave', {}),
  message('choose', { game: WORD, mode: WORD }),
  message('start', {}),
  message('stop', {}),
  message('remove', { id: COUNT }),
  /** Lets all who were removed come back. */
  message('pardon', {}),
]);

export const TO_PLAYER = v.variant('type', [
  message('room', {
    you: COUNT,
    owner: v.nullable(COUNT),
    people: list(PERSON, MOST.people),
    next: v.object({ game: WORD, mode: WORD, label: text(400) }),
    startsIn: v.nullable(COUNT),
    /** The match being played, or else the last one. */
    match: COUNT,
    /** Someone has been removed, and is being kept out. */
    hasBarred: v.boolean(),
  }),
  /** The whole of a match so far. A log is one game's: in `turns` there is only one. */
  message('match', {
    id: COUNT,
    game: WORD,
    mode: WORD,
    kind: KIND,
    seed: text(1000),
    deal: v.unknown(),
    seats: list(v.object({ id: COUNT, name: NAME, score: SCORE, done: v.boolean() }), MOST.players),
    logs: list(list(v.object({ at: COUNT, move: MOVE }), MOST.movesEach + 2), MOST.players),
    elapsed: COUNT,
    endsIn: v.nullable(COUNT),
  }),
  message('move', { log: COUNT, at: COUNT, move: MOVE, score: SCORE, done: v.boolean(), endsIn: v.nullable(COUNT) }),
  /** In the order of the seats. */
  message('over', { standings: list(STANDING, MOST.players) }),
  message('share', { code: CODE }),
  /** `undo` takes back the racer's moves that the host has not confirmed. */
  message('refused', { reason: text(1000), undo: v.optional(v.boolean()) }),
  /** The last message. `status` is the player's exit status. */
  message('bye', { reason: text(1000), status: v.picklist([0, 1, 2]) }),
]);

export type ToHost = v.InferOutput<typeof TO_HOST>;
export type ToPlayer = v.InferOutput<typeof TO_PLAYER>;
export type Message<Type> = Extract<ToPlayer, { type: Type }>;
export type Request<Type> = Extract<ToHost, { type: Type }>;
export type MatchKind = v.InferOutput<typeof KIND>;
export type Standing = v.InferOutput<typeof STANDING>;
export type Person = v.InferOutput<typeof PERSON>;

/** Equal scores share a place. */
export function rankAmong(scores: readonly number[], score: number): number {
  return 1 + scores.filter((other) => other > score).length;
}
