import { listedInText } from '../../language/languages.js';
import { labelling } from '../../language/word-list.js';

export const VOICE_LABEL = listedInText('voiceLabel', labelling);

export const PHONE_SYMBOL = /[☎☏✆]|📞|📱|📲/u;

export const FAX_LABEL = listedInText('faxLabel', labelling);

/** One line for both. `Telefax` is not `Tel e fax`. */
export const VOICE_AND_FAX =
  /(?:t[eé]l[a-zé]*|phone|fon|ph|tlf|tfno)\.?(?: ?[/&+-]|[ .](?:and|und|u\.|et|en|e|y|i|a|och|og|ja|és|și|ve)) ?(?:tele)?fax|fax\.? ?[/&+] ?(?:t[eé]l|phone)/i;

export const NUMBER_LABEL = listedInText('numberLabel', labelling);

export const SIDELINE_LABEL = listedInText('sidelineLabel', labelling);

export const CALL_CENTRE_LABEL = listedInText('callCentreLabel', labelling);
