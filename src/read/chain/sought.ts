import type { Sighting } from '../../chains/sighting.js';
import { plainWords } from '../../extract/letters.js';
import type { KnownFacts } from '../../model/input-row.js';
import { addressText } from '../../model/listing-text.js';
import type { ReadContext } from '../context.js';

const PHONE_TAIL_DIGITS = 6;
const STEM_CHARS = 5;

const stemsOf = (text: string): string[] => plainWords(text).map((word) => word.slice(0, STEM_CHARS));

/** The rows whose branches are still to be found. */
export class Sought {
  private readonly rows: Map<KnownFacts, { stems: Set<string>; digits: string }>;

  constructor(
    known: KnownFacts[],
    private readonly namesPlace: ReadContext['namesPlace'],
  ) {
    const marksOf = ({ address = '', name = '', phones = '' }: KnownFacts) => ({
      stems: new Set(stemsOf(`${address} ${name}`)),
      digits: phones.replace(/\D/g, ''),
    });
    this.rows = new Map(known.map((one) => [one, marksOf(one)]));
  }

  get size(): number {
    return this.rows.size;
  }

  /** Strikes off the rows that name this place, and tells whether there were any. */
  takes({ facts }: Sighting): boolean {
    const stems = stemsOf(addressText({ ...facts.address, country: null, region: null }));
    const before = this.rows.size;
    for (const [known, { stems: own, digits }] of this.rows) {
      const isNear =
        stems.filter((stem) => own.has(stem)).length >= Math.min(2, own.size || 2) ||
        /[^\0-\u052f]/.test(known.address ?? '') ||
        facts.phones?.some((phone) => digits.includes(phone.slice(-PHONE_TAIL_DIGITS)));
      if (isNear && this.namesPlace(known, [facts])) this.rows.delete(known);
    }
    return this.rows.size < before;
  }

  /** How well each of a page's links fits some row. A word counts for less the more of the links have it. */
  fitsOf(links: { url: string; label: string }[]): number[] {
    if (!links.length) return [];
    const worded = links.map(({ url, label }) => new Set(stemsOf(`${label} ${new URL(url).pathname}`)));
    const counts = new Map<string, number>();
    for (const stems of worded) for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
    const wanted = new Set([...this.rows.values()].flatMap(({ stems }) => [...stems]));
    const worthOf = (stem: string): number =>
      wanted.has(stem) ? Math.log((links.length + 1) / (counts.get(stem) ?? 1)) : 0;
    return worded.map((stems) =>
      [...stems].reduce((sum, stem) => sum + (counts.get(stem) === links.length ? 0 : worthOf(stem)), 0),
    );
  }
}
