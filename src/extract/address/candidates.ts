import { NO_STREET, PHONE_LINE, STOCK_ADDRESS } from '../../language/contact-words.js';
import { ADDRESS_LABEL, CARE_OF, HEAD_OFFICE, OTHER_ADDRESS } from '../../language/layout-words.js';
import { postcodeIn } from '../../language/postcodes.js';
import { regionCode } from '../../language/regions.js';
import type { Address } from '../../model/listing.js';
import { collapse } from '../../page/page.js';
import { type Candidate, excerptOf, featuresOf, type Method } from '../candidate.js';
import { countryCodeOf, countryOfDomain } from '../country.js';
import type { Layout } from '../layout/index.js';
import type { Feature } from '../score.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';
import { type ParsedAddress, readAddresses } from './read.js';

export interface AddressCandidate extends Candidate<Address> {
  /** The countries that it could be in; empty if any. */
  countries: string[];
  lastBlock?: number;
  /** What the page calls this place: a branch's name. */
  name?: string;
  /** How much the page's URL, main heading and title name its town or street. */
  featured?: number;
}

/** An address within a long paragraph may be a venue's or a neighbour's. */
const PROSE_CHARS = 180;
const MAX_MARKED = 50;
const MAX_FIELD_CHARS = 160;

export function addressesOn(layout: Layout, country: string | null): AddressCandidate[] {
  const { blocks } = layout.page;
  const candidates: AddressCandidate[] = [];
  let hasOwner = false;
  let last: ParsedAddress | undefined;
  for (const parsed of readAddresses(
    blocks.map(({ text }) => text),
    country,
    countryOfDomain(layout.page.url),
  )) {
    const block = parsed.firstLine;
    const line = layout.textAt(block);
    // In "moved from X to Y" and "moved to Y from X", the second address takes the verb of the first.
    const shared = last?.lastLine === block && !parsed.lead.includes(' ') ? last.lead.replace(/\S+$/, '') : '';
    const lead = (shared + parsed.lead).slice(-120);
    last = parsed;
    const candidate = candidateOf(parsed, 'text', [`${parsed.form}Form`]);
    if (!candidate || layout.isOtherParty(block, lead)) continue;
    if (parsed.form === 'bare' && lead.includes('©')) continue;
    const above = layout.textAt(block - 1);
    const label = `${above.length <= 60 && !/\d{3}/.test(above) ? above : ''}${lead && ` ${lead.trim()}`}`;
    const isLegal = layout.isLegal(block);
    if (isLegal && hasOwner) continue;
    hasOwner ||= isLegal;

    const notPremises = OTHER_ADDRESS.test(label);
    if (notPremises && CARE_OF.test(label)) continue;
    const labelled =
      ADDRESS_LABEL.test(label) ||
      blocks[block]?.element.tag === 'address' ||
      PHONE_LINE.test(layout.textAt(parsed.lastLine + 1));
    candidate.features.push(
      ...layout.featuresAt(block),
      ...featuresOf({
        notPremises,
        labelled: labelled && !notPremises,
        inParagraph: !labelled && line.length > PROSE_CHARS && layout.zoneOf(block) === 'body' && !isLegal,
        inNotice: isLegal && layout.kind === 'notice',
        office: isLegal || HEAD_OFFICE.test(label),
      }),
    );
    candidates.push({ ...candidate, text: excerptOf(parsed.text), block, lastBlock: parsed.lastLine });
  }
  return candidates;
}

/** An address that is known to be one, written in one piece. */
export function addressInText(
  text: string,
  method: Method,
  form: Feature[] = ['partialForm'],
): AddressCandidate | null {
  const line = text.slice(0, 2 * MAX_FIELD_CHARS).replaceAll('\n', ', ');
  const [parsed] = readAddresses([line]);
  const candidate = parsed && candidateOf(parsed, method, form);
  return candidate ? { ...candidate, text: excerptOf(line) } : null;
}

export function addressesInMarkup(business: Thing): AddressCandidate[] {
  const places = thingsOf(business, 'location').filter(({ types }) =>
    types.every((type) => type === 'place' || type === 'postaladdress'),
  );
  const values = [business, ...places].flatMap(
    (holder) => holder.properties.get('address') ?? (holder.properties.has('streetaddress') ? [holder] : []),
  );
  return values
    .slice(0, MAX_MARKED)
    .flatMap(
      (value) => (typeof value === 'string' ? addressInText(value, business.method) : postalAddress(value)) ?? [],
    );
}

function postalAddress(postal: Thing): AddressCandidate | null {
  const field = (property: string): string | null => {
    const [text = ''] = [
      ...textsOf(postal, property),
      ...thingsOf(postal, property).flatMap((named) => textsOf(named, 'name')),
    ];
    return text.length > MAX_FIELD_CHARS ? null : collapse(text).replace(/^[, ]+|[, ]+$/g, '') || null;
  };
  const street = [...new Set(textsOf(postal, 'streetaddress'))].slice(0, 3).join(', ');
  const locality = field('addresslocality');
  const region = field('addressregion');
  const postalCode = field('postalcode')?.replace(/^(?:0+|\D*)$/, '') || null;
  const country = countryCodeOf(field('addresscountry') ?? '');
  const countries = country ? [country] : [];

  // Owners put the whole address into one field, or the town into the region's.
  const whole = addressInText(street || (field('name') ?? ''), postal.method, ['fullForm']);
  if (whole && (whole.value.postalCode || !locality || whole.value.locality === locality)) {
    const value = {
      ...whole.value,
      postalCode: whole.value.postalCode ?? postalCode,
      region: whole.value.region ?? region,
    };
    return { ...whole, value, countries: country ? countries : whole.countries };
  }
  if (!street || street.length > MAX_FIELD_CHARS || street === locality || !(locality ?? postalCode ?? region))
    return null;
  const [shape] = country
    ? []
    : [`${street}, ${locality} ${region ?? ''} ${postalCode}`, `${street}, ${postalCode} ${locality}`].flatMap(
        (line) => (postalCode ? readAddresses([collapse(line)]) : []),
      );
  const form: Feature[] = /\d/.test(street) ? ['fullForm'] : postalCode ? ['partialForm'] : ['looseForm'];
  const parts = { street: collapse(street), locality, region, postalCode, countries: shape?.countries ?? countries };
  const candidate = candidateOf(parts, postal.method, form);
  const text = excerptOf([parts.street, locality, region, postalCode].filter(Boolean).join(', '));
  return candidate && { ...candidate, text };
}

function candidateOf(
  parsed: Pick<ParsedAddress, 'street' | 'locality' | 'region' | 'postalCode' | 'countries'>,
  method: Method,
  form: Feature[],
): AddressCandidate | null {
  const { locality, countries } = parsed;
  const street = parsed.street.replace(/(?<=[a-z]{5}|\d)\.$(?<!str\.)|[, ]+$/, '');
  if (STOCK_ADDRESS.test(`${street} ${locality}`) || NO_STREET.test(street)) return null;
  const country = countries.length === 1 ? (countries[0] ?? null) : null;
  const region = (country && parsed.region && regionCode(parsed.region, country)) || parsed.region;
  return {
    value: { street, locality, region, postalCode: tidyPostcode(parsed.postalCode, country), country },
    method,
    features: [...form],
    countries,
  };
}

function tidyPostcode(code: string | null, country: string | null): string | null {
  if (!code || !country) return code?.toUpperCase() ?? null;
  // A code that was written as a JSON number has lost its leading zero.
  return postcodeIn(code, country) ?? postcodeIn(`0${code}`, country) ?? code.toUpperCase();
}
