import { QUESTION_KINDS, type QuestionKind } from './edits.js';
import { COVERED_FIELDS, type CoveredField } from './listing-fields.js';
import { REASONS, STATUSES, type Status } from './outcome.js';
import { AGREEMENTS, type Agreement, type CrawlRecord, MATCHED, type Matched } from './record.js';

/** A list's name can be any text, so the store keeps a digest of its tag. */
export const LIST_TAG = 'list:';

/**
 * What a record is counted and selected by: `status:held`, `outcome:held/identity`, `refused:stopped/terms`,
 * `match:phones/new`, `missing:hours`, `is:listing`, `is:withheld`, `is:duplicate`, `is:contradicted` and `list:NAME`.
 */
export function tagsOf({ list, status, reason, evidence, listing, aiUse, match, duplicateOf }: CrawlRecord): string[] {
  const tags = [`status:${status}`, `${LIST_TAG}${list ?? ''}`];
  if (reason) tags.push(`outcome:${status}/${reason}`);
  if (evidence?.refusedBy) tags.push(`refused:${status}/${reason}`);
  if (!listing) return tags;
  tags.push('is:listing');
  if (aiUse === 'withheld') tags.push('is:withheld');
  if (duplicateOf) tags.push('is:duplicate');
  for (const field of COVERED_FIELDS) if (!listing[field]) tags.push(`missing:${field}`);
  for (const field of MATCHED) if (match?.[field]) tags.push(`match:${field}/${match[field]}`);
  if (match && Object.values(match).includes('contradicted')) tags.push('is:contradicted');
  return tags;
}

export interface Counts {
  records: number;
  statuses: Record<Status, number>;
  /** By status and reason, such as `stopped/robots`. Outcomes that do not occur are left out. */
  outcomes: Record<string, number>;
  /** How many of each outcome are a person's refusal of a held site, and not the site's own. */
  refusedInReview: Record<string, number>;
  listings: number;
  /** Listings that are to be kept from AI tools. */
  withheld: number;
  duplicates: number;
  /** Listings that lack each fact. */
  missing: Record<CoveredField, number>;
  match: Record<Matched, Record<Agreement, number>>;
  /** Records with at least one contradicted fact. */
  contradicted: number;
  /** Records with an open question of each kind. */
  questions: Record<QuestionKind, number>;
}

/** Adds up tags. */
export class TagCounter {
  private readonly tags = new Map<string, number>();

  add(tags: string[], by = 1): void {
    for (const tag of tags) this.tags.set(tag, this.of(tag) + by);
  }

  of(tag: string): number {
    return this.tags.get(tag) ?? 0;
  }

  counts(): Counts {
    const each = <K extends string, V>(names: readonly K[], value: (name: K) => V): Record<K, V> =>
      Object.fromEntries(names.map((name) => [name, value(name)])) as Record<K, V>;
    const outcomes = STATUSES.flatMap((status) => REASONS[status].map((reason) => `${status}/${reason}`));
    const byOutcome = (kind: string): Record<string, number> =>
      each(
        outcomes.filter((outcome) => this.of(`${kind}:${outcome}`)),
        (outcome) => this.of(`${kind}:${outcome}`),
      );
    return {
      records: STATUSES.reduce((sum, status) => sum + this.of(`status:${status}`), 0),
      statuses: each(STATUSES, (status) => this.of(`status:${status}`)),
      outcomes: byOutcome('outcome'),
      refusedInReview: byOutcome('refused'),
      listings: this.of('is:listing'),
      withheld: this.of('is:withheld'),
      duplicates: this.of('is:duplicate'),
      missing: each(COVERED_FIELDS, (field) => this.of(`missing:${field}`)),
      match: each(MATCHED, (field) => each(AGREEMENTS, (agreement) => this.of(`match:${field}/${agreement}`))),
      contradicted: this.of('is:contradicted'),
      questions: each(QUESTION_KINDS, (kind) => this.of(`question:${kind}`)),
    };
  }
}
