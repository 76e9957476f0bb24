// The words in and around a business's name.
import { composed, listed, listedSet } from './languages.js';
import { CAPITAL } from './letters.js';
import { anyAsWritten, being, holding, setOf, startingWith } from './word-list.js';

// These three match a name as it is written; the others match its folded words.
export const LEGAL_FORM = composed((list) => new RegExp(`,? ${anyAsWritten(list('legalForms'))}\\.?$`, 'i'));
export const GREETING = composed((list) => new RegExp(`^${anyAsWritten(list('greetings'))} `, 'i'));
export const OPENER = composed((list) => new RegExp(`^${anyAsWritten(list('greetings', 'titleOpeners'))} `, 'i'));

export const NO_NAME = listed('noName', being);

export const SLOGAN = listed('slogan', holding);

export const RIGHTS = listed('rights', startingWith);

export const JOINING_WORDS = listedSet('joiningWords');

export const TRADE_WORDS = listedSet('kindsOfBusiness');

export const SPEAKER =
  /^(?:(?:Here a|A)t|Bei|Chez|Bij|En) ((?:[A-Z][^ ,]{1,20} (?:& |and |of )?){0,4}[A-Z][^ ,]{1,20}),? (?:we|nous|wir)\b/;

export const TRADING_AS = /^.+ (?:t\/a|trading as|d\/?b\/?a) /i;

export const LOGO_WORDS =
  /(?:^|[ _-])(?:(?:company |site |header |main |official |white |black |dark |light )?logo(?:tipo|type)?(?: (?:of|for|de|du|von|van|di|des|der))?|(?:go |back |return )?(?:to )?home ?(?:page)?$)(?=$|[ _-])/gi;

/** Where a name ends and its town or its trade is added for search engines. */
export const ADDITION = new RegExp(
  `, | \\(| (?:since|est\\.?|seit|depuis|desde|dal|sinds) (?=\\d{4})| (?:in|near|à|en|a|em|te|bei|im|di|of|is|at|on) (?=[${CAPITAL}\\d]|one |an? |the )| \\d{4,5} `,
  'g',
);

export const COPYRIGHT =
  /(?:©|\(c\)|copyright)(?:[\s©,.:|–-]|copyright|\(c\)|(?:19|20)\d\d|by |von |par |present){0,20}/i;

/** A full stop that ends no name: `St. Anne`, `Dr. med. dent. Erle`. */
export const ABBREVIATION =
  /\b(Dr[as]?|St|Mrs?|Frk|Hr|Sra?|Sta|Ste|Gebr|Dott|Avv|Lic|Mt|Prof|Dipl|Ing|Mag|Mgr|MUDr|MVDr|MDDr|med|dent|vet|univ|lek|[A-Z])\. /g;

export const ONLY_TITLES = /^(?:(?:dr[as]?|prof|dipl|ing|mag|med|dent|vet|univ)(?: |$))+$/;

export const UNSPOKEN = setOf('the, and, und, et');
