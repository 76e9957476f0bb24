const BUCKETS = 1024;
const LOWER_CASE_BIT = 0x20;

/**
 * Finds names in a page's source by their position. A page has thousands of tags and attributes under a few dozen names,
 * and to cut each one out, lower its case and hash it costs more than the rest of parsing.
 */
export class Spellings<Entry extends { name: string }> {
  private readonly buckets = Array.from({ length: BUCKETS }, (): Entry[] => []);

  constructor(entries: Entry[]) {
    for (const entry of entries) this.bucketOf(entry.name, 0, entry.name.length).push(entry);
  }

  /** The entry whose name, in any case, stands from `start` to `end`. */
  find(source: string, start: number, end: number): Entry | undefined {
    for (const entry of this.bucketOf(source, start, end)) if (spells(source, start, end, entry.name)) return entry;
    return undefined;
  }

  private bucketOf(source: string, start: number, end: number): Entry[] {
    const first = source.charCodeAt(start) | LOWER_CASE_BIT;
    const last = source.charCodeAt(end - 1) | LOWER_CASE_BIT;
    return this.buckets[(first * 31 + last * 7 + end - start) % BUCKETS] as Entry[];
  }
}

function spells(source: string, start: number, end: number, name: string): boolean {
  if (name.length !== end - start) return false;
  for (let at = 0; at < name.length; at++) {
    const code = source.charCodeAt(start + at);
    const isCapital = code >= 0x41 && code <= 0x5a;
    if ((isCapital ? code | LOWER_CASE_BIT : code) !== name.charCodeAt(at)) return false;
  }
  return true;
}
