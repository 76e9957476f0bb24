// Prints every miss, each field's figures and the calibration.
import { FIELDS, isScored, judge, keyOf } from './compare.mjs';

const SURE = 0.9;
const BANDS = [0, 0.5, 0.7, SURE, 0.97];
const MAX_SERVICES_COUNTED = 60;

const percent = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : '-');
const count = (rows, key) => rows.filter((row) => row[key]).length;

function printFigures(title, rows) {
  const [right, given, stated] = ['right', 'given', 'stated'].map((key) => count(rows, key));
  const figures = `precision ${percent(right, given)}, recall ${percent(right, stated)}`;
  console.log(`${title.padEnd(13)}${right} right of ${given} given, ${stated} stated: ${figures}`);
}

/** `results` are `{ label, listing }`. */
export function report(results, { quiet = false } = {}) {
  const miss = quiet ? () => {} : console.log;
  const rows = [];
  const services = [];
  for (const { label, listing } of results) {
    for (const field of Object.keys(FIELDS).filter((field) => isScored(field, label))) {
      const row = { field, ...judge(field, listing, label) };
      rows.push(row);
      if (row.right || !(row.given || row.stated)) continue;
      const found = row.given ? `${JSON.stringify(row.found)} (${row.confidence})` : 'nothing';
      miss(`${label.id} ${field}: found ${found}, labelled ${JSON.stringify(row.wanted)}`);
    }
    if (!label.services || label.skip.includes('services')) continue;
    const names = (listing?.services ?? []).slice(0, MAX_SERVICES_COUNTED).map(({ name }) => keyOf(name));
    const missed = label.services.filter((name) => !names.includes(keyOf(name)));
    services.push(...label.services.map((name) => ({ right: !missed.includes(name) })));
    if (missed.length) miss(`${label.id} services: found ${names.length}, but not ${JSON.stringify(missed)}`);
    if (names.length === 0 || label.services.length > 0) continue;
    miss(`${label.id} services: found ${JSON.stringify(listing.services.map(({ name }) => name))}, labelled none`);
    rows.push({ field: 'services', given: true, confidence: 0 });
  }

  console.log(`\n${results.length} sites`);
  for (const field of Object.keys(FIELDS))
    printFigures(
      field,
      rows.filter((row) => row.field === field),
    );
  const facts = rows.filter(({ field }) => field !== 'category');
  printFigures('all', facts);
  console.log(`services     recall ${percent(count(services, 'right'), services.length)} of ${services.length}`);

  const given = facts.filter((row) => row.given);
  for (const [index, low] of BANDS.entries()) {
    const band = given.filter(({ confidence }) => confidence >= low && confidence < (BANDS[index + 1] ?? 2));
    const right = percent(count(band, 'right'), band.length);
    console.log(`confidence from ${low.toFixed(2)}: ${band.length} facts, ${right} right`);
  }
  const sure = given.filter(({ confidence }) => confidence >= SURE);
  console.log(`sure of ${percent(sure.length, given.length)}, ${percent(count(sure, 'right'), sure.length)} right`);
}
