/** A game's own flags. */

/** A flag of one game. Giving it makes a custom game, which has its own save and is ranked apart. */
export type GameOption = {
  readonly name: string;
  readonly description: string;
  /** The modes that take it, where not all do. Without `--mode`, it chooses the first. */
  readonly modes?: readonly string[];
} &
  /** `open` reads a format of the game's own, such as a zip. Where it gives nothing, the file is read as text. */
  (
    | { readonly kind: 'file'; readonly open?: (path: string) => TextFile | undefined }
    | { readonly kind: 'text' }
    | { readonly kind: 'choice'; readonly choices: readonly string[]; readonly usual?: string }
    /** `usual` is the value that changes nothing: giving it is the same as leaving the flag out. `usualIn` has it for modes that differ. */
    | {
        readonly kind: 'number';
        readonly min: number;
        readonly max: number;
        readonly usual?: number;
        readonly usualIn?: Readonly<Record<string, number>>;
      }
  );

/** Values of a game's own flags. A file is its path. */
export type Flags = Readonly<Record<string, string | number>>;

/** A user's file, decoded, with `\n` line ends. Its text may still hold control characters. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
  /** The JSON that an option's `open` found in a file that is not text. */
  readonly content?: unknown;
  /** A short text that changes whenever `content` does. */
  readonly digest?: string;
  /** A sentence for the player, where its code page was a guess that may well be wrong. */
  readonly doubt?: string;
}
