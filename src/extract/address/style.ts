import { fold, foldWords } from '../../language/fold.js';
import { type Language, listIn } from '../../language/languages.js';
import { anyOf, entriesOf, labelling, setOf } from '../../language/word-list.js';
import type { ListName } from '../../language/words.js';
import { COUNTRIES } from '../countries-table.js';
import type { AddressHabits } from './habits.js';
import { POSTCODES, REGION_NAMES } from './postal-table.js';

/** How one country writes addresses: its habits and its language's words, compiled. Patterns match folded text. */
export interface Style extends Pick<AddressHabits, 'numberFirst' | 'townLast' | 'townFirst' | 'town' | 'codeAs'> {
  country: string;
  /** Whether we have the country's words for streets, and not only its postcode. */
  hasWords: boolean;
  /** Matches the text as written. Its groups are the `label`, if any, and the `code`. */
  postcode: RegExp;
  codeLeadsTown: boolean;
  opener: RegExp;
  /** A whole word that ends a street's name, and a longer word that ends in one. */
  ending: RegExp;
  suffix: RegExp;
  adjective: RegExp;
  unit: RegExp;
  district: RegExp;
  landmark: RegExp;
  townMark: RegExp;
  beforeTown: RegExp;
  /** A quick first test of a line. */
  streetWord: RegExp;
  regionMark: RegExp;
  regions: ReadonlySet<string>;
  cities: ReadonlySet<string>;
  capitals: ReadonlySet<string>;
}

/** A shorter ending, such as the Hungarian `u`, is only ever a word of its own. */
const MIN_SUFFIX_CHARS = 3;
const CODE_LABELS = 'C\\.? ?P|CEP|PIN(?: ?code)?|PSČ|Τ\\.?Κ|T\\.?K|cod po[sșş]tal|post(?:al)? ?code|zip|〒';

const styles = new Map<string, Style>();

/** `null` for a country that has no postcodes, where nothing but words could show an address. */
export function styleOf(country: string): Style | null {
  const postal = POSTCODES[country];
  if (!postal) return null;
  const style = styles.get(country) ?? compile(country, ...postal);
  styles.set(country, style);
  return style;
}

function compile(country: string, pattern: string, codeLeadsTown: boolean): Style {
  const habits = COUNTRIES[country]?.address;
  const languages: Language[] = habits ? [habits.language] : [];
  const list = (name: ListName, own = ''): string => [listIn(languages, name), own].filter(Boolean).join(', ');
  const word = (entries: string): RegExp => new RegExp(`^${anyOf(entries)}\\.?$`);
  const lead = (entries: string): RegExp => new RegExp(`^${labelling(entries).source}[.: ]*`);
  const names = (entries: string): ReadonlySet<string> => new Set([...setOf(entries)].map(foldWords));
  const endings = habits?.numberFirst
    ? [listIn(['en'], 'streetTypes', 'looseStreetTypes'), habits.streets].filter(Boolean).join(', ')
    : list('streetEndings');
  const openers = list('streetOpeners', habits?.openers);
  const suffixes = habits?.joinsEndings ? entriesOf(endings).filter((one) => fold(one).length >= MIN_SUFFIX_CHARS) : [];
  const labels = [`(?:${CODE_LABELS})[.: -]*`, `${country} ?- ?`, habits?.codeLabel].filter(Boolean).join('|');
  const regions = names([REGION_NAMES[country], habits?.regions].filter(Boolean).join(', '));
  return {
    ...habits,
    country,
    hasWords: habits !== undefined,
    postcode: new RegExp(
      `(?:(?<![a-z])(?<label>${labels})|(?<![\\w#/+º°]|\\d[.-]))(?<code>${habits?.postcode ?? pattern})(?![\\w%]|[-./:]\\d)`,
      'gi',
    ),
    codeLeadsTown: codeLeadsTown || Boolean(habits?.townFirst),
    opener: word(openers),
    ending: word(endings),
    suffix: new RegExp(`...${anyOf(suffixes.join(', '))}\\.?$`),
    adjective: word(list('streetAdjectives')),
    unit: labelling(list('floors', `floor, suite, unit, level, ${habits?.units ?? 'office'}`)),
    district: labelling(list('districts', habits?.districts)),
    landmark: labelling(list('landmarks')),
    townMark: lead(list('townMarks')),
    beforeTown: new RegExp(`^${anyOf(list('beforeTown'))} `),
    streetWord: new RegExp(`${labelling(openers).source}|${anyOf(endings)}(?![a-z])`),
    regionMark: lead(list('regionMarks', habits?.regionMarks)),
    regions,
    cities: names(habits?.cities ?? ''),
    capitals: habits?.capitals === 'all' ? regions : names(habits?.capitals ?? ''),
  };
}
