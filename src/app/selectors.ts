import { KnockfirstError, messageOf } from '../model/errors.js';
import type { CustomField } from '../model/listing.js';

/** Refuses a selector that cheerio cannot read, before it fails on every page. */
export async function checkSelectors(fields: Record<string, CustomField>): Promise<void> {
  for (const [name, field] of Object.entries(fields)) {
    if (!('css' in field)) continue;
    const { load } = await import('cheerio');
    try {
      load('<p>').root().find(field.css);
    } catch (cause) {
      throw new KnockfirstError('settings', `fields.${name}.css: this is not a selector (${messageOf(cause)})`, {
        cause,
      });
    }
  }
}
