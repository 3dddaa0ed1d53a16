/** How much of a list is looked at to learn its shape. */
export const ROWS_SAMPLED = 200;
/** Columns or fields past these are not read. */
export const MOST_COLUMNS = 50;
