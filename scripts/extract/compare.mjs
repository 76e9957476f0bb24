// Whether a fact agrees with its label. Case, accents, punctuation and abbreviations make no difference.
import { fileAt, homeOf } from './corpus.mjs';

const DAYS = ['mo', 'tu', 'we', 'th', 'fr', 'sa', 'su'];
const SHORT_FORMS = { fort: 'ft', mount: 'mt', saint: 'st', and: '', the: '' };
const MAX_EXTRA_STREET_WORDS = 6;

function wordsOf(text) {
  const plain = (text ?? '').toLowerCase().normalize('NFD').replaceAll('ß', 'ss');
  return plain.replace(/[\p{M}'’`´]/gu, '').match(/[\p{L}\d]+/gu) ?? [];
}

export const keyOf = (text) =>
  wordsOf(text)
    .map((word) => (Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word))
    .join('');

function isSameStreet(found, labelled) {
  const stems = (street) => wordsOf(street).map((word) => (/^\d/.test(word) ? word : word.slice(0, 3)));
  const [ours, theirs] = [stems(found), stems(labelled)];
  const needed = Math.min(theirs.length, Math.max(2, theirs.length / 2));
  const shared = theirs.filter((stem) => ours.some((our) => our === stem));
  return shared.length >= needed && ours.length - theirs.length <= MAX_EXTRA_STREET_WORDS;
}

function pageOf(href, label) {
  const { hostname, pathname } = new URL(href, homeOf(label));
  return `${hostname.replace(/^www\./, '')}${pathname.replace(/(\/index)?\.html?$|\/$/, '')}`.toLowerCase();
}

const weekOf = (hours) => DAYS.map((day) => String(hours[day]?.toSorted() ?? '').replaceAll('-00:00', '-24:00'));

/** By a listing's field: its name in a label, and whether one value (of a list, one entry) is right. */
export const FIELDS = {
  name: { key: 'name', isRight: (name, label) => label.name.some((other) => keyOf(other) === keyOf(name)) },
  phones: { key: 'phones', isRight: (phone, label) => label.phones.includes(phone) },
  address: {
    key: 'address',
    isRight: ({ street, locality, region, postalCode }, { address }) =>
      isSameStreet(street, address.street) &&
      keyOf([street, locality, region].join(' ')).includes(keyOf(address.locality)) &&
      keyOf(postalCode).startsWith(keyOf(address.postalCode)),
  },
  hours: { key: 'hours', isRight: (hours, label) => weekOf(hours).join('|') === weekOf(label.hours).join('|') },
  bookingLinks: {
    key: 'bookingUrls',
    isRight: ({ url }, label) => label.bookingUrls.some((other) => pageOf(other, label) === pageOf(url, label)),
  },
  category: { key: 'category', isRight: (category, label) => label.category.includes(category) },
};

export const isStated = (value) => (Array.isArray(value) ? value.length > 0 : value !== null && value !== undefined);

export const isScored = (field, label) => FIELDS[field].key in label && !label.skip.includes(FIELDS[field].key);

export const isRight = (field, value, label) =>
  isStated(label[FIELDS[field].key]) && FIELDS[field].isRight(value, label);

/** A link to a page of the site that was not saved cannot be judged, unless it is labelled. */
export const isJudgeable = (link, label) =>
  !link.url.startsWith(homeOf(label)) || Boolean(fileAt(label, link.url)) || isRight('bookingLinks', link, label);

/** One field of a listing against its label. Every phone must be right, and one of the booking links. */
export function judge(field, listing, label) {
  let found = listing?.[field];
  if (field === 'bookingLinks') found = found?.filter((link) => isJudgeable(link, label));
  const right = (value) => isRight(field, value, label);
  const wanted = label[FIELDS[field].key];
  return {
    found,
    wanted,
    given: isStated(found),
    stated: isStated(wanted),
    right: isStated(found) && (field === 'bookingLinks' ? found.some(right) : [found].flat().every(right)),
    confidence: listing?.sources[field]?.confidence ?? 0,
  };
}
