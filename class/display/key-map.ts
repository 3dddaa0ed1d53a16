/** Which key on the keyboard stands for which key that a layer has bound. */

const VIM_ARROWS = new Map(Object.entries({ h: 'left', j: 'down', k: 'up', l: 'right' }));
/** Where a command goes when an arrow takes its letter: the same place on every screen, unless that is in use. */
const MOVED_TO: Record<string, string> = { h: 'i', j: 'n', k: 'e', l: 't' };
const SPARE_KEYS = 'xzfbcgopruvyadsw;,.';

export class KeyMap {
  /** From the key that is pressed to the key that was bound, where the two differ. */
  private readonly meanings = new Map<string, string>();

  /** Adds `h` `j` `k` `l` as arrows, and finds other keys for the commands that had them. */
  static vim(bound: readonly string[]): KeyMap {
    const map = new KeyMap();
    const isFree = (key: string): boolean => !bound.includes(key) && !map.meanings.has(key);
    for (const [letter, arrow] of VIM_ARROWS) {
      const moved = bound.includes(letter) ? [MOVED_TO[letter], ...SPARE_KEYS].find(isFree) : undefined;
      if (moved) map.meanings.set(moved, letter);
      if (moved || !bound.includes(letter)) map.meanings.set(letter, arrow);
    }
    return map;
  }

  meaningOf(pressed: string): string {
    return this.meanings.get(pressed) ?? pressed;
  }

  /** What to press for a key that was bound. */
  keysFor(bound: string): string[] {
    return [bound, ...this.meanings.keys()].filter((pressed) => this.meaningOf(pressed) === bound);
  }
}
