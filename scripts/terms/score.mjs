// Scores the built terms judge. Usage: node scripts/terms/score.mjs [--errors] [--test] SOURCE...
// A source is a corpus folder (labels.jsonl and its documents) or a .jsonl file of clauses ({lang, label: ban or permit, opening, clause}).
// Documents whose id hashes to an even number, in folders named *-more, are the test split: only --test scores them.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parsePage } from '../../dist/page/parse.js';
import { judgeTermsPage, judgeTermsText } from '../../dist/rules/terms/index.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { errors: { type: 'boolean' }, test: { type: 'boolean' } },
});
const rowsOf = (file) => readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);

function documentsOf(folder) {
  const isTest = ({ id }) => /-more\/?$/.test(folder) && createHash('sha1').update(id).digest()[0] % 2 === 0;
  return rowsOf(join(folder, 'labels.jsonl'))
    .filter((row) => isTest(row) === Boolean(values.test))
    .map((row) => ({ ...row, text: readFileSync(join(folder, row.file), 'utf8') }));
}

function clausesOf(file) {
  return rowsOf(file).map(({ lang, label, opening, clause }) => ({
    lang,
    label: label === 'ban' ? 'forbids' : 'permits',
    text: `${opening}\n\n${clause}`,
  }));
}

const tallies = new Map();
for (const row of positionals.flatMap((source) =>
  source.endsWith('.jsonl') ? clausesOf(source) : documentsOf(source),
)) {
  const { id, file, lang, label, text } = row;
  if (label === 'unclear') continue;
  const { verdict, quote } = file?.endsWith('.html')
    ? judgeTermsPage(parsePage(text, 'https://site.example/terms'))
    : judgeTermsText(text, lang);
  const objects = verdict === 'forbids' || verdict === 'unclear';
  const isBan = label === 'forbids';
  const right = isBan ? objects : verdict === 'permits';
  for (const key of [lang, 'all']) {
    const tally = tallies.get(key) ?? { bans: 0, caught: 0, stopped: 0, permitted: 0, passed: 0 };
    tally[isBan ? 'bans' : 'permitted']++;
    if (right) tally[isBan ? 'caught' : 'passed']++;
    if (isBan && verdict === 'forbids') tally.stopped++;
    tallies.set(key, tally);
  }
  if (values.errors && !right)
    console.log(`${label} → ${verdict} ${lang} ${file ? `${id}: ${quote ?? row.quote}` : text}`);
}
for (const [lang, { bans, caught, stopped, permitted, passed }] of [...tallies].sort())
  console.log(`${lang}: bans caught ${caught}/${bans}, stopped ${stopped}; permitted passed ${passed}/${permitted}`);
