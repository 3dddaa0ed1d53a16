/** The little of blessed's screen that `text-output.ts` uses. Its published types leave these members out. */
declare module 'blessed/lib/widgets/screen' {
  class BlessedScreen {
    static _bound: boolean;
    constructor(options: { program: object });
    lines: ([attributes: number, char: string][] & { dirty: boolean })[];
    enter(): void;
    postEnter(): void;
    alloc(): void;
    draw(firstRow: number, lastRow: number): void;
    _reduceColor(color: number): number;
  }
  export = BlessedScreen;
}
