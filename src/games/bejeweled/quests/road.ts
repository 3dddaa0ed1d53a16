/** Where things are in a chapter's landscape, in the units of its picture. The art is drawn to these too. */
export const LAND = { across: 12, down: 5 };

/** The top left corner of each quest's sign. They lie on whole cells at six columns and three rows to a unit. */
export const STOPS = [
  [2, 10],
  [10, 6],
  [18, 10],
  [26, 6],
  [34, 10],
  [42, 6],
  [50, 10],
  [58, 5],
].map(([column, row], index, all) => ({ x: column / 6, y: row / 3, width: index === all.length - 1 ? 2 : 1 }));
