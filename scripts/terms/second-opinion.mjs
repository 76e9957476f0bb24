// Finds bans that the built terms judge may miss. Usage: node scripts/terms/second-opinion.mjs DOCUMENTS.jsonl.gz
// Fits a logistic regression on words and word pairs to the judge's own verdicts on clauses, and prints the clauses of
// permitted documents that look most like bans. Each is scored by a fit that did not see its document.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { wordsOf } from '../../dist/language/prose.js';
import { passagesOf } from '../../dist/rules/terms/document.js';
import { findingsIn } from '../../dist/rules/terms/findings.js';
import { languagesOf } from '../../dist/rules/terms/language.js';
import { linesOfText, paragraphsOf } from '../../dist/rules/terms/paragraphs.js';

const FOLDS = 4;
const EPOCHS = 15;
const RATE = 0.8;
const MIN_SCORE = 0.5;

function clausesOf({ text }, document) {
  const paragraphs = paragraphsOf(linesOfText(text));
  return [...passagesOf(paragraphs, languagesOf(paragraphs, '').vocabularies)].map((passage) => {
    const words = wordsOf(passage.clause.words);
    const features = [...new Set(['', ...words, ...words.slice(1).map((word, i) => `${words[i]} ${word}`)])];
    const objects = [...findingsIn(passage)].some(({ kind }) => kind !== 'refuses-ai');
    return { document, text: passage.clause.text, features, objects };
  });
}

function scoreOf({ features }, weights) {
  const sum = features.reduce((total, feature) => total + (weights.get(feature) ?? 0), 0);
  return 1 / (1 + Math.exp(-sum / Math.sqrt(features.length)));
}

function fit(clauses) {
  const weights = new Map();
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const clause of clauses) {
      const step = (RATE * (Number(clause.objects) - scoreOf(clause, weights))) / Math.sqrt(clause.features.length);
      for (const feature of clause.features) weights.set(feature, (weights.get(feature) ?? 0) + step);
    }
  return weights;
}

const documents = gunzipSync(readFileSync(process.argv[2])).toString().trim().split('\n').map(JSON.parse);
const clauses = documents.flatMap(clausesOf);
const objecting = new Set(clauses.filter(({ objects }) => objects).map(({ document }) => document));
const fits = Array.from({ length: FOLDS }, (_, fold) =>
  fit(clauses.filter(({ document }) => document % FOLDS !== fold)),
);
const disputed = clauses
  .filter(({ document }) => !objecting.has(document))
  .map((clause) => ({ ...clause, score: scoreOf(clause, fits[clause.document % FOLDS]) }))
  .filter(({ score }) => score >= MIN_SCORE)
  .sort((a, b) => b.score - a.score);
for (const { score, document, text } of disputed) console.log(score.toFixed(2), document, text.replace(/\s+/g, ' '));
