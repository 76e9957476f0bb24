import type { Language } from '../../language/languages.js';

/** How a country's addresses differ from a street, a number, a postcode and a town. Lists are word lists. */
export interface AddressHabits {
  /** Whose words for streets, floors and districts it uses. */
  language: Language;
  /** Where a page's country is unknown and its language does not tell, text that shows this one. */
  sign?: RegExp;
  numberFirst?: true;
  /** The word for a street is joined to its name: `Storgatan`. */
  joinsEndings?: true;
  /** Districts stand between the street and the town. */
  townLast?: true;
  /** The town may stand before the street. */
  townFirst?: true;
  /** Addresses have no spaces. */
  unspaced?: true;
  /** The only town. */
  town?: string;
  /** The postcode as people write it, where that is looser than the postal table has it; and a label before it. */
  postcode?: string;
  codeLabel?: string;
  /** The postcode as the post writes it, with `#` for a digit. */
  codeAs?: string;
  /** Words of this country only. */
  streets?: string;
  openers?: string;
  units?: string;
  districts?: string;
  regionMarks?: string;
  /** Spellings of regions that the postal table lacks. */
  regions?: string;
  /** Large towns, which are not taken for districts and need no postcode to be known. */
  cities?: string;
  /** Regions that are the town too where no other is named; `all` if every one is. */
  capitals?: string;
}
