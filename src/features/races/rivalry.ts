/** The tally against each rival, from the player's own results and from the replies to their challenges. */
import * as v from 'valibot';
import { appendLines, parseLineFile, readLineFile } from '../../store/line-file';
import { readResults, type Result } from '../../store/results';
import { DATE, OUTCOME } from '../../store/schemas';
import { cleanName } from '../../store/settings';
import type { Store } from '../../store/store';
import { countOf } from '../../text/format';
import { withDistinctNames } from './identity';

export const REPLIES_FILE = 'replies.jsonl';

/** One deal that the player and a rival have both played. The outcome is the player's. */
const BOUT = v.object({
  /** The rival's. It is empty for someone known only by name. */
  id: v.string(),
  name: v.string(),
  game: v.string(),
  mode: v.string(),
  seed: v.string(),
  date: DATE,
  ownScore: v.number(),
  score: v.number(),
  outcome: OUTCOME,
});

export type Bout = v.InferOutput<typeof BOUT>;

export interface Rivalry {
  readonly id: string;
  readonly name: string;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** Oldest first. */
  readonly bouts: readonly Bout[];
}

export function storeReplies(store: Store, bouts: readonly Bout[]): boolean {
  return appendLines(store, store.path(REPLIES_FILE), bouts);
}

export function readReplies(store: Store): Bout[] {
  const path = store.path(REPLIES_FILE);
  return parseLineFile(store, readLineFile(store, path).toString(), path).filter((line) => v.is(BOUT, line));
}

export function isSameBout(a: Bout, b: Bout): boolean {
  return a.id === b.id && dealOf(a) === dealOf(b);
}

function dealOf({ game, mode, seed }: Bout): string {
  return [game, mode, seed].join(' ');
}

function boutsOf({ rivals = [], game, mode, seed, date, score: ownScore }: Result): Bout[] {
  return rivals
    .filter(({ isPractice }) => !isPractice)
    .map(({ id = '', name, score, outcome }) => ({ id, name, game, mode, seed, date, ownScore, score, outcome }));
}

/** Rooms and early codes give only a name. That is taken for the rival with an id who has it, if just one does. */
function byRival(bouts: readonly Bout[]): Map<string, Bout[]> {
  const idsByName = new Map<string, Set<string>>();
  for (const { id, name } of bouts)
    if (id) idsByName.set(name.toLowerCase(), (idsByName.get(name.toLowerCase()) ?? new Set<string>()).add(id));
  const groups = new Map<string, Bout[]>();
  for (const bout of bouts) {
    const namesakes = [...(idsByName.get(bout.name.toLowerCase()) ?? [])];
    const id = bout.id || (namesakes.length === 1 ? namesakes[0] : `name:${bout.name.toLowerCase()}`);
    if (!groups.get(id)?.push(bout)) groups.set(id, [bout]);
  }
  return groups;
}

/** The latest first. A deal counts once against a rival, as it first went. */
export function rivalries(store: Store, results = readResults(store)): Rivalry[] {
  const all = [...results.flatMap(boutsOf), ...readReplies(store)].sort((a, b) => a.date.localeCompare(b.date));
  const found = [...byRival(all)].map(([id, met]) => {
    const seen = new Set<string>();
    const bouts = met.filter((bout) => !seen.has(dealOf(bout)) && seen.add(dealOf(bout)));
    const count = (wanted: Bout['outcome']): number => bouts.filter(({ outcome }) => outcome === wanted).length;
    const name = cleanName(met.findLast((bout) => bout.name)?.name ?? '');
    return { id, name, wins: count('win'), losses: count('loss'), draws: count('draw'), bouts };
  });
  const lastMet = ({ bouts }: Rivalry): string => bouts[bouts.length - 1].date;
  return withDistinctNames(found).sort((a, b) => lastMet(b).localeCompare(lastMet(a)));
}

export function rivalryWith(store: Store, id: string, name: string): Rivalry | undefined {
  return rivalries(store).find((rivalry) =>
    id ? rivalry.id === id : rivalry.bouts.some((bout) => !bout.id && bout.name === name),
  );
}

export function tallySentence({ name, wins, losses, draws }: Rivalry): string {
  const drawn = draws > 0 ? `, with ${countOf(draws, 'draw')}` : '';
  if (wins === losses) return `You and ${name} are level at ${countOf(wins, 'win')} each${drawn}.`;
  return wins > losses
    ? `You lead ${name} by ${countOf(wins, 'win')} to ${losses}${drawn}.`
    : `${name} leads you by ${countOf(losses, 'win')} to ${wins}${drawn}.`;
}
