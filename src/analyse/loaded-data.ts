import { LOADED_DATA } from '../extract/markup/vocabulary.js';
import type { Document } from './document.js';

const MAX_BYTES = 5 * 2 ** 20;
/** By its first character, since static hosts and scripts give JSON every type. */
const JSON_START = /^\s*[[{]/;

/** The JSON among what a page's scripts loaded, as elements that put it in the page beside the data that was sent with it. */
export function asLoadedData(replies: Pick<Document, 'body'>[]): string {
  const decoder = new TextDecoder();
  let left = MAX_BYTES;
  let markup = '';
  for (const { body } of replies) {
    if (body.length > left || !JSON_START.test(decoder.decode(body.subarray(0, 100)))) continue;
    left -= body.length;
    const json = decoder.decode(body).replace(/<(?=\/script|!--)/gi, '\\u003c');
    markup += `<script type="application/json" id="${LOADED_DATA}">${json}</script>`;
  }
  return markup;
}
