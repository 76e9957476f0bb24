/**
 * By schema.org type: the words that name the trade, then `;` and words that only hint at it. These are plain words, not
 * patterns: `dentist*` may go on, `*friseur*` may stand inside a compound, and `*hotel` may end one. English's are read
 * on every page. A word that is also a surname, such as `maler`, is a hint, or names would seem to have no word of their own.
 */
export type Trades = Readonly<Record<string, string>>;
