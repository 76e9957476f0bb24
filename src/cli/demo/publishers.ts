// Invented publishers, with articles dated from the day on which the demo runs.
import type { SourceRow } from '../../model/source.js';
import { DAY, isoOf } from '../../model/time.js';
import { type DemoSite, htmlPage, plainText } from './web.js';

interface Story {
  path: string;
  title: string;
  lead: string;
  rest: string[];
}

export const DEMO_SUBJECTS = { Coasts: ['tide', 'sea wall', 'estuary'], Transport: ['ferry', 'tram'] };

const TIDES: Story = {
  path: '/news/spring-tides',
  title: 'Spring tides now top the old quay twice a year',
  lead: 'Forty years of gauge readings show the highest tides creeping up the harbour wall.',
  rest: [
    'The survey compared hourly readings from three gauges along the estuary.',
    'Each of them shows the highest tide of the year arriving four centimetres higher than a decade ago.',
    'Most of the rise is explained by the sea itself, and the rest by the slow sinking of the quay.',
    'The authors advise raising the sea wall before the next long cycle of high water begins.',
    'Their readings are free for anyone to use, and will be brought up to date every quarter.',
  ],
};
const FERRY: Story = {
  path: '/news/night-ferry',
  title: 'Night ferry returns after six winters',
  lead: 'The late crossing to Skerry Point will run again from March, the operator says.',
  rest: [
    'Shift workers had asked for the service ever since the last boat was sold.',
    'A battery ferry will make the crossing in nineteen minutes, and leave on the hour until two.',
    'Fares stay as they are by day, and bicycles travel free of charge.',
    'The council will look at passenger numbers again when the first year is over.',
  ],
};
const brief = (path: string, title: string, lead: string): Story => ({ path, title, lead, rest: [] });

function publisher(name: string, { path, title, lead, rest }: Story, now: number, more: DemoSite = {}): DemoSite {
  const date = now - DAY;
  const item = `<item><title>${title}</title><link>{origin}${path}?utm_source=rss</link><description>${lead}</description><pubDate>${new Date(date).toUTCString()}</pubDate></item>`;
  return {
    '/': htmlPage(name, `<h1>${name}</h1><p>What we have found out lately.</p>`, {
      head: '<link rel="alternate" type="application/rss+xml" href="/feed.xml">',
    }),
    '/feed.xml': {
      headers: { 'content-type': 'application/rss+xml' },
      body: `<rss version="2.0"><channel><title>${name}</title>${item}</channel></rss>`,
    },
    [path]: htmlPage(
      title,
      `<article><h1>${title}</h1>${[lead, ...rest].map((text) => `<p>${text}</p>`).join('')}</article>`,
      {
        head: `<meta property="article:published_time" content="${isoOf(date)}">`,
      },
    ),
    ...more,
  };
}

/** Each publisher's host, its site, and its row in the list of sources. */
export function demoPublishers(now: number): { host: string; path: string; row: Partial<SourceRow>; site: DemoSite }[] {
  const tram = brief(
    '/city/tram-vote',
    'Council backs the harbour tram',
    'The line was approved by a single vote after a five-hour sitting on Tuesday.',
  );
  const saltmarsh = brief(
    '/papers/saltmarsh',
    'Saltmarsh as a sea wall: a ten-year trial',
    'An abstract that is not to be kept.',
  );
  const plainSource = (host: string, site: DemoSite) => ({ host, path: '/feed.xml', row: {}, site });
  return [
    {
      host: 'estuary-survey.example',
      path: '/',
      row: { class: 'primary', licence: 'open' },
      site: publisher('Estuary Survey', TIDES, now),
    },
    plainSource('quayside-courier.example', publisher('Quayside Courier', FERRY, now)),
    plainSource(
      'evening-signal.example',
      publisher('Evening Signal', tram, now, {
        '/robots.txt': plainText('User-agent: *\nContent-Signal: ai-train=no, ai-input=no\n'),
      }),
    ),
    plainSource(
      'coastal-letters.example',
      publisher('Coastal Letters', saltmarsh, now, {
        '/.well-known/tdmrep.json': {
          headers: { 'content-type': 'application/json' },
          body: '[{"location":"/","tdm-reservation":1}]',
        },
      }),
    ),
    plainSource('members-gazette.example', { '/robots.txt': plainText('User-agent: *\nDisallow: /\n') }),
    plainSource('moved-away.example', {}),
  ];
}
