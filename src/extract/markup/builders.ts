import { isObject, type JsonObject, markupText, parseJson, valueAt } from '../../data/json.js';
import type { Page } from '../../page/page.js';
import { addValue, newThing, type Thing } from '../thing.js';

const objectIn = (holder: unknown, key: string): JsonObject =>
  isObject(holder) && isObject(holder[key]) ? holder[key] : {};

/** The business as its owner described it to Squarespace or Wix. Named fields only: this data holds tokens too. */
export function builderThings({ scripts }: Page): Thing[] {
  const things = scripts.flatMap((script) => {
    if (script.id === 'wix-viewer-model' || script.id === 'wix-warmup-data') return wix(script.text);
    const context = script.raw.slice(0, 200).indexOf('SQUARESPACE_CONTEXT');
    if (context < 0) return [];
    const { text } = script;
    return squarespace(parseJson(valueAt(text, text.indexOf('{', context)) ?? ''));
  });
  return things.filter(({ properties }) => properties.size > 0);
}

function squarespace(context: unknown): Thing {
  const location = objectIn(objectIn(context, 'website'), 'location');
  const settings = objectIn(context, 'websiteSettings');
  const business = newThing('embedded', 'localbusiness');
  const address = [location.addressLine1, location.addressLine2, location.addressCountry]
    .map(markupText)
    .filter(Boolean);
  addValue(business, 'name', markupText(location.addressTitle));
  addValue(business, 'address', address.join('\n'));
  addValue(business, 'telephone', markupText(settings.contactPhoneNumber));
  addValue(business, 'email', markupText(settings.contactEmail));
  // `mapLat` is the centre of the view, and with no address the marker stands at Squarespace's own office.
  if (markupText(location.addressLine1)) {
    addValue(business, 'latitude', markupText(location.markerLat));
    addValue(business, 'longitude', markupText(location.markerLng));
  }
  for (const [day, hours] of Object.entries(objectIn(settings, 'businessHours'))) {
    const text = isObject(hours) ? markupText(hours.text) : '';
    if (text) addValue(business, 'openinghours', `${day} ${text}`);
  }
  return business;
}

const WIX_FIELDS = { businessName: 'name', businessLocationFormatted: 'address', businessPhone: 'telephone' };

/** Wix's data runs to hundreds of kilobytes, so its few fields are found without parsing it. */
function wix(text: string): Thing {
  const business = newThing('embedded', 'localbusiness');
  for (const match of text.matchAll(/"(business(?:Name|LocationFormatted|Phone))":("(?:[^"\\]|\\.){1,300}")/g)) {
    const property = WIX_FIELDS[match[1] as keyof typeof WIX_FIELDS];
    if (!business.properties.has(property)) addValue(business, property, markupText(parseJson(match[2] ?? '')));
  }
  return business;
}
