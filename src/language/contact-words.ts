// The words that label a phone number, and those that show an address or a mailbox to be none of the business.
import { listedInText } from './languages.js';
import { labelling } from './word-list.js';

export const VOICE_LABEL = listedInText('voiceLabel', labelling);

export const PHONE_SYMBOL = /[☎☏✆]|📞|📱|📲/u;

export const FAX_LABEL = listedInText('faxLabel', labelling);

const JOINED_LABELS =
  /([^\s.:/]{2,12})\.?(?: ?[/&+・-]|[ .](?:and|und|u\.|et|en|e|y|i|a|och|og|ja|és|și|ve|και) ) ?([^\s.:]{2,12})/gi;

/** `Tel./Fax`: one line for both. */
export function isVoiceAndFax(text: string): boolean {
  if (!FAX_LABEL.test(text)) return false;
  return [...text.matchAll(JOINED_LABELS)].some(
    ([, ...labels]) => labels.some((one) => FAX_LABEL.test(one)) && labels.some((one) => VOICE_LABEL.test(one)),
  );
}

export const NUMBER_LABEL = listedInText('numberLabel', labelling);

export const SIDELINE_LABEL = listedInText('sidelineLabel', labelling);

export const CALL_CENTRE_LABEL = listedInText('callCentreLabel', labelling);

/** What templates and site builders fill in. */
export const STOCK_ADDRESS =
  /terry (?:a\.? )?francois|^459 broadway|muster(?:stra|str\.|stadt|weg)|any ?(?:town|where|city)|your (?:city|street|town|address)|street name|^123 (?:demo|fake|street|example|sample)|lorem|^1600 amphitheatre|^1 hacker way|gordon house, barrow|^4 grand canal sq|^2 rue kellermann|198 west 21th|203 fake st/i;

export const NO_STREET = /^(?:p\.? ?o\.? ?box|postfach|postbus|apartado|b\.?p\.? \d|private bag)|@/i;

export const PHONE_LINE = /^(?:t[eé]l|phone|fon|tfn|tlf)[^\d]{0,10}\d\d/i;

export const STOCK_DOMAIN =
  /^(?:example|domain|yourdomain|yoursite|yourcompany|mysite|website|company|email|test|beispiel|exemple|wix|wixpress|sentry|godaddy|squarespace)\.[a-z]+$|\.(?:png|jpe?g|gif|svg|webp)$/;
