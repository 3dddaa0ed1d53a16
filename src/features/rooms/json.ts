/** A room in JSON lines. See docs/reference/rooms.md. */
import { isRefusal, refuse, type Outcome } from '../../../class/engine';
import { parseRequest, stateOf } from '../../frontends/json/json';
import { tokenOf } from './invitation';
import { attendByLines } from './lines';
import type { Visit } from './visit';

function roomOf({ client, player, isConnected }: Visit): Record<string, unknown> {
  const { state, match, phase, startsAt } = client;
  const people = state?.people ?? [];
  const standings = match?.standings();
  const seated = match?.seats ?? people.filter(({ watching }) => !watching);
  const players = seated.map(({ id, name }, seat) => {
    const { connected = false, ready = false, wins = 0 } = people.find((person) => person.id === id) ?? {};
    return { name, score: 0, ...standings?.[seat], connected, ready, wins };
  });
  const you = seated.findIndex(({ id }) => id === state?.you);
  const msTo = (time?: number): number | null =>
    time === undefined ? null : Math.max(0, Math.round(time - player.clock.now()));
  return {
    phase,
    you: you < 0 ? null : you,
    players,
    next: state?.next,
    startsInMs: msTo(startsAt),
    endsInMs: msTo(match?.endsAt),
    connected: isConnected,
  };
}

export function attendInJson(visit: Visit): Promise<void> {
  const { client, player, room } = visit;
  const invitation = room && {
    invitation: tokenOf(room.invitation),
    port: room.invitation.port,
    secret: room.invitation.secret,
  };
  let [last, lastMatch] = ['', client.match];
  const print = (outcome?: Outcome): void => {
    const { match } = client;
    const opening = match !== lastMatch && match?.shown.game.log.length === 0 ? match.shown.game.opening : [];
    const game = match && stateOf(visit.loaded(match.shown.game), outcome ?? opening);
    const refusal = outcome && isRefusal(outcome) && { refused: outcome.refused };
    const state = roomOf(visit);
    const gist = JSON.stringify([
      { ...state, startsInMs: !state.startsInMs, endsInMs: !state.endsInMs },
      match?.shown.game.log.length,
    ]);
    if (outcome || gist !== last)
      player.print.json({
        ...invitation,
        room: state,
        ...game,
        ...(match && !match.isPlaying && { moves: [] }),
        ...refusal,
      });
    [last, lastMatch] = [gist, match];
  };
  return attendByLines(visit, {
    onChange: (moved) => print(moved?.[1]),
    onPlayed: print,
    onRefused: (reason) => print(refuse(reason)),
    onEnd: (reason, status) => {
      player.display.print(`arcade: ${reason}\n`, 'errors');
      player.terminal.exit(status);
    },
    onLine(line) {
      const request = parseRequest(line);
      if ('refused' in request) return print(request);
      if (request.move.trim().toLowerCase() === 'ready') return client.setReady(true);
      const outcome = visit.play(request.move, request.at);
      // Any other move is answered when the host has passed it on.
      if (isRefusal(outcome) || client.match?.info.kind === 'race') print(outcome);
    },
  });
}
