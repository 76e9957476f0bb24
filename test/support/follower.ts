// An app that knows nothing but the change feed. The rule in `apply` is the one that the manual gives.

export class Follower {
  records = new Map();
  cursor = undefined;

  apply({ cursor, key, field, after, reason, evidence, also }) {
    this.cursor = cursor;
    if (field === 'row' && after === null) return void this.records.delete(key);
    if (field === 'row') this.records.set(key, { listing: null, ...this.records.get(key), ...after });
    const record = this.records.get(key);
    if (!record) return;
    if (field === 'status') Object.assign(record, { status: after, reason, evidence });
    else if (field === 'listing') record.listing = after;
    else if (field !== 'row' && !field.startsWith('hours.')) record.listing[field] = after;
    const { listing, ...others } = also ?? {};
    Object.assign(record, others);
    if (listing) Object.assign(record.listing, listing);
  }

  /** Reads at most this many new lines, through JSON as an app would. */
  async follow(changes, most = Number.POSITIVE_INFINITY) {
    for await (const line of changes({ after: this.cursor })) {
      if (most-- <= 0) break;
      this.apply(JSON.parse(JSON.stringify(line)));
    }
  }
}

const MOVING_DATES = ['readAt', 'nextCheckAt', 'stoppedAt'];

/** Records by key, without the dates that a visit moves though nothing has changed. */
export function comparable(records) {
  const json = JSON.stringify([...records], (name, value) => (MOVING_DATES.includes(name) ? undefined : value));
  return Object.fromEntries(JSON.parse(json).map((record) => [record.key, record]));
}
