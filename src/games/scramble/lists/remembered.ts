/** The sheet and columns that the player chose for a file, when it was first shown. */
import { resolve } from 'node:path';
import * as v from 'valibot';
import type { Flags } from '../../../contract/flags';
import type { GameMemory } from '../../../contract/memory';
import { flagsFor } from './column-flags';
import type { Choice } from './columns';

/** `time` makes a return to an earlier choice a new note, since equal notes are kept once. */
export function rememberChoice(memory: GameMemory, path: string, choice: Choice, time: string): void {
  memory.remember('columns', { path: resolve(path), choice, time });
}

/** Gives nothing for a file that has not been shown yet, and no flags where its reading was left as it was. */
export function rememberedFlags(memory: GameMemory, path: string): Flags | undefined {
  const text = v.optional(v.string());
  const note = v.object({ path: v.literal(resolve(path)), choice: v.object({ sheet: text, word: text, clue: text }) });
  return memory
    .recall('columns')
    .flatMap(({ value }) => (v.is(note, value) ? [flagsFor(value.choice)] : []))
    .at(-1);
}
