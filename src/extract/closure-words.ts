import { listed, listedInText } from '../language/languages.js';
import { containing, holding } from '../language/word-list.js';

export const MAY_SAY_SO = listedInText('closureStems', containing);
export const PERMANENT = listed('closedForGood', holding);
export const TEMPORARY = listed('closedForNow', holding);
export const NOT_THE_BUSINESS = listed('notTheBusiness', holding);
