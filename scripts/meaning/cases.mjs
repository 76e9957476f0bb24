// Prints what train.py learns from, as JSON Lines. Usage: node scripts/meaning/cases.mjs CORPUS PROSE
// The product's own code cuts the text, so training sees exactly what a crawl would.
import { once } from 'node:events';
import { withoutAccents } from '../../dist/language/fold.js';
import { partsOf } from '../../dist/meaning/passage.js';
import * as sources from './sources.mjs';

const [corpus, proseFolder] = process.argv.slice(2);
/** One example in this many is also given as it is typed without accents. */
const UNACCENTED_ONE_IN = 4;

async function print(source, language, labels, passages, { reviewed = false, text = '' } = {}) {
  const parts = passages.map(partsOf).filter(([, , pieces]) => pieces.length);
  const line = JSON.stringify({ source, language, labels, parts, reviewed, text });
  if (parts.length && !process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

let count = 0;
for (const example of sources.examples()) {
  const { topic, batch, language, labels } = example;
  if (batch === 'test') continue;
  const lines = sources.linesOfExample(example);
  const plain = lines.map((line) => ({ ...line, text: withoutAccents(line.text) }));
  const alsoPlain =
    batch !== 'tuning' &&
    ++count % UNACCENTED_ONE_IN === 0 &&
    /\p{sc=Latin}{9}|\p{sc=Greek}/u.test(example.text.replaceAll(' ', ''));
  for (const spelt of alsoPlain && plain.at(-1).text !== example.text ? [lines, plain] : [lines]) {
    // A label is about the last line. Where there is none, the heading and lead-in are harmless too.
    const before = labels.length ? sources.passagesIn(spelt.slice(0, -1)).length : 0;
    await print(`${topic}/${batch}`, language, labels, sources.passagesIn(spelt).slice(before), {
      text: `${example.leadIn} ${example.text}`.trim(),
    });
  }
}

for (const { language, text } of sources.prose(proseFolder))
  await print('prose', language, [], [{ heading: '', leadIn: '', text }]);

const labels = sources.clauseLabels();
const seen = new Set();
async function printReal(source, lines) {
  for (const passage of sources.passagesIn(lines)) {
    const pointer = sources.pointerOf(passage);
    if (!seen.has(pointer))
      await print(source, '', labels.get(pointer) ?? [], [passage], { reviewed: labels.has(pointer) });
    seen.add(pointer);
  }
}
for (const { lines } of sources.businessPages(corpus)) await printReal('real/pages', lines);
for (const { lines, isTest } of sources.labelledTerms(corpus)) if (!isTest) await printReal('real/labelled', lines);
for (const { lines } of sources.unlabelledTerms(corpus)) await printReal('real/terms', lines);

const lost = [...labels.keys()].filter((pointer) => !seen.has(pointer));
if (lost.length)
  throw new Error(`No clause is cut as it was when it was labelled ${lost.join(', ')}. Label them again.`);
