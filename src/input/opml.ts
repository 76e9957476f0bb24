import { parseOpml } from 'feedsmith';
import { KnockfirstError } from '../model/errors.js';
import type { TableRow } from './table.js';

export type SourceColumn = 'name' | 'class' | 'licence' | 'filter' | 'follow';

interface Outline extends Partial<Record<'text' | 'title' | 'xmlUrl' | 'htmlUrl' | 'url', string>> {
  class?: unknown;
  licence?: unknown;
  license?: unknown;
  filter?: unknown;
  follow?: unknown;
  outlines?: Outline[];
}

/** The feeds of a reader's export, from all its folders. `class`, `licence`, `filter` and `follow` may be added as attributes. */
export function opmlRows(text: string, name: string): TableRow<SourceColumn>[] {
  const rows: TableRow<SourceColumn>[] = [];
  function add(outline: Outline): void {
    const url = outline.xmlUrl ?? outline.htmlUrl ?? outline.url;
    if (url) {
      const { title, text, filter = '', licence = outline.license ?? '' } = outline;
      const values = {
        url,
        name: title ?? text ?? '',
        class: String(outline.class ?? ''),
        licence: String(licence),
        filter: String(filter),
        follow: String(outline.follow ?? ''),
      };
      rows.push({ values, others: {}, place: `${name}, feed ${rows.length + 1}`, problem: null });
    }
    outline.outlines?.forEach(add);
  }
  try {
    const { body } = parseOpml(text, { extraOutlineAttributes: ['class', 'licence', 'license', 'filter', 'follow'] });
    body?.outlines?.forEach(add);
  } catch (error) {
    throw new KnockfirstError('input', `${name} is OPML that is empty, cut off or malformed. Export it again.`, {
      cause: error,
    });
  }
  if (!rows.length) throw new KnockfirstError('input', `There are no feeds in ${name}.`);
  return rows;
}
