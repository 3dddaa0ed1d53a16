/** What a game adds to its memory as it is played: answers, solved puzzles, the longest sequence. */
import type { GameEvent } from '../../class/engine';
import { entryOf, type Memory } from '../store/memory';
import { eventsOf, rewound, type LoadedGame } from './loaded-game';

/** Plays the record again, only as far as it is read. */
export function* allEvents(played: LoadedGame): Generator<GameEvent> {
  const again = rewound(played);
  yield* again.playthrough.opening;
  for (const move of played.playthrough.log) yield* eventsOf(again, move);
}

/** Adds what the memory does not have yet, as of `time`. Says whether all of it is on disk. */
export function noteProgress(played: LoadedGame, memory: Memory, time: string): boolean {
  const { game, header, playthrough } = played;
  const { deal, marks, flags, id } = header;
  const { status } = playthrough;
  const notes = game.progress?.({
    deal,
    marks,
    flags,
    status,
    view: () => playthrough.view(),
    events: allEvents(played),
  });
  return memory.add((notes ?? []).map(([key, value]) => entryOf(id, key, value, time)));
}
