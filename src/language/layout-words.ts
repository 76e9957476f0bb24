// The words that tell what a page is, and whose a line of it is.
import { listedInText } from './languages.js';
import { anyOf, labelling } from './word-list.js';

export const OTHERS_HEADING = listedInText('othersHeading', labelling);

export const OTHER_PARTY = listedInText('otherParty', labelling);

export const CREDIT = listedInText('credit', labelling);

export const BARE_CREDIT = listedInText(
  'bareCredit',
  (list) => new RegExp(`(?:©|copyright).*[.·•|,/-] *${anyOf(list)}[ :]`),
);

export const OTHER_ADDRESS = listedInText('otherAddress', labelling);

export const HEAD_OFFICE = listedInText('headOffice', labelling);

export const ADDRESS_LABEL = listedInText('addressLabel', labelling);

export const NOTICE_TITLE = listedInText('noticeTitle', labelling);

export const CARE_OF = listedInText('careOf', labelling);

/** In a page's path, once its percent signs are decoded. */
export const NOTICE_PATH = listedInText('noticePath', labelling);
export const POLICY_PATH = listedInText('policyPath', labelling);
export const CONTACT_PATH = listedInText('contactPath', labelling);
export const NEWS_PATH = listedInText('newsPath', (list) => new RegExp(`/${anyOf(list)}/.`));

/** Steps that hold a legal page's word, but name a lawyer's or a doctor's work. */
export const LEGAL_WORK = /^legal (?!notice|info|$)|(?<!(?:and|terms|booking|general|sale)) conditions$|^conditions$/;
