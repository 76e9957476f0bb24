// How a typed or pasted search is read, by the store's search and by the report's, which runs in a browser.

/** "Bar and Grill" is "Bar & Grill", in whichever language. */
export const AND = ['and', 'und', 'et', 'y', 'e', 'en', 'n'];
export const PHONE_DIGITS = { least: 6, compared: 9 };
/** What is copied along with a number: a label or sign before it, and a link's parameters or punctuation after it. */
export const AROUND_PHONE = /^[^\p{L}\p{N}]*(?:\p{L}+[.:]|tel|phone)?[^\p{L}\p{N}(]*|(?:;.*|[^\p{L}\p{N}]+)$/giu;
/** The quotes, brackets and punctuation of the sentence that an address was copied from. */
export const AROUND_URL = /^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu;
