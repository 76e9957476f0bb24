import { deflateSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { Analyser } from '../../src/analyse/analyser.js';
import { BAN, contactPage, termsPage } from '../support/business.js';

const OPTIONS = { kind: 'terms', homeFingerprint: undefined, isRendered: false };
const documentOf = (body, url = 'https://shop.example/terms') => ({
  url,
  headers: {},
  body: Buffer.from(body, 'latin1'),
});

function start() {
  const analyser = new Analyser();
  onTestFinished(() => analyser.close());
  return analyser;
}

/** One page that draws the same stream so many times, and then states a ban. */
function pdfOf(drawing, times) {
  const streams = [
    deflateSync(drawing).toString('latin1'),
    deflateSync(`BT /F1 6 Tf 9 9 Td (${BAN}) Tj ET`).toString('latin1'),
  ];
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Count 1/Kids[3 0 R]>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F1 4 0 R>>>>/Contents[${'5 0 R '.repeat(times)}6 0 R]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...streams.map((stream) => `<</Length ${stream.length}/Filter/FlateDecode>>\nstream\n${stream}\nendstream`),
  ];
  return `%PDF-1.4\n${objects.map((body, at) => `${at + 1} 0 obj\n${body}\nendobj\n`).join('')}trailer<</Root 1 0 R>>\n%%EOF`;
}

test('a page gives the same in place and on a thread', async () => {
  const analyser = start();
  const options = {
    agent: 'TestBot',
    role: 'contact',
    fields: {},
    bytesHash: '',
    hints: { country: 'GB', now: 1_800_000_000_000 },
  };
  const page = documentOf(contactPage(), 'https://shop.example/contact');
  const results = await Promise.all(Array.from({ length: 100 }, () => analyser.run('page', page, options)));
  expect(JSON.stringify(results[0])).toContain('LS6 2AB');
  expect(results.at(-1)).toEqual(results[0]);
});

test('a PDF that takes too much memory costs that document only', async () => {
  const analyser = start();
  const [costly, plain, page] = await Promise.all(
    [pdfOf('1 1 m 2 2 l S\n'.repeat(1_500_000), 60), pdfOf('1 1 m 2 2 l S\n', 1), termsPage(BAN)].map((body) =>
      analyser.run('terms', documentOf(body), OPTIONS),
    ),
  );
  expect(costly).toMatchObject({
    reason: 'unavailable',
    evidence: { quote: expect.stringMatching(/^reading it takes over/) },
  });
  expect([plain.finding.verdict, page.finding.verdict]).toEqual(['forbids', 'forbids']);
});
