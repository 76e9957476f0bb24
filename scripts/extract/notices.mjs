// Scores the built extractor on labelled notices: node scripts/extract/notices.mjs [--held-out] [FILE]
// A third of the lines, chosen by their hash, are held out. Their misses are counted, and not shown.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chooseListing, factsOf } from '../../dist/extract/index.js';
import { DAY } from '../../dist/model/time.js';
import { parsePage } from '../../dist/page/parse.js';

const NOW = Date.parse('2027-07-20T10:00Z');
const TODAY = '2027-07-20';
const SITE = 'https://larkspur.example/';
const MARKUP = JSON.stringify({ '@type': 'Restaurant', name: 'Larkspur', telephone: '+441134960123' });

function listingOf(country, language, text) {
  const html = `<html lang="${language}"><title>Larkspur</title><script type="application/ld+json">${MARKUP}</script>
    <h1>Larkspur</h1><p>${text.replaceAll('&', '&amp;')}</p>`;
  const context = { country, now: NOW, scope: 'site' };
  return chooseListing([{ url: SITE, readAt: '', facts: factsOf(parsePage(html, SITE), context) }], context);
}

const short = (date) => date.slice(5).replace('-', '');

/** A listing in the labels' notation, and the field that says so. */
function readingOf({ operatingStatus, closesOn, specialHours }) {
  const runs = [];
  for (const { from, through } of (specialHours ?? []).filter(({ spans }) => !spans.length)) {
    const last = runs.at(-1);
    if (last && Date.parse(from) <= Date.parse(last[1]) + DAY) last[1] = [through, last[1]].sort()[1];
    else runs.push([from > TODAY ? from : TODAY, through]);
  }
  const days = runs.map((run) => [...new Set(run)].map(short).join('-')).join();
  if (operatingStatus === 'permanently_closed') return ['gone', 'operatingStatus'];
  if (closesOn) return [`closes ${short(closesOn)}${days}`, 'closesOn'];
  if (operatingStatus && runs[0]?.[0] !== TODAY) return [`away${days}`, 'operatingStatus'];
  return [days || 'open', 'specialHours'];
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { 'held-out': { type: 'boolean' } } });
const file = positionals[0] ?? new URL('../../test/fixtures/notices.txt', import.meta.url);
const tallies = new Map();
for (const line of readFileSync(file, 'utf8').split('\n')) {
  if (!line || line.startsWith('#')) continue;
  const [country, language, wanted, text] = line.split(' | ');
  const isHeldOut = createHash('sha1').update(text).digest()[0] % 3 === 0;
  if (isHeldOut && !values['held-out']) continue;
  const listing = listingOf(country, language, text);
  const [found, field] = readingOf(listing);
  if (found !== wanted && !isHeldOut) console.log(`${language} wanted ${wanted}, found ${found}: ${text}`);
  const confidence = listing.sources[field]?.confidence;
  const kind = `${isHeldOut ? 'held-out' : 'other'} ${wanted === 'open' ? 'look-alikes' : 'closures'}`;
  for (const name of confidence ? [kind, `${field.replace('closesOn', 'operatingStatus')} at ${confidence}`] : [kind]) {
    const [right, all] = tallies.get(name) ?? [0, 0];
    tallies.set(name, [right + Number(found === wanted), all + 1]);
  }
}
for (const [name, [right, all]] of [...tallies].sort()) console.log(`${name}: ${right} of ${all} right`);
