/**
 * The log-odds that a text must reach with the screen, and then with the reader's opinion from words, to be read in full.
 * `strict` is for ordinary pages: it misses a few more in a hundred, and costs a fraction as much.
 */
export const FLOORS = {
  lenient: { screen: -3, words: -3 },
  strict: { screen: -0.5, words: -1 },
};

export type Strictness = keyof typeof FLOORS;
