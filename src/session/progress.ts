/** What a finished game adds to its game's memory: solved puzzles, the longest sequence. */
import type { GameEvent } from '../../class/engine';
import type { Memory } from '../store/memory';
import { hashOfMoves } from '../store/record';
import { eventsOf, rewound, type Restored } from './restore';

/** Plays the record again, only as far as it is read. */
export function* allEvents(finished: Restored): Generator<GameEvent> {
  const again = rewound(finished);
  yield* again.playthrough.opening;
  for (const move of finished.playthrough.log) yield* eventsOf(again, move);
}

/** It needs only the record, so it gives the same on every front end, and for a record that was stored long ago. */
export function noteProgress(finished: Restored, memory: Memory, date: string): void {
  const { game, header, playthrough } = finished;
  const { progress } = game;
  if (!progress) return;
  memory.countOnce(`${header.id} ${hashOfMoves(playthrough.log)}`, (remembered) =>
    progress(remembered, {
      deal: header.deal,
      view: playthrough.view(),
      date,
      marks: header.marks,
      flags: header.flags,
      events: allEvents(finished),
    }),
  );
}
