/**
 * By schema.org type: the words that name the trade, then `;` and words that only hint at it. These are plain words, not
 * patterns: `dentist*` may go on, and `*friseur*` may stand inside a compound. English's are read on every page.
 */
export type Trades = Readonly<Record<string, string>>;
