import { composed, listed, listedSet } from '../../language/languages.js';
import { anyAsWritten, being, holding, startingWith } from '../../language/word-list.js';

// These three match a name as it is written; the others match its folded words.
export const LEGAL_FORM = composed((list) => new RegExp(`,? ${anyAsWritten(list('legalForms'))}\\.?$`, 'i'));
export const GREETING = composed((list) => new RegExp(`^${anyAsWritten(list('greetings'))} `, 'i'));
export const OPENER = composed((list) => new RegExp(`^${anyAsWritten(list('greetings', 'titleOpeners'))} `, 'i'));

export const NO_NAME = listed('noName', being);

export const SLOGAN = listed('slogan', holding);

export const RIGHTS = listed('rights', startingWith);

export const JOINING_WORDS = listedSet('joiningWords');

export const TRADE_WORDS = listedSet('kindsOfBusiness');
