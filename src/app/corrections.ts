import { correctionOf, handMadeBase, NO_FACTS, withCorrection } from '../listings/corrections.js';
import { readingOf } from '../listings/draft.js';
import { withoutAnswer } from '../listings/questions.js';
import { fieldNamed, type GivenFact, readFact } from '../listings/typed-facts.js';
import { KnockfirstError } from '../model/errors.js';
import { factText } from '../model/listing-fields.js';
import type { CrawlRecord } from '../model/record.js';
import type { Person } from '../model/store/owners.js';
import { attributed } from './attributed.js';
import { type InList, recordOfRow, rowNamed } from './find-rows.js';
import type { OpenHome } from './home.js';

/** A failed row, such as one with no website, gets its listing from a person. One whose site has refused or is yet to answer does not. */
export function isCorrectable({ listing, status }: CrawlRecord): boolean {
  return listing !== null || status === 'failed';
}

/**
 * Sets a fact of a row's listing, and gives the new record. `value` is text as a person would type it, a value in the
 * fact's own shape, or `null` to blank the fact. A value that cannot be read throws `input`.
 */
export async function correct(
  home: OpenHome,
  name: string,
  fact: string,
  value: GivenFact,
  options: Person & InList,
): Promise<CrawlRecord> {
  const [field, by] = [fieldNamed(fact), attributed(home, options)];
  const found = await rowNamed(home, name, options);
  await home.store.rows.edit(found.key, (row, published) => {
    const { record } = published;
    if (!isCorrectable(record))
      throw new KnockfirstError(
        'usage',
        `row ${row.id} has no listing to correct: it is ${record.status}/${record.reason}.`,
      );
    const site = (record.readAt && readingOf(published)?.listing) || NO_FACTS;
    let edits = withoutAnswer(row.edits, field);
    if (site === NO_FACTS && field !== 'name' && !handMadeBase(edits)) {
      const name = edits.corrections?.name?.text ?? row.known?.name;
      if (!name)
        throw new KnockfirstError(
          'usage',
          `a listing needs a name, and row ${row.id} has none. Correct its name first.`,
        );
      edits = withCorrection(
        edits,
        'name',
        correctionOf(site, 'name', readFact('name', name, row, record, by.at), name, by),
      );
    }
    const read = readFact(field, value, row, record, by.at);
    const text = value && typeof value === 'object' ? factText(field, read) : value;
    const correction = correctionOf(site, field, read, text, by);
    return withCorrection(edits, field, correction);
  });
  return (await recordOfRow(home, found)).record;
}

/** Gives a corrected fact the site's value back. */
export async function undoCorrection(
  home: OpenHome,
  name: string,
  fact: string,
  options: InList = {},
): Promise<CrawlRecord> {
  const field = fieldNamed(fact);
  const found = await rowNamed(home, name, options);
  await home.store.rows.edit(found.key, ({ id, edits }) => {
    if (!edits.corrections?.[field])
      throw new KnockfirstError('not-found', `row ${id} has no correction of ${field} to undo.`);
    return withCorrection(withoutAnswer(edits, field), field, null);
  });
  return (await recordOfRow(home, found)).record;
}
