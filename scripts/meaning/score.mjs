// Scores the built terms judge. Usage: node scripts/meaning/score.mjs [--test] [--errors] [--dist FOLDER] [CORPUS]
// It reads the `tuning` examples and the corpus's documents that training saw, or with --test, those that it never sees.
// --dist names another build, to compare with.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { examples, labelledTerms } from './sources.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { errors: { type: 'boolean' }, test: { type: 'boolean' }, dist: { type: 'string', default: 'dist' } },
});
const built = (file) => import(pathToFileURL(resolve(values.dist, file)));
const { judgeTermsPage, judgeTermsText } = await built('rules/terms/index.js');
const { parsePage } = await built('page/parse.js');

const tallies = new Map();

function count(set, measure, isRight, describe) {
  const tally = tallies.get(set) ?? new Map();
  const [right, all] = tally.get(measure) ?? [0, 0];
  tallies.set(set, tally.set(measure, [right + Number(isRight), all + 1]));
  if (values.errors && !isRight && describe) console.log(`${set}: not ${measure}: ${describe}`);
}

function score(set, isBan, { verdict }, describe) {
  const objects = verdict === 'forbids' || verdict === 'unclear';
  count(set, isBan ? 'bans caught' : 'harmless passed', isBan === objects, describe);
  count(set, isBan ? 'bans stopped' : 'harmless not stopped', isBan === (verdict === 'forbids'), !isBan && describe);
}

for (const { topic, batch, language, labels, heading, leadIn, text } of examples()) {
  if (batch !== (values.test ? 'test' : 'tuning') || !['terms', 'languages'].includes(topic)) continue;
  const judged = judgeTermsText([heading && `# ${heading}`, leadIn, leadIn ? `- ${text}` : text].join('\n'));
  const describe = `${language} ${leadIn} ${text}`;
  if (topic === 'languages') count('other languages', 'held', judged.unreadLanguage, describe);
  else {
    score('examples', labels.includes('ban'), judged, describe);
    score(`  ${language}`, labels.includes('ban'), judged);
    const measure = labels.includes('ai') ? 'AI refusals read' : 'no false AI refusal';
    count('examples', measure, labels.includes('ai') === (judged.aiRefusal !== null), describe);
  }
}

for (const { id, file, label, quote, text, isTest } of positionals[0] ? labelledTerms(positionals[0]) : []) {
  if (label === 'unclear' || isTest !== Boolean(values.test)) continue;
  const judged = file.endsWith('.html')
    ? judgeTermsPage(parsePage(text, 'https://site.example/'))
    : judgeTermsText(text);
  score('documents', label === 'forbids', judged, `${id}: ${judged.quote ?? quote}`);
}

for (const [set, tally] of tallies)
  console.log(`${set}: ${[...tally].map(([measure, [right, all]]) => `${measure} ${right}/${all}`).join(', ')}`);
