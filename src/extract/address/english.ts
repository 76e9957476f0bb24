import { countryNamed, countryOfTown } from '../country.js';
import { CORNER, isBuilding, isQuantity, isUnit, numberedStreet, splitUnit, streetLikeness } from './english-street.js';
import { isPlace, leadingPlace, MAX_POSTCODES_IN_LINE, type ParsedAddress, type Part, partsOf } from './parts.js';
import { splitCounty, splitRegion } from './regions.js';
import { SPOKEN_IN } from './words.js';

/** Addresses as English-speaking countries write them: the street, the town, and the postcode last. */

const POSTCODE = new RegExp(
  `(?<![\\w#$£€/.+-])(?:${[
    '(?<GB>[A-PR-UWYZ][A-HK-Y]?\\d[A-Z\\d]? ?\\d[ABD-HJLNP-UW-Z]{2})',
    '(?<CA>[ABCEGHJ-NPRSTVXY]\\d[A-Z][ -]?\\d[A-Z]\\d)',
    '(?<IE>(?:[ACDEFHKNPRTVWXY]\\d\\d|D6W) ?(?=\\d{0,3}[A-Z])[\\dACDEFHKNPRTVWXY]{4})',
    '(?<US>\\d{5}(?:-\\d{4})?)',
    '\\d{4}',
  ].join('|')})(?![\\w%]|[-./:]\\d)`,
  'gi',
);
const BOX_OR_LABEL =
  /^(?:p\.? ?o\.? ?box|box|pmb|private bag|c\.p\.) ?#?\d+$|^(?:eircode|post(?:al)? ?code|zip(?: code)?|city|town|suburb|state|province)$/i;
const LANDMARK =
  /^(?:corner|cnr\.?|opposite|next (?:door )?to|behind|inside|near|nr\.?|off|across|located|between|above|in the|at the) /i;
const YEAR = /^(?:19\d|20[1-3])\d$/;
const DATED = /(?:©|copyright|since|est\.?) ?(?:19|20)\d\d/i;
const DUBLIN = /^Dublin \d{1,2}W?\b/i;
const MAX_PARTS = 7;
const LINES_AROUND = 6;
const MAX_LEAD_CHARS = 160;

interface Tail {
  countries: string[];
  region: string | null;
  postalCode: string | null;
}

/** The addresses whose postcodes stand in one line. */
export function englishByPostcode(lines: string[], line: number): ParsedAddress[] {
  const text = lines[line] ?? '';
  const addresses: ParsedAddress[] = [];
  let from = 0;
  for (const match of [...text.matchAll(POSTCODE)].slice(-MAX_POSTCODES_IN_LINE)) {
    const country = Object.entries(match.groups ?? {}).find(([, code]) => code)?.[0];
    const end = match.index + match[0].length;
    const lead = text.slice(Math.max(from, match.index - MAX_LEAD_CHARS), match.index);
    // A bare number that words follow is a house number or a quantity.
    if (
      /^\d/.test(match[0]) &&
      !/[A-Za-z][.,)]{0,2} $/.test(lead) &&
      end < text.length &&
      !/^[,.]/.test(text.slice(end))
    )
      continue;
    // The end of a phone number.
    if (/^\d/.test(match[0]) && /(?:^|[ (+])0\d{1,4}\)? $/.test(lead)) continue;
    if (YEAR.test(match[0]) && lead && !/(?:nsw|wales|sydney|auckland)\W{1,3}$/i.test(lead)) continue;
    if (/^\d/.test(match[0]) && isUnit(`${/\S+ ?$/.exec(lead.slice(-12))?.[0]}${match[0]}`) && !/\bFL\.? $/i.test(lead))
      continue;
    const parts = partsOf(lead, line);
    for (let above = line - 1; from === 0 && above >= line - LINES_AROUND && parts.length < MAX_PARTS + 2; above--)
      parts.unshift(...partsOf(lines[above]?.slice(-MAX_LEAD_CHARS) ?? '', above));
    const tail = takeTail(parts, country, match[0]);
    const address = tail && readBack(parts, tail, line);
    if (address) address.locality ??= leadingPlace(partsOf(text.slice(end, end + 60), line)[0]?.text ?? '') || null;
    if (!address) continue;
    addresses.push(address);
    from = end;
  }
  return addresses;
}

/** Takes the country and the region off the end of the parts. */
function takeTail(parts: Part[], country: string | undefined, postalCode: string): Tail | null {
  while (parts.length > 0 && (countryNamed(parts.at(-1)?.text ?? '') || BOX_OR_LABEL.test(parts.at(-1)?.text ?? '')))
    parts.pop();
  if (country === 'GB' || country === 'IE')
    return { countries: [country], region: takeRegion(parts, splitCounty), postalCode };
  const region = takeRegion(parts, (text) => splitRegion(text, country ?? 'AU'));
  if (region || country) return { countries: [country ?? 'AU'], region, postalCode };
  return YEAR.test(postalCode) && !/auckland|sydney/i.test(parts.at(-1)?.text ?? '')
    ? null
    : { countries: ['AU', 'NZ'], region, postalCode };
}

function takeRegion(parts: Part[], split: (text: string) => { rest: string; region: string } | null): string | null {
  const last = parts.pop();
  const found = last && split(last.text);
  if (last && (!found || found.rest)) parts.push({ ...last, text: found?.rest ?? last.text });
  // In `12 Bay Street, New York 10004` the region's name is the town's too.
  const before = parts.at(-1)?.text ?? '';
  if (
    last &&
    found &&
    !found.rest &&
    /^(?:new york|washington|victoria|qu[eé]bec|co\.? .*|county .*)$/i.test(last.text) &&
    (numberedStreet(before)?.rest === '' || isUnit(before))
  )
    parts.push({ ...last, text: last.text.replace(/^co(?:\.|unty)? /i, '') });
  return found?.region.replace(/\.$/, '') ?? null;
}

/** Finds the street among the parts before a postcode. */
function readBack(all: Part[], tail: Tail, lastLine: number): ParsedAddress | null {
  const hasNumber = all.slice(-4).some(({ text }) => numberedStreet(text)?.typed);
  const parts = all
    .slice(-2 * MAX_PARTS)
    .filter(({ text }) => !BOX_OR_LABEL.test(text) && (!LANDMARK.test(text) || (CORNER.test(text) && !hasNumber)))
    .flatMap(({ text, line }) =>
      (numberedStreet(text)?.typed ? [text] : splitUnit(text)).map((piece) => ({ text: piece, line })),
    );
  // Between a street and a postcode, a lone word is the town even with no capital.
  const town = parts.at(-1);
  if (town && hasNumber && /^[a-z-]{3,20}$/.test(town.text))
    town.text = town.text.charAt(0).toUpperCase() + town.text.slice(1);
  const isBare = /^\d/.test(tail.postalCode ?? '') && !tail.region;
  let first = parts.length;
  for (; first > Math.max(0, parts.length - MAX_PARTS); first--) {
    const { text, line } = parts[first - 1] as Part;
    const found = isUnit(text) ? null : numberedStreet(text);
    if (
      found &&
      (!isBare || (found.typed && !isQuantity(found.street))) &&
      (!found.rest || isPlaceOrDistrict(found.rest))
    ) {
      const after = [found.rest, ...parts.slice(first).map((part) => part.text)].filter(Boolean);
      const before = found.lead ? [] : premises(parts.slice(0, first - 1), false);
      const street = [...before.map((part) => part.text), found.street];
      // In `8 The Shambles York` nothing shows where the street ends, and most towns have one word.
      const glued =
        after.length === 0 && streetLikeness(found.street) === 0
          ? /^(\d\S* \D+) ([^\d ]{3,})$/.exec(found.street)
          : null;
      if (glued?.[1] && glued[2]) {
        street.splice(-1, 1, glued[1]);
        after.push(glued[2]);
      }
      return assemble(street, after, tail, {
        form: found.typed && !isBare ? 'full' : 'partial',
        firstLine: before[0]?.line ?? line,
        lastLine,
      });
    }
    if (!isPlaceOrDistrict(text) && !isUnit(text)) break;
  }
  return isBare ? null : readUnnumbered(parts.slice(first), tail, lastLine);
}

/** `Ox Lane, Tenterden` or `Rose Cottage, Little Snoring`. */
function readUnnumbered(parts: Part[], tail: Tail, lastLine: number): ParsedAddress | null {
  const likeness = parts.slice(0, -1).map(({ text }) => streetLikeness(text) * 2 || Number(isBuilding(text)));
  const best = Math.max(0, ...likeness);
  const isRural = tail.countries[0] === 'GB' || tail.countries[0] === 'IE';
  const at = best > 0 ? likeness.indexOf(best) : parts.length - 2;
  const part = parts[at];
  if (!part || (best === 0 && !(isRural && part.line === parts.at(-1)?.line))) return null;
  const before = premises(parts.slice(0, at), true);
  const texts = (some: Part[]): string[] => some.map(({ text }) => text);
  const form = best > 1 && (isRural || before.length > 0) ? 'partial' : 'loose';
  return assemble(texts([...before, part]), texts(parts.slice(at + 1)), tail, {
    form,
    firstLine: (before[0] ?? part).line,
    lastLine,
  });
}

/** The units and buildings that stand just before a street. */
function premises(before: Part[], needsName: boolean): Part[] {
  const taken: Part[] = [];
  for (const part of before.slice(-2).reverse()) {
    const { text } = part;
    const isNumbered =
      text.length < 40 &&
      /^(?:unit |shop |suite )?\d/i.test(text) &&
      numberedStreet(text)?.rest === '' &&
      (isBuilding(text) || streetLikeness(text) === 1);
    if (!(isUnit(text) && /\D/.test(text)) && !isNumbered && !(needsName && isBuilding(text) && isPlace(text))) break;
    taken.unshift(part);
  }
  return taken;
}

function isPlaceOrDistrict(text: string): boolean {
  return isPlace(text) || DUBLIN.test(text) || /^RD ?\d{1,2}$/.test(text);
}

/** The last place is the town. A district stays with the street, in the countries whose post uses one. */
function assemble(
  street: string[],
  after: string[],
  tail: Tail,
  where: Pick<ParsedAddress, 'form' | 'firstLine' | 'lastLine'>,
): ParsedAddress | null {
  const places = after.filter((text) => !isUnit(text));
  const locality = places.pop()?.replace(/\.$/, '');
  if (!locality && !/^[A-Z]/i.test(tail.postalCode ?? '') && !(tail.postalCode && tail.region)) return null;
  const districts = tail.countries.every((code) => code === 'US' || code === 'CA')
    ? []
    : places.filter((place) => place !== locality).slice(-2);
  return {
    street: [...street, ...after.filter(isUnit), ...districts].join(', '),
    locality: locality ?? null,
    ...tail,
    ...where,
    form: locality ? where.form : where.form === 'full' || where.form === 'partial' ? 'loose' : 'bare',
  };
}

/** An address with no postcode, whose street stands in this line. */
export function englishByStreet(lines: string[], line: number): ParsedAddress | null {
  const own = partsOf(lines[line]?.slice(0, 600) ?? '', line);
  const streets = own.map(({ text }) => (/\d/.test(text) ? numberedStreet(text) : null));
  let at = streets.findIndex((street) => street?.typed);
  const isIrish = /\bCo(?:\.|unty)? [A-Z]|\b(?:Dublin|Cork|Galway|Limerick|Waterford|Kilkenny|Ireland)\b/.test(
    lines
      .slice(line, line + 3)
      .join(' ')
      .slice(0, 300),
  );
  if (at < 0 && isIrish) at = own.findIndex(({ text }) => isPlace(text) && streetLikeness(text) > 0);
  const isBareLine =
    at < 0 && own.length > 1 && own.every(({ text }) => isPlace(text)) && streetLikeness(own[0]?.text ?? '') === 2;
  if (isBareLine) at = 0;
  const start = own[at];
  if (!start) return null;
  const found = streets[at] ?? { lead: '', street: start.text, rest: '' };
  if (DATED.test(lines[line] ?? '') && /^(?:19|20)\d\d\b/.test(found.street)) return null;
  const following = own.slice(at + 1);
  if (found.rest) following.unshift({ text: found.rest.replace(/^in /, ''), line });
  const inLine = following.length;
  for (let below = line + 1; below <= line + 3; below++)
    following.push(...partsOf(lines[below]?.slice(0, 80) ?? '', below));

  const parts: Part[] = [];
  let named: string | null = null;
  let tail: Tail | null = null;
  for (const part of following.slice(0, 5)) {
    const place = isUnit(part.text) ? part.text : (DUBLIN.exec(part.text)?.[0] ?? leadingPlace(part.text));
    named = countryNamed(place);
    if (named || !place) break;
    parts.push({ ...part, text: place });
    tail = regionTail(parts);
    if (tail || place.length < part.text.length) break;
  }
  // With nothing to close the address, only its own line or the next can be trusted to hold the town.
  const last = inLine > 0 && parts.some((part) => part.line === line && !isUnit(part.text)) ? line : line + 1;
  const kept = tail || named ? parts : parts.filter((part) => part.line <= last);
  const lastLine = kept.at(-1)?.line ?? line;
  const before = found.lead ? [] : premises(own.slice(0, at), !streets[at]);
  const standsOut =
    !isBareLine &&
    streetLikeness(found.street) > (isIrish ? 0 : 1) &&
    !isQuantity(found.street) &&
    /^$|\b(?:at|on)$/i.test(found.lead) &&
    !found.rest;
  const form = tail || named ? 'partial' : lastLine === line && standsOut ? 'loose' : 'bare';
  const closing = tail ?? { countries: named ? [named] : (SPOKEN_IN.en ?? []), region: null, postalCode: null };
  return assemble(
    [...before.map(({ text }) => text), found.street],
    kept.map(({ text }) => text),
    closing,
    { form, firstLine: line, lastLine },
  );
}

/** Takes a state or county off the end of the parts, if they end in one. A large town ends an address too. */
function regionTail(parts: Part[]): Tail | null {
  const text = parts.at(-1)?.text ?? '';
  if (DUBLIN.test(text)) return { countries: ['IE'], region: null, postalCode: null };
  const countries = ['US', 'CA', 'AU'].filter((country) => {
    const found = splitRegion(text, country);
    return found && (found.rest ? /[A-Z]{2}$|[a-z]{4}$/.test(text) : parts.length > 1);
  });
  const [country] = countries;
  if (country) return { countries, region: takeRegion(parts, (last) => splitRegion(last, country)), postalCode: null };
  const county = splitCounty(text);
  if (!county)
    return parts.length > 1 && countryOfTown(text) === 'GB'
      ? { countries: ['GB'], region: null, postalCode: null }
      : null;
  return {
    countries: /^co/i.test(county.region) ? ['IE', 'GB'] : ['GB', 'IE'],
    region: takeRegion(parts, splitCounty),
    postalCode: null,
  };
}
