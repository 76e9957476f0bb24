// Corrections are about a business, and an edited row can come to stand for another. So an edit sets them aside, and
// they come back as soon as the row shows the same business, which is mostly at once.
import { withoutLegalForm } from '../extract/name/compare.js';
import { foldName } from '../language/fold.js';
import type { Edits, FormerEdits, Marks } from '../model/edits.js';
import { hashOf } from '../model/hash.js';
import type { Listing } from '../model/listing.js';
import type { Published, StoredRow } from '../model/store/records.js';
import { handMadeBase } from './corrections.js';
import { namesAgree } from './match-name.js';

function marksOf(listings: Listing[]): Marks {
  const hashes = (textsOf: (listing: Listing) => (string | null | undefined)[]): string[] => [
    ...new Set(listings.flatMap(textsOf).flatMap((text) => (text ? hashOf(foldName(text)) : []))),
  ];
  return {
    names: hashes(({ name }) => [withoutLegalForm(name) || name]),
    phones: hashes(({ phones }) => phones ?? []),
    places: hashes(({ address }) => [address?.postalCode ?? address?.street]),
  };
}

/** A chain's branches share a name, and often a phone. */
function isSameBusiness(was: Marks, now: Marks): boolean {
  const [name, phone, place] = (['names', 'phones', 'places'] as const).map((part) =>
    was[part].length && now[part].length ? was[part].some((mark) => now[part].includes(mark)) : null,
  );
  return place !== false && Boolean(phone || (name && (place || phone === null)));
}

function isAbout(former: FormerEdits, { known }: StoredRow, site: Listing | null): boolean {
  if (site && isSameBusiness(former.marks, marksOf([site]))) return true;
  const name = site?.name ?? known?.name;
  return Boolean(name && handMadeBase(former) && namesAgree(String(former.corrections?.name?.value), name));
}

/**
 * The edits, with only those corrections in force that are about the row's present business. `last` and `site` are the
 * row's last and present listings before corrections.
 */
export function editsInForce(
  edits: Edits,
  row: StoredRow,
  earlier: Published | null,
  last: Listing | null,
  site: Listing | null,
): Edits {
  const { corrections, answers, former = [], ...others } = edits;
  if (!earlier || (!corrections && !former.length)) return edits;
  const { url, columns, listing, match } = earlier.record;
  const isEdited = JSON.stringify(columns) !== JSON.stringify(row.columns);
  // A listing that was made by hand stands until the row takes another name, or a site is first read for it.
  const isInDoubt =
    !last && handMadeBase(edits)
      ? site !== null || (isEdited && match?.name === 'confirmed' && Boolean(row.known?.name))
      : !row.branch && (url !== row.url || (isEdited && last !== null));
  const isSetAside = corrections !== undefined && isInDoubt;
  const marks = isSetAside && marksOf([last, listing].flatMap((one) => one ?? []));
  const all = marks ? [...former, { corrections, answers, marks }] : former;
  const back = all.findLast((one) => isAbout(one, row, site));
  if (!back && !isSetAside) return edits;
  const said = isSetAside ? {} : { corrections, answers };
  const left = all.filter((one) => one !== back);
  return {
    ...others,
    corrections: back ? { ...back.corrections, ...said.corrections } : undefined,
    answers: said.answers ?? back?.answers,
    former: left.length ? left : undefined,
  };
}
