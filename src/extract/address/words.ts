import { type Language, listIn } from '../../language/languages.js';
import type { ListName } from '../../language/words.js';

// The lists that the English and the continental grammar are built from.

const english = (name: ListName): string => listIn(['en'], name);

export const STREET_TYPES = english('streetTypes');
export const LOOSE_STREET_TYPES = english('looseStreetTypes');
export const BUILDINGS = english('buildings');
export const ROUTES = english('routes');
export const DIRECTIONS = english('directions');
export const UNITS = english('units');
export const MEASURES = english('measures');

/** The languages of the continental grammar: those that open a street's name with its type, and those that end it so. */
export const ROMANCE_LANGUAGES: Language[] = ['fr', 'it', 'es', 'pt'];
export const CONTINENTAL_LANGUAGES: Language[] = [...ROMANCE_LANGUAGES, 'de', 'nl'];

/** The countries whose streets each of the two grammars reads in a language. */
export const SPOKEN_IN: Readonly<Record<string, string[]>> = {
  en: ['US', 'CA', 'GB', 'IE', 'AU', 'NZ'],
  de: ['DE', 'AT', 'CH'],
  nl: ['NL', 'BE'],
  fr: ['FR', 'BE', 'CH', 'CA'],
  it: ['IT', 'CH'],
  es: ['ES'],
  pt: ['PT'],
};

export const COUNTRY_OF_PREFIX: Readonly<Record<string, string>> = {
  D: 'DE',
  A: 'AT',
  F: 'FR',
  B: 'BE',
  I: 'IT',
  E: 'ES',
  P: 'PT',
  L: 'LU',
};
