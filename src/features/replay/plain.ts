import { breathe } from '../../../class/clock';
import type { GameEvent } from '../../../class/engine';
import { endingSentences } from '../../frontends/plain/plain';
import { Transcript } from '../../frontends/plain/transcript';
import type { Player } from '../../player/player';
import { eventsOf, movesWorthShowing, rewound, type LoadedGame } from '../../session/loaded-game';
import { countOf } from '../../text/format';

/** Tells a record in sentences. */
export async function narrateReplay(player: Player, recorded: LoadedGame): Promise<void> {
  const moves = movesWorthShowing(recorded);
  const current = rewound(recorded);
  const { game, header, playthrough } = current;
  const transcript = new Transcript(player.terminal);
  const tell = (events: readonly GameEvent[], briefly = false): void => {
    const view = playthrough.view();
    const summary = briefly ? game.narrator.brief?.(events, view) : undefined;
    if (summary !== undefined) return transcript.say(summary);
    for (const event of events) transcript.say(game.narrator.event(event, view));
    if (playthrough.status === 'playing') transcript.say(game.narrator.view(view, events));
  };
  transcript.say(`A replay of ${game.title}, ${header.mode} mode: ${countOf(moves.length, 'move')}.`);
  tell(playthrough.opening);
  for (const [index, move] of moves.entries()) {
    // Ctrl-C is heard only between turns of the event loop.
    await breathe(player.clock);
    transcript.say(`Move ${index + 1}: ${move.move}.`);
    tell(eventsOf(current, move), player.wantsBrief);
  }
  const unfinished = `The record stops here, at ${countOf(playthrough.score, 'point')}.`;
  for (const sentence of playthrough.status === 'playing' ? [unfinished] : endingSentences(current))
    transcript.say(sentence);
}
