/** The little of blessed's screen that `text-output.ts` uses. Its published types leave these members out. */
declare module 'blessed/lib/widgets/screen' {
  namespace BlessedScreen {
    type Cell = [attributes: number, char: string];
  }
  class BlessedScreen {
    static bind: (screen: BlessedScreen) => void;
    constructor(options: { program: object });
    program: { cols: number; rows: number; clear(): void };
    /** What is to be shown, and what the terminal shows. */
    lines: (BlessedScreen.Cell[] & { dirty: boolean })[];
    olines: BlessedScreen.Cell[][];
    enter(): void;
    postEnter(): void;
    alloc(): void;
    draw(firstRow: number, lastRow: number): void;
    _reduceColor(color: number): number;
  }
  export = BlessedScreen;
}
