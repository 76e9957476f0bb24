import { parseJson, valueAt } from '../../data/json.js';
import { addressedIn, type PlaceData } from '../../data/places.js';
import { flightOf, LOADED_DATA, valueOfFlightRow, valueOfJsonScript } from '../../data/sources.js';
import type { Page } from '../../page/page.js';
import { addValue, newThing, type Thing } from '../thing.js';

const HAS_CONTACT = /"(?:tele|contact_?)?phone(?:_?number)?"|"(?:street_?|full_?|formatted_?)?address"/i;
const IS_JSON_LD = /^[\s[]*\{\s*"@context"/;
const APP_STATES = ['__NEXT_DATA__', '__NUXT_DATA__', LOADED_DATA];
/** Keys under which an application keeps other businesses. */
const OTHERS = /similar|nearby|related|recommend|partner|event/i;
const MAX_THINGS = 100;

export interface AppData {
  /** JSON-LD that a script would put into the page. */
  jsonLd: string[];
  things: Thing[];
}

/** What Next.js and Nuxt send along for their scripts, and what a drawn page's scripts loaded. It is parsed as data, never run. */
export function appDataOf({ scripts }: Page): AppData {
  const states = scripts.filter(({ id }) => APP_STATES.includes(id));
  const loaded = states.filter(({ id, text }) => id === LOADED_DATA && IS_JSON_LD.test(text));
  const flight = flightOf(scripts);
  const rows = HAS_CONTACT.test(flight) ? flight.split('\n') : [];
  const values = [
    ...states.filter((script) => !loaded.includes(script) && HAS_CONTACT.test(script.text)).map(valueOfJsonScript),
    ...rows.filter((row) => HAS_CONTACT.test(row) && !row.includes('"@context"')).map(valueOfFlightRow),
  ];
  const places = values
    .flatMap((value) => addressedIn(value, OTHERS))
    .filter(({ values }) => values.name ?? values.phone);
  const hasJsonLd = scripts.some(({ type }) => type.includes('ld+json'));
  return {
    jsonLd: hasJsonLd ? [] : [...jsonLdIn(flight), ...loaded.map(({ text }) => text)],
    things: places.slice(0, MAX_THINGS).map(thingOf),
  };
}

/** It stands in the stream as a row of its own, or as a string within one. */
function jsonLdIn(flight: string): string[] {
  const blocks: string[] = [];
  let from = 0;
  for (const { 0: opening, index } of flight.matchAll(/\{"@context"|"\{\\"@context/g)) {
    if (index < from) continue;
    const value = valueAt(flight, index);
    if (!value) break;
    from = index + value.length;
    blocks.push(opening.startsWith('"') ? String(parseJson(value)) : value);
  }
  return blocks;
}

function thingOf({ values, point, hours }: PlaceData): Thing {
  const thing = newThing('embedded', 'localbusiness');
  const properties = {
    name: values.name?.slice(0, 1),
    telephone: values.phone,
    email: values.email,
    streetaddress: [...(values.street ?? values.address?.slice(0, 1) ?? []), ...(values.nextLine ?? [])],
    addresslocality: values.locality,
    addressregion: values.region,
    postalcode: values.postalCode,
    addresscountry: values.country,
    latitude: point?.slice(0, 1),
    longitude: point?.slice(1),
    openinghours: Array.isArray(hours) ? hours : Object.entries(hours ?? {}).map((entry) => entry.join(' ')),
  };
  for (const [property, texts = []] of Object.entries(properties))
    for (const text of texts) addValue(thing, property, String(text));
  return thing;
}
