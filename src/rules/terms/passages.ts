import { clausesOf } from '../../language/clauses.js';
import type { Passage } from '../../meaning/index.js';
import { isTitle, type Line, MARKER } from './paragraphs.js';

/** Paragraphs after a colon may be a list's items though nothing marks them, up to this many. */
const MAX_UNMARKED_ITEMS = 15;
/** A sentence this short often leans on the one before it: "Please don't." */
const MAX_LEANING_CHARS = 90;
const COLON = /[:：]$/;

export interface Clause extends Passage {
  /** As it is written, with its marker. */
  verbatim: string;
  role: 'title' | 'item' | 'sentence';
}

/** The sentences and list items of a text, each with its heading, and with its list's lead-in or the sentence that it leans on. */
export function passagesOf(paragraphs: readonly Line[]): Clause[] {
  const clauses: Clause[] = [];
  let heading = '';
  /** What an item would carry on: the last sentence, and an item of its list that opens a list of its own. */
  let [outer, inner] = ['', ''];
  let unmarkedItems = 0;
  for (const paragraph of paragraphs) {
    const texts = clausesOf(paragraph.text);
    // Short numbered items look like titles, and must not end their own list.
    const title = texts.length === 1 && isTitle(paragraph) && (paragraph.heading || !COLON.test(outer));
    let inItem = false;
    for (const [index, verbatim] of texts.entries()) {
      const text = verbatim.replace(MARKER, '');
      if (title) {
        clauses.push({ verbatim, role: 'title', text, leadIn: '', heading: '' });
        [heading, outer, inner, unmarkedItems] = [text, COLON.test(text) ? text : '', '', 0];
        continue;
      }
      const previous = clauses.at(-1)?.text ?? '';
      const isMarked =
        text !== verbatim || /^\p{Ll}/u.test(text) || (index ? /[:;：；]$/.test(previous) : paragraph.listed);
      const opensList = COLON.test(text);
      const isUnmarked = !isMarked && !index && !opensList && COLON.test(outer) && unmarkedItems++ < MAX_UNMARKED_ITEMS;
      if (isMarked || isUnmarked) {
        // A numbered clause such as "4.2 You must not:" starts afresh, where "use a robot to:" carries on.
        const startsAfresh = opensList && (!COLON.test(outer) || /^\d+\.\d/.test(verbatim)) && !/^\p{Ll}/u.test(text);
        const leadIn = startsAfresh ? '' : opensList ? outer : `${outer} ${inner}`.trim();
        clauses.push({ verbatim, role: 'item', text, leadIn, heading });
        inItem = !startsAfresh;
        if (startsAfresh || !outer) [outer, inner, unmarkedItems] = [text, '', 0];
        else if (opensList) inner = text;
        // "You must not copy the site; frame it; or …": a sentence's start introduces the rest of it.
        else if (!COLON.test(outer) && !index && !/^\p{Ll}/u.test(text) && texts.length > 1) inner = text;
        else if (!COLON.test(outer) && !index) inner = '';
      } else {
        const leans = text.length <= MAX_LEANING_CHARS && (index > 0 || /[?？؟]$/.test(previous));
        clauses.push({ verbatim, role: 'sentence', text, leadIn: leans ? previous : '', heading });
        if (!inItem) [outer, inner, unmarkedItems] = [text, '', 0];
        else if (opensList) inner = text;
      }
    }
  }
  return clauses;
}
