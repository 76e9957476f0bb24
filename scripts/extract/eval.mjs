// Scores the built extractor on labelled sites: npm run eval -- FOLDER… [--site ID,ID] [--quiet] [--listings]
import { labelsFromArguments, visit } from './corpus.mjs';
import { report } from './report.mjs';

const { labels, options } = labelsFromArguments({ quiet: { type: 'boolean' }, listings: { type: 'boolean' } });
const results = labels.map((label) => ({ label, ...visit(label) }));
if (options.listings)
  for (const { label, pages, listing } of results)
    console.log(JSON.stringify({ id: label.id, pages: pages.map(({ url }) => url), listing }));
report(results, options);
const mean = (of) => (results.reduce((sum, result) => sum + of(result), 0) / results.length).toFixed(1);
console.log(`a site: ${mean(({ pages }) => pages.length)} pages, ${mean(({ cpuMs }) => cpuMs)} ms of CPU to extract`);
