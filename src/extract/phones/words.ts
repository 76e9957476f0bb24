import { listedInText } from '../../language/languages.js';
import { labelling } from '../../language/word-list.js';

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
