// Reads the invented examples, and the real documents of a corpus folder, into the passages that the product would judge.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parsePage } from '../../dist/page/parse.js';
import { linesOfPage, linesOfText, paragraphsOf } from '../../dist/rules/terms/paragraphs.js';
import { passagesOf } from '../../dist/rules/terms/passages.js';

const EXAMPLES = join(import.meta.dirname, 'examples');

const linesIn = (bytes) => bytes.toString().split('\n').filter(Boolean);
const rowsIn = (bytes) => linesIn(bytes).map((line) => JSON.parse(line));
const labelsIn = (text) => text.split('+').filter((label) => label !== 'none');
const filesUnder = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .sort();

export function* examples() {
  for (const file of filesUnder(EXAMPLES, '.txt')) {
    const [topic, batch] = file.split(sep);
    for (const [at, line] of linesIn(readFileSync(join(EXAMPLES, file))).entries()) {
      const [label, ...texts] = line.split('|').map((cell) => cell.trim());
      const [text, leadIn = '', heading = ''] = texts.reverse();
      if (!text || texts.length > 3) throw new Error(`${file}:${at + 1} is not "label | heading | lead-in | clause"`);
      yield { topic, batch, language: basename(file, '.txt'), labels: labelsIn(label), heading, leadIn, text };
    }
  }
}

/** An example as the lines of a page. */
export function linesOfExample({ heading, leadIn, text }) {
  const line = { heading: false, listed: false, furniture: false };
  return [
    { ...line, text: heading, heading: true },
    { ...line, text: leadIn },
    { ...line, text, listed: leadIn !== '' },
  ].filter((one) => one.text);
}

export const passagesIn = (lines) => passagesOf(paragraphsOf(lines));

/** Names a real clause without quoting it. */
export const pointerOf = ({ text }) => createHash('sha1').update(text).digest('hex').slice(0, 12);

export function clauseLabels() {
  const lines = linesIn(readFileSync(join(import.meta.dirname, 'corpus-labels.txt')));
  return new Map(lines.map((line) => line.split(' ')).map(([pointer, label]) => [pointer, labelsIn(label)]));
}

const linesOfHtml = (html) => linesOfPage(parsePage(html, 'https://site.example/'));

/** The labelled terms in `terms` and `terms-more`. A quarter of the latter, by the hash of their id, are the test split. */
export function* labelledTerms(corpus) {
  for (const folder of ['terms', 'terms-more']) {
    for (const row of rowsIn(readFileSync(join(corpus, folder, 'labels.jsonl')))) {
      const text = readFileSync(join(corpus, folder, row.file), 'utf8');
      const isTest = folder === 'terms-more' && createHash('sha1').update(row.id).digest()[0] % 4 === 0;
      yield { ...row, isTest, text, lines: row.file.endsWith('.html') ? linesOfHtml(text) : linesOfText(text) };
    }
  }
}

export function* unlabelledTerms(corpus) {
  for (const file of ['unlabelled', 'other-languages'])
    for (const { text } of rowsIn(gunzipSync(readFileSync(join(corpus, 'terms-more', `${file}.jsonl.gz`)))))
      yield { file, lines: linesOfText(text) };
}

/** The sentences that prose.py wrote. */
export function* prose(folder) {
  for (const file of filesUnder(folder, '.txt'))
    for (const text of linesIn(readFileSync(join(folder, file)))) yield { language: basename(file, '.txt'), text };
}

/** The pages of real businesses, by site. */
export function* businessPages(corpus) {
  for (const folder of ['sites', 'sites-heavy', 'sites-world'].map((name) => join(corpus, name)).filter(existsSync))
    for (const file of filesUnder(folder, '.html'))
      yield { site: file.split(sep)[0], lines: linesOfHtml(readFileSync(join(folder, file), 'utf8')) };
}
