// What sort of news a line of the feed is. It is told from the lines alone, so those that 0.2.0 stored get a kind too.
import type { Address, Service } from '../model/listing.js';
import type { Field } from '../model/listing-fields.js';
import type { ChangeKind, ChangeLine } from '../model/record.js';
import { isOneAddress, pairingOf } from './same-fact.js';

const KINDS: Partial<Record<Field, ChangeKind>> = {
  name: 'name',
  phones: 'phone',
  hours: 'hours',
  specialHours: 'hours',
  bookingLinks: 'link',
  menuUrl: 'link',
  orderUrl: 'link',
  locations: 'branches',
};

/** A postcode that was mended is no move. */
function isMove({ field, before, after }: ChangeLine): boolean {
  if (field !== 'address' || !before || !after) return false;
  const [was, now] = [before as Address, after as Address];
  return Boolean(was.street && now.street) && !isOneAddress({ ...was, postalCode: null }, { ...now, postalCode: null });
}

function hasNewPrice({ before, after }: ChangeLine): boolean {
  const priceOf = (entry: unknown): number | undefined => (entry as Service).price?.amount;
  return pairingOf('services', before, after, '').pairs.some(({ was, now }) => now && priceOf(was) !== priceOf(now));
}

function kindOf(line: ChangeLine, hasMoved: boolean): ChangeKind {
  const { field, before, after } = line;
  if (field === 'status') return before === null ? 'added' : after === 'stopped' ? 'stopped' : 'status';
  if (field === 'listing') return after === null ? 'taken-down' : 'added';
  if (field === 'address' || field === 'geo') return hasMoved ? 'moved' : 'address';
  if (field === 'services') return hasNewPrice(line) ? 'price' : 'services';
  if (field === 'closesOn') return 'closing';
  return KINDS[field.split('.')[0] as Field] ?? 'details';
}

/** The kind that a line takes from what happened to the whole business, if anything did. */
function kindInEvent(line: ChangeLine, closure: ChangeLine | undefined, whole: ChangeLine | undefined) {
  if (whole && !whole.minor && (whole.after === null || line.after === 'listed')) return kindOf(whole, false);
  if (!closure) return undefined;
  if (closure.after === 'permanently_closed') return 'closed';
  if (line.minor) return undefined;
  // A business that shuts for a while, or opens again, may have a new phone number too.
  const followsFromIt =
    /^(?:operatingStatus|hours\.|specialHours|closesOn|status)/.test(line.field) ||
    (closure.after ? line.after : line.before) === null;
  return followsFromIt ? (closure.after ? 'closed' : 'reopened') : undefined;
}

/** One commit's lines, each with a `kind` unless it is `minor`. A `null` is a line that has been deleted. */
export function withKinds<Line extends ChangeLine | null>(lines: Line[]): Line[] {
  const about = (field: string): ChangeLine | undefined => lines.find((line) => line?.field === field) ?? undefined;
  const [closure, whole] = [about('operatingStatus'), about('listing')];
  const hasMoved = lines.some((line) => line && !line.minor && isMove(line));
  return lines.map((line) => {
    if (!line) return line;
    if (line.field === 'row') return { ...line, kind: !line.before ? 'added' : line.after ? 'row' : 'removed' };
    const shared = kindInEvent(line, closure, whole);
    if (shared) {
      const { minor: _, ...news } = line;
      return { ...news, kind: shared } as Line;
    }
    return line.minor || line.kind ? line : { ...line, kind: kindOf(line, hasMoved) };
  });
}
