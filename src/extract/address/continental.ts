import { COUNTRIES } from '../countries-table.js';
import { countryCodeOf, countryNamed } from '../country.js';
import { anyOf, CAPITAL, isCapitalised, LETTER, wordPattern } from '../letters.js';
import { isPlace, leadingPlace, MAX_POSTCODES_IN_LINE, NEEDS_BACKING, partsOf, type Reading } from './parts.js';
import {
  COUNTRY_OF_PREFIX,
  FLOORS,
  GERMAN_ADJECTIVES,
  GERMAN_OPENERS,
  MEASURES,
  SPOKEN_IN,
  STREET_ENDINGS,
  STREET_OPENERS,
} from './words.js';

/** Addresses as continental Europe writes them: the street, then the postcode before the town. */

const POSTCODE =
  /(?<![\w#$£€/+]|\d[.-])(?:(?<prefix>[DAFBIEPL]|CH|DE|AT|NL|BE|FR|IT|ES|PT) ?[-–] ?|CH |C\.?P\.?:? ?)?(?<code>\d{4} ?[-–] ?\d{3}|[1-9]\d{3} ?(?!SA|SD|SS)[A-Z]{2}(?=[ ,]|$)|\d{4,5}|\d\d[ .]\d{3}(?= [A-Z]))(?![\w%]|[-./:]\d)/g;

const START = `(?<![${LETTER}\\d'’-])`;
const WORD = `[${LETTER}][${LETTER}'’.-]{0,30}`;
const NAME = `[${CAPITAL}][${LETTER}'’.-]{0,30}`;
const NUMBER = `\\d{1,4}(?: ?[a-zA-Z](?![${LETTER}.'’-])| ?(?:bis|ter|hs)\\b)?(?: ?[-–/+] ?\\d{1,3}[a-zA-Z]?(?!\\d)|[/-][a-zA-Z]\\b){0,2}(?![\\d${LETTER}]|[.:,]\\d\\d\\b(?!\\d))`;
const NUMBERED = `(?:,? ?(?:[nN](?:\\.?[º°o]|r|úm|um)?\\.? ?)?(?<=[ ,.º°])${NUMBER}|,? (?:s/n|S/N|snc)\\b|,? [kK]m\\.? ?\\d{1,3}(?:[.,]\\d{1,3})?)`;
const inCapitalsToo = (patterns: string): string => anyOf(`${patterns} ${patterns.toUpperCase()}`);

const OPENER = anyOf(Object.values(STREET_OPENERS).join(' '));
/** A date may be part of the name: `rue du 8 Mai 1945`, `Avenida 25 de Abril`. */
const ROMANCE_NAME = `(?:(?:du |del? )?\\d{1,3}(?:er|º)? (?=[${LETTER}]{2}))?(?:[A-Z]{1,2}-\\d{1,4}|${WORD})(?: (?!s/n|snc|n[.º°]|nr?\\.? ?\\d|km\\b)${WORD}){0,6}(?: 19\\d\\d(?=[,\\n]))?`;
const ROMANCE = new RegExp(
  `${START}(?<first>\\d{1,4}(?:[-/]\\d{1,4})?(?: ?(?:bis|ter|[a-d]))?,? )?(?<opener>${OPENER})(?:(?:(?<=[./]) ?| )${ROMANCE_NAME}|(?<=rue|n v[ií]a|bourg))(?<last>${NUMBERED})?`,
  'gi',
);

const GERMAN_END = STREET_ENDINGS.de ?? '';
const DUTCH_END = STREET_ENDINGS.nl ?? '';
const capitalised = (patterns: string): string => patterns.replace(/(?<=^|\s)[a-z]/g, (letter) => letter.toUpperCase());
const GERMANIC = new RegExp(
  `${START}(?:(?<de>${anyOf(GERMAN_OPENERS)} (?:${WORD} |\\d\\d?\\. )?${NAME}|(?:${anyOf(GERMAN_ADJECTIVES)} )?(?:${NAME} ?${anyOf(capitalised(GERMAN_END))}|${NAME} ?${anyOf(GERMAN_END.toUpperCase())}|${NAME}${anyOf(GERMAN_END)}))|(?<nl>(?:(?:${NAME}|van|de|der|den|\\de) ){0,3}${NAME} ?${inCapitalsToo(DUTCH_END)}))(?:${NUMBERED})`,
  'g',
);
const OPENER_BY_LANGUAGE = Object.entries(STREET_OPENERS).map(([language, patterns]) => ({
  language,
  pattern: new RegExp(`^${anyOf(patterns)}$`, 'i'),
}));
const EITHER_ENDING = /(?:weg|markt|str\.) ?\d/i;
const UNTYPED = new RegExp(`^(?:${NAME}(?: ${WORD}){0,3},? ${NUMBER}|${NUMBER} ${WORD}(?: ${WORD}){1,4})$`);
const NO_STREET = wordPattern(
  'postfach postbus bp cs apartado box tel fax nr hr[ab] seit since depuis copyright januar februar märz april mai juni juli august september oktober november dezember uhr euro',
);
/** The Austrian order: `1070 Wien, Erlengasse 12`. */
const TOWN_FIRST = /(?<![\d©] ?)(?!20[1-3]\d )(\d{4,5}) ([^\d,|·•]{2,30}?)[ ,|·•–-]*$/;
const QUANTITY = wordPattern(`${MEASURES} jahren? ans années jaar años anni anos personen personnes`);
const FLOOR = wordPattern(FLOORS);
export const STREET_HINT = new RegExp(
  `${START}${OPENER}[ ${CAPITAL}]|${anyOf(`${GERMAN_END} ${DUTCH_END}`)} ?\\d`,
  'i',
);
const ALL = ['DE', 'AT', 'CH', 'FR', 'BE', 'NL', 'ES', 'IT', 'PT'];
const MAX_LEAD_CHARS = 130;
const MAX_GAP_CHARS = 50;

interface Street {
  text: string;
  start: number;
  end: number;
  countries: string[];
  numbered: boolean;
}

function streetsIn(text: string): Street[] {
  const streets: Street[] = [];
  const add = ({ 0: found, index }: RegExpExecArray, languages: string[], numbered: boolean): void => {
    const countries = languages.flatMap((language) => SPOKEN_IN[language] ?? []);
    streets.push({ text: found, start: index, end: index + found.length, countries, numbered });
  };
  for (const match of text.matchAll(ROMANCE)) {
    const { first, opener = '', last } = match.groups ?? {};
    const languages = OPENER_BY_LANGUAGE.filter(({ pattern }) => pattern.test(opener)).map(({ language }) => language);
    // `via` and `place` are everyday words too.
    if ((/[A-ZÀ-Þ]/.test(match[0]) && !/ (?:and|the) /.test(match[0])) || first)
      add(match, languages, Boolean(first ?? last));
  }
  for (const match of text.matchAll(GERMANIC))
    add(match, EITHER_ENDING.test(match[0]) ? ['de', 'nl'] : [match.groups?.de ? 'de' : 'nl'], true);
  return streets.sort((a, b) => a.end - b.end || b.start - a.start);
}

/** The addresses whose postcodes stand in one line. */
export function continentalByPostcode(lines: string[], line: number): Reading[] {
  const text = lines[line] ?? '';
  const readings: Reading[] = [];
  let from = 0;
  for (const match of [...text.matchAll(POSTCODE)].slice(-MAX_POSTCODES_IN_LINE)) {
    const { prefix, code = '' } = match.groups ?? {};
    const end = match.index + match[0].length;
    const endsLine = end >= text.length - 1;
    const after = endsLine
      ? (lines[line + 1]?.slice(0, 80) ?? '')
      : text.slice(end, end + 80).replace(/^[ ,.|·•)–-]+/, '');
    const town = townIn(after);
    if (!town) continue;
    const above = from === 0 ? lines.slice(Math.max(0, line - 3), line).map((one) => one.slice(-MAX_LEAD_CHARS)) : [];
    const lead = [...above, text.slice(Math.max(from, match.index - MAX_LEAD_CHARS), match.index)]
      .join('\n')
      .slice(-MAX_LEAD_CHARS);
    const street = streetBefore(lead, Boolean(prefix) || !/^(?:19|20)\d\d$/.test(code));
    if (!street) continue;
    const postalCode = code
      .replace(/ ?[-–] ?/, '-')
      .replace(/^(\d\d)[ .]/, '$1')
      .replace(/(\d) ?([A-Z])/, '$1 $2');
    const named = (prefix && (COUNTRY_OF_PREFIX[prefix] ?? countryCodeOf(prefix))) || town.country;
    const fitting = (codes: string[]): string[] =>
      [...new Set(codes)].filter((one) => one !== 'CA' && COUNTRIES[one]?.postalCode.test(postalCode));
    const spoken = fitting(street.countries);
    const countries = named ? [named] : spoken.length > 0 ? spoken : fitting(ALL);
    const firstLine = line - (lead.slice(street.start).split('\n').length - 1);
    const weight = street.countries === ALL ? 0.65 : street.numbered ? 0.85 : 0.7;
    // In Germany a bracket tells towns apart, as in `Halle (Saale)`; further south it holds the province.
    const isOneName = countries[0] === 'DE' && /[a-z]/.test(town.region ?? '');
    const place = isOneName
      ? { locality: `${town.locality} (${town.region})`, region: null }
      : { locality: town.locality, region: town.region };
    readings.push({
      street: street.text,
      ...place,
      postalCode,
      countries,
      weight,
      firstLine,
      lastLine: line + Number(endsLine),
    });
    from = end;
  }
  return readings;
}

/** `Bettona (PG), Italia`, `Paris 11e`, `Madrid - España`. */
function townIn(text: string): { locality: string; region: string | null; country: string | null } | null {
  const parts = partsOf(text, 0).map((part) => part.text);
  const words = leadingPlace(parts[0] ?? '').split(' ');
  const glued = words.length > 1 ? countryNamed(words.at(-1) ?? '') : null;
  if (glued) words.pop();
  const code =
    words.length > 1 && /^[A-Z]{2}$/.test(words.at(-1) ?? '') && /[a-z]/.test(words[0] ?? '') ? words.pop() : null;
  const locality = words.join(' ');
  if (locality.length < 2 || countryNamed(locality) || !text.startsWith(locality)) return null;
  const bracketed = /^ ?\(([^()]{2,25})\)/.exec(text.slice(locality.length))?.[1] ?? '';
  const region = code ?? (isPlace(bracketed) && !countryNamed(bracketed) ? bracketed : null);
  return { locality, region, country: glued ?? parts.slice(1, 4).map(countryNamed).find(Boolean) ?? null };
}

/** The street that the text before a postcode ends with. */
function streetBefore(lead: string, mayBeUntyped: boolean): Street | null {
  const streets = streetsIn(lead).filter(({ end }) => lead.length - end <= MAX_GAP_CHARS);
  const street = streets.findLast(({ numbered }) => numbered) ?? streets.at(-1);
  const gap = partsOf(lead.slice(street?.end ?? 0).replaceAll('\n', ','), 0).map(({ text }) => text);
  const last = /^\d{1,3}[a-z]?$/i.test(gap.at(-1) ?? '') ? gap.slice(-2).join(', ') : (gap.at(-1) ?? '');
  const isUntyped =
    mayBeUntyped && UNTYPED.test(last) && !NO_STREET.test(last) && !QUANTITY.test(last) && !FLOOR.test(last);
  if (
    street &&
    gap.length <= 3 &&
    !(isUntyped && !street.numbered) &&
    !/\d{5}|@/.test(gap.join(' ').replace(/\b(?:CS|BP) ?\d+/, ''))
  ) {
    const floors = gap.filter((text) => text.length <= 20 && (FLOOR.test(text) || /^\d{1,2}(?:\.?[ºª°]|$)/.test(text)));
    return { ...street, text: [street.text.replace(/ (?:à|in|en|a|em|te)$/, ''), ...floors].join(', ') };
  }
  if (!isUntyped) return null;
  return { text: last, start: Math.max(0, lead.lastIndexOf(last)), end: lead.length, countries: ALL, numbered: true };
}

/** An address with no postcode, or one after the town, whose street stands in this line. */
export function continentalByStreet(lines: string[], line: number): Reading | null {
  const text = lines[line]?.slice(0, 600) ?? '';
  const streets = streetsIn(text);
  const street = streets.find(({ numbered }) => numbered);
  if (!street) return streets[0]?.start === 0 ? unnumbered(streets[0], text, line) : null;
  const townFirst = TOWN_FIRST.exec(
    street.start === 0 ? (lines[line - 1]?.slice(-60) ?? '') : text.slice(0, street.start).slice(-60),
  );
  if (townFirst?.[1] && townFirst[2] && isPlace(townFirst[2])) {
    const [, postalCode, locality] = townFirst;
    const countries = street.countries.filter((code) => COUNTRIES[code]?.postalCode.test(postalCode));
    const firstLine = street.start === 0 ? line - 1 : line;
    if (countries.length > 0)
      return {
        street: street.text,
        locality,
        region: null,
        postalCode,
        countries,
        weight: 0.75,
        firstLine,
        lastLine: line,
      };
  }
  const [name = '', glued] = street.text.split(/ à (?=[A-ZÉ])/);
  const rest = glued ?? text.slice(street.end).replace(/^[ ,.|·•–-]*(?:(?:in|à|a|en|em|te) )?/, '');
  const after = (rest || (lines[line + 1] ?? '')).slice(0, 80);
  const town = townIn(after);
  if (!town || FLOOR.test(town.locality) || (!rest && after.length > town.locality.length + 20)) return null;
  const postalCode =
    /^[^\d]{0,25}?[ ,(](\d{4}-\d{3}|\d{5}|\d{4} ?[A-Z]{2})\b(?![ .-]?\d)/.exec(
      after.slice(town.locality.length),
    )?.[1] ?? null;
  const countries = town.country ? [town.country] : [...new Set(street.countries)];
  const isWholeLine = street.start === 0 && rest === town.locality && isCapitalised(text) && !QUANTITY.test(rest);
  const isSetOff = glued !== undefined || isWholeLine || !text.startsWith(` ${town.locality}`, street.end);
  const weight = postalCode ? 0.7 : town.country || town.region ? 0.6 : rest && isSetOff ? 0.5 : NEEDS_BACKING;
  return {
    street: name,
    locality: town.locality,
    region: town.region,
    postalCode,
    countries,
    weight,
    firstLine: line,
    lastLine: rest ? line : line + 1,
  };
}

/** A line that holds only a street and its town: `Largo do Amieiro (Sintra)`. */
function unnumbered({ text: street, end, countries }: Street, text: string, line: number): Reading | null {
  const [locality, ...more] = partsOf(text.slice(end), line).map((part) => part.text);
  if (!locality || !isPlace(locality) || more.some((part) => !countryNamed(part))) return null;
  return {
    street,
    locality,
    region: null,
    postalCode: null,
    countries: [...new Set(countries)],
    weight: NEEDS_BACKING,
    firstLine: line,
    lastLine: line,
  };
}
