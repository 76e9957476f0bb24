import { LOADED_DATA, LOADED_FILE, MAY_HOLD_PLACES } from '../data/sources.js';
import { type Document, textOfDocument } from './document.js';

const MAX_BYTES = 5 * 2 ** 20;
/** A locator's list may come in many files, each as large as a page. */
const MAX_LOCATOR_BYTES = 16 * 2 ** 20;
/** By its first character, since static hosts and scripts give JSON every type. */
const JSON_START = /^\s*[[{]/;

type File = Pick<Document, 'headers' | 'body'>;

const elementOf = (id: string, json: string): string =>
  `<script type="application/json" id="${id}">${json.replace(/<(?=\/script|!--)/gi, '\\u003c')}</script>`;

/**
 * The JSON among what a page's scripts loaded, as elements that put it in the page beside the data that was sent with it.
 * Given a locator's `scripts`, it also takes data in other formats, and those scripts that may hold places.
 */
export function asLoadedData(data: File[], scripts?: File[]): string {
  const decoder = new TextDecoder();
  let left = scripts ? MAX_LOCATOR_BYTES : MAX_BYTES;
  let markup = '';
  for (const [at, file] of [...data, ...(scripts ?? [])].entries()) {
    const { body } = file;
    const isJson = at < data.length && JSON_START.test(decoder.decode(body.subarray(0, 100)));
    if (body.length > left || !(isJson || scripts)) continue;
    const text = isJson ? decoder.decode(body) : textOfDocument(file);
    if (at >= data.length && !MAY_HOLD_PLACES.test(text)) continue;
    left -= body.length;
    markup += isJson ? elementOf(LOADED_DATA, text) : elementOf(LOADED_FILE, JSON.stringify(text));
  }
  return markup;
}
