/** The table file's contents, as plain data. */

/** A table of keys in the table file: the whole file, or one feature or unit in it. */
export type Keys = Record<string, unknown>;

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
