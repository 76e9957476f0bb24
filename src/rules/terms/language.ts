import { isReadLanguage } from '../../meaning/index.js';
import type { Line } from './paragraphs.js';

/** Enough of a paragraph to tell its language. */
const SAMPLE_CHARS = 200;
const MIN_PROSE_WORDS = 6;
/** Above a half, so that terms with a full translation beside them are read. */
const MAX_UNREAD_SHARE = 0.6;
const MIN_UNREAD_CHARS = 40;
const CASELESS_LETTER = /\p{Lo}/gu;
const SENTENCE = /[.!?;:։](?:\s|$)/;

/** Whether most of the prose is in a language that the classifier does not read. Terms often come with a translation. */
export function isUnread(paragraphs: readonly Line[]): boolean {
  let proseChars = 0;
  let unreadChars = 0;
  for (const { text } of paragraphs) {
    const start = text.slice(0, SAMPLE_CHARS);
    if (!isProse(start)) continue;
    proseChars += text.length;
    if (!isReadLanguage(start)) unreadChars += text.length;
  }
  return unreadChars >= MIN_UNREAD_CHARS && unreadChars > proseChars * MAX_UNREAD_SHARE;
}

/** Tells sentences in any language from addresses, menus and lists of ingredients. */
function isProse(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (count(CASELESS_LETTER) > text.length / 3) return true;
  if (text.length < SAMPLE_CHARS && !SENTENCE.test(text)) return false;
  const words = count(/ /g) + 1;
  return words >= MIN_PROSE_WORDS && count(/ \p{Ll}/gu) > words / 2 && count(/[,|/]/g) < words / 4;
}
