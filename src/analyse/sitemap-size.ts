import type { Document } from './document.js';

/** Counts entries in the bytes: a sitemap can be 50 MiB, and none of its URLs is wanted. `null` if it is no sitemap. */
export function analyseSitemapSize({ body }: Document): { entries: number | null } {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.byteLength);
  const head = bytes.toString('latin1', 0, 4096);
  const entry = /<(urlset|sitemapindex)\b/.test(head) ? '<loc>' : /^\W{0,3}https?:\/\//.test(head) ? '://' : null;
  if (!entry) return { entries: null };
  let entries = 0;
  for (let at = bytes.indexOf(entry); at >= 0; at = bytes.indexOf(entry, at + 1)) entries++;
  return { entries };
}
