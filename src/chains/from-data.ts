// Hands the parts of the places in some data to the readers of addresses, phones, hours and positions.
import type { Point } from '../data/fields.js';
import type { PlaceData } from '../data/places.js';
import { linesOf, type WrittenHours } from '../data/schedule.js';
import { CLOSED, flagOf } from '../data/times.js';
import { type AddressCandidate, addressesInMarkup } from '../extract/address/candidates.js';
import { parseAddress } from '../extract/address/index.js';
import { readAddresses } from '../extract/address/read.js';
import { type Candidate, excerptOf } from '../extract/candidate.js';
import { countryCodeOf } from '../extract/country.js';
import { geoInMarkup } from '../extract/geo/candidates.js';
import type { HoursFact } from '../extract/hours/fact.js';
import { readHours } from '../extract/hours/grammar.js';
import { phonesInMarkup } from '../extract/phones/candidates.js';
import { numbersIn } from '../extract/phones/numbers.js';
import { addValue, newThing, type Thing } from '../extract/thing.js';
import { COUNTRIES } from '../language/country-table.js';
import { foldName } from '../language/fold.js';
import { LANGUAGES } from '../language/language-table.js';
import { languagesInForce } from '../language/languages.js';
import { entriesOf } from '../language/word-list.js';
import { DAYS, type Geo, type Hours } from '../model/listing.js';
import { domainOf, webUrl } from '../model/url.js';
import { parsePage } from '../page/parse.js';
import { type Card, readCard } from './cards.js';
import { countryOf, type Setting, type Sighting, type State, sightingOf } from './sighting.js';
import { namesOthers, saysShut, stateInName, stateInStatus } from './words.js';

/** A flag such as `open` may only tell the time of day. It marks a shut branch where few of a list have it so. */
const MAX_SHUT_SHARE = 0.3;
const MAX_NAME_CHARS = 100;

function thingWith(properties: Record<string, string | Thing | undefined>): Thing {
  const thing = newThing('embedded');
  for (const [property, value] of Object.entries(properties)) if (value) addValue(thing, property, value);
  return thing;
}

/** Without the lines that another holds. */
function distinctLines(lines: string[]): string[] {
  const keys = lines.map(foldName);
  return lines.filter(
    (_, at) => !keys.some((other, index) => other.includes(keys[at] ?? '') && (other !== keys[at] || index < at)),
  );
}

/** The value under an unknown key that makes a whole address with the place's town and postcode. */
function streetAmong({ values: { locality, postalCode }, others }: PlaceData, country: string | null): string[] {
  const [town, code] = [locality?.[0], postalCode?.[0]];
  const isStreet = (text: string): boolean =>
    readAddresses([`${text}, ${code} ${town}`, '', `${text}, ${town} ${code}`], country).some(
      ({ form, street }) => form === 'full' && street === text,
    );
  const street =
    town && code && others.find((text) => text.length <= MAX_NAME_CHARS && /\d/.test(text) && isStreet(text));
  return street ? [street] : [];
}

function addressIn(place: PlaceData, setting: Setting): AddressCandidate | null {
  const { values } = place;
  const { street, address, nextLine = [], houseNumber: [number] = [] } = values;
  const [locality, region, postalCode] = [values.locality?.[0], values.region?.[0], values.postalCode?.[0]];
  const stated = values.country?.map(countryCodeOf).find(Boolean);
  const country = stated ?? setting.country;
  const given = street ?? address?.slice(0, locality ? 1 : 4) ?? streetAmong(place, country);
  const [first = '', ...rest] = distinctLines([...given, ...nextLine]);
  if (!/\p{L}/u.test(first + rest.join(''))) return null;
  const hasNumber = !number || first.split(/[ ,]+/).includes(number);
  const isNumberFirst = /^(?:GB|US|CA|AU|NZ|IE|FR|ZA|IN|SG|LU)$/.test(country ?? '');
  const lines = [hasNumber ? first : isNumberFirst ? `${number} ${first}` : `${first} ${number}`, ...rest];
  const written = lines.join(', ').replaceAll('\n', ', ');
  const holds = (part: string | undefined): boolean => part !== undefined && foldName(written).includes(foldName(part));
  const isWhole =
    !(locality ?? postalCode) || holds(postalCode) || (holds(locality) && (written.includes(',') || country === 'JP'));
  const wholes = isWhole ? [written, ...(address ?? [])] : [];
  const whole = wholes.map((text) => parseAddress(text, country)).find(Boolean);
  const isSound = whole && (!locality || whole.postalCode || foldName(whole.locality ?? '') === foldName(locality));
  const postal = thingWith({
    streetaddress: (isSound && whole.street) || written,
    addresslocality: locality ?? whole?.locality ?? undefined,
    addressregion: (region !== country && region) || whole?.region || undefined,
    postalcode: postalCode ?? whole?.postalCode ?? undefined,
    addresscountry: stated ?? whole?.country ?? country ?? undefined,
  });
  return addressesInMarkup(thingWith({ address: postal }))[0] ?? null;
}

/** The point either way round, whichever lies in the country. */
export function positionsAt(point: Point | null, country: string | null): Candidate<Geo>[] {
  if (!point) return [];
  const [south, north, west, east] = COUNTRIES[country ?? '']?.bounds ?? [-90, 90, -180, 180];
  const orders = [point, point.toReversed() as Point];
  const [latitude, longitude] = orders.find(([y, x]) => y >= south && y <= north && x >= west && x <= east) ?? [];
  return latitude === undefined
    ? []
    : geoInMarkup(thingWith({ latitude: String(latitude), longitude: String(longitude) }));
}

/** Gives a place that has no position the one of its pin. */
export function pin({ facts }: Sighting, point: Point | null | undefined): void {
  const [position] = facts.geo ? [] : positionsAt(point ?? null, facts.address.country);
  const source = facts.sources.address;
  if (!position || !source) return;
  facts.geo = position.value;
  facts.sources.geo = { ...source, method: position.method, text: position.text };
}

/** Reads hours, each wording once: most of a chain's branches keep the same. */
export class HoursReader {
  private readonly known = new Map<string, HoursFact[]>();

  constructor(private readonly setting: Setting) {}

  candidatesOf(written: WrittenHours | null): Candidate<HoursFact>[] {
    if (!written) return [];
    const isText = Array.isArray(written);
    const facts = isText ? this.factsIn(written) : [{ week: this.weekOf(written) }];
    const text = excerptOf((isText ? written : Object.entries(written).map((entry) => entry.join(' '))).join('; '));
    return facts.map((value) => ({ value, method: 'embedded', features: ['declared'], text }));
  }

  private factsIn(lines: string[]): HoursFact[] {
    const key = lines.join('\n');
    const { setting } = this;
    const facts =
      this.known.get(key) ?? readHours(lines, { lang: setting.lang, title: '' }, setting).map(({ fact }) => fact);
    this.known.set(key, facts);
    return facts;
  }

  private weekOf(days: Exclude<WrittenHours, string[]>): Hours {
    const week: Hours = {};
    for (const day of DAYS) {
      const spans = days[day] && this.spansIn(days[day]);
      if (spans) week[day] = spans;
    }
    return week;
  }

  /** The times are read after a day's name, in the first language that makes sense of them. */
  private spansIn(times: string): string[] | undefined {
    if (times === CLOSED || (!/\d/.test(times) && saysShut(times))) return [];
    const isPlain = /^[\d:, -]+$/.test(times);
    for (const language of isPlain ? (['en'] as const) : languagesInForce().toReversed()) {
      const [monday] = entriesOf(LANGUAGES[language].hours.days[0] ?? '');
      const spans = this.factsIn([`${monday} ${times}`])[0]?.week.mo;
      if (spans) return spans;
    }
    return undefined;
  }
}

const flagIn = ({ values }: PlaceData, role: keyof PlaceData['values']): boolean | null => flagOf(values[role]?.[0]);

const seemsShut = (place: PlaceData): boolean =>
  flagIn(place, 'isOpen') === false ||
  flagIn(place, 'isShut') === true ||
  (place.values.status ?? []).some((status) => flagOf(status) === false || saysShut(status));

const isOthers = ({ values }: PlaceData): boolean =>
  (values.kind ?? []).some((kind) => namesOthers(kind.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')));

function stateOf(place: PlaceData, now: number): State | null {
  const { status = [], opensOn = [], region = [] } = place.values;
  if (flagIn(place, 'isGone')) return 'permanently_closed';
  if (flagIn(place, 'isPaused')) return 'temporarily_closed';
  const stated = [...status, ...region.filter((text) => /^[a-z_]+$|^[A-Z_]{6,}$/.test(text))]
    .map((text) => stateInStatus(text, now))
    .find(Boolean);
  const isAbsent =
    flagIn(place, 'isHidden') || flagIn(place, 'isShown') === false || Date.parse(opensOn[0] ?? '') > now;
  return stated ?? (isAbsent ? 'absent' : null);
}

/** The text under keys that say nothing, read as a card on a page would be. */
function cardIn({ others, values }: PlaceData, setting: Setting, lacksAddress: boolean): Card | null {
  const texts = [
    ...(lacksAddress ? (values.address ?? []) : []),
    ...(values.url ?? []).filter((url) => url.includes('map')),
    ...others,
  ].filter((text) => /\d|\p{L} \p{L}/u.test(text));
  const asMarkup = (text: string): string =>
    /^https?:\S+$/.test(text)
      ? `<a href="${text.replaceAll('"', '%22')}">·</a>`
      : /<\w/.test(text)
        ? text
        : linesOf(text).join('<br>');
  const page = texts.length
    ? parsePage(texts.map((text) => `<div>${asMarkup(text)}</div>`).join(''), setting.url)
    : null;
  return page && readCard({ ...page, lang: setting.lang }, setting, lacksAddress);
}

/** A place in data of which no address is given, as on a map whose pins lead to pages or stand for cards. */
export interface Lead {
  url: string | null;
  label: string;
  point: Point | null;
}

export function sightingsInData(
  places: PlaceData[],
  setting: Setting,
): { listed: Sighting[]; alone: Sighting[]; leads: Lead[] } {
  const result = { listed: [] as Sighting[], alone: [] as Sighting[], leads: [] as Lead[] };
  const reader = new HoursReader(setting);
  const trustsShut = places.filter(seemsShut).length <= MAX_SHUT_SHARE * places.length;
  // A chain of dealers calls every branch one.
  const areAllOthers = places.every(isOthers);
  const domain = domainOf(new URL(setting.url).hostname);
  for (const place of places) {
    const { values, point } = place;
    const keyed = addressIn(place, setting);
    const isWhole = keyed && values.phone && place.hours && point;
    const card = isWhole ? null : cardIn(place, setting, !keyed);
    const addresses = keyed ? [keyed] : (card?.addresses.slice(0, 1) ?? []);
    const name =
      values.name?.find((text) => text.length <= MAX_NAME_CHARS && /\p{L}/u.test(text)) ?? card?.name ?? null;
    const paths = [...(values.url ?? []), ...place.others.filter((text) => /^\/[\w/%-]+(?:\.html?)?$/.test(text))];
    const links = [...paths.filter((text) => /^(?:https?:)?\//.test(text)), ...(card?.links ?? [])].flatMap(
      (href) => webUrl(href, setting.url) ?? [],
    );
    const own = links.find(
      ({ hostname, pathname, search }) => domainOf(hostname) === domain && pathname + search !== '/',
    );
    if (!addresses[0]) {
      if (own ?? (name && point)) result.leads.push({ url: own?.href ?? null, label: name ?? '', point });
      continue;
    }
    const country = countryOf(addresses[0].value, setting);
    // A phone that was kept as a number has lost its leading zero.
    const phones = (values.phone ?? [])
      .map((phone) => [values.areaCode?.[0] ?? [], phone].flat().join(' '))
      .map((phone) => (/^[1-9]\d+$/.test(phone) && !numbersIn(phone, country).length ? `0${phone}` : phone));
    const restDays = (values.restDay ?? []).flatMap((days) =>
      /[\u3040-\u9fff]/.test(days) ? `定休日 ${days}` : /\d/.test(days) ? [] : `${days} closed`,
    );
    const hours = Array.isArray(place.hours) ? [...place.hours, ...restDays] : place.hours;
    const either = <C>(stated: C[], inCard: C[] = []): C[] => (stated.length ? stated : inCard);
    const candidates = {
      addresses,
      phones: either(phonesInMarkup(thingWith({ telephone: phones.join('; ') })), card?.phones),
      hours: either(reader.candidatesOf(hours), card?.hours),
      positions: either(positionsAt(point, country), card?.positions),
    };
    const stated = stateOf(place, setting.now) ?? (name && stateInName(name, setting.now)) ?? null;
    const state = stated || card?.state || (trustsShut && seemsShut(place) ? 'absent' : null);
    const sighting = sightingOf(candidates, { name, state }, setting);
    if (!sighting) continue;
    const isElsewhere =
      values.url?.some((href) => /^(?:https?:|www\.)/.test(href)) &&
      !links.some(({ hostname }) => domainOf(hostname) === domain);
    const whose = isOthers(place) ? (areAllOthers ? 'doubtful' : 'others') : isElsewhere ? 'elsewhere' : undefined;
    result[place.listSize > 1 ? 'listed' : 'alone'].push({
      ...sighting,
      url: own?.href ?? null,
      ref: values.ref?.[0],
      whose,
    });
  }
  return result;
}
