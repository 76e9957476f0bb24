import { listed } from '../language/languages.js';
import { being, holding } from '../language/word-list.js';

export const PARKED = listed('parked', holding);

export const DIRECTORY_INDEX = /^(?:index of \/|directory listing for \/|\S+ - \/$)/i;

export const NOT_FOUND = listed('notFound', holding);

export const BARE_NOT_FOUND = listed('bareNotFound', being);
