// Invented businesses. Their phone numbers come from the ranges that each country keeps for fiction.
import { type DemoSite, htmlPage, plainText } from './web.js';

const termsWith = (clause: string): string =>
  htmlPage(
    'Terms of use',
    `<h1>Terms of use</h1><p>These terms apply to everyone who visits this website. We keep it as accurate as we can, but prices and hours may change.</p><p>${clause}</p>`,
  );

/** A shop whose pages the crawler never gets as far as. */
const unread = (name: string, more: DemoSite): DemoSite => ({
  '/': htmlPage(
    name,
    `<h1>${name}</h1><p>A family business on the high street, open six days a week.</p><footer><a href="/terms">Terms of use</a></footer>`,
  ),
  ...more,
});

const barber: DemoSite = {
  '/robots.txt': plainText('User-agent: *\nDisallow: /admin\n'),
  '/': htmlPage(
    'Home | Tidewater Barbers | The sharpest cuts in Bristol',
    `<nav><a href="/prices">Prices</a> <a href="/visit">Contact us</a> <a href="/book">Book online</a></nav>
<h1>Tidewater Barbers</h1><p>Three chairs, hot towels and no hurry, two minutes from the harbour.</p>
<footer>© Tidewater Barbers <a href="/terms">Terms of use</a> Site by Quaystone Digital, 0117 496 0990</footer>`,
  ),
  '/terms': termsWith('Please do not overload the site or collect e-mail addresses from it.'),
  '/prices': htmlPage(
    'Prices | Tidewater Barbers',
    '<h1>Prices</h1><table><tr><td>Haircut</td><td>30 min</td><td>£24</td></tr><tr><td>Beard trim</td><td>15 min</td><td>£12</td></tr><tr><td>Hot towel shave</td><td>45 min</td><td>£30</td></tr></table>',
  ),
  '/visit': htmlPage(
    'Contact us | Tidewater Barbers',
    '<h1>Contact us</h1><p>41 Capstan Street<br>Bristol BS1 6XN</p><p>Tel 0117 496 0231 · Fax 0117 496 0232</p><h2>Opening hours</h2><p>Tue–Fri 9–6<br>Sat 8.30am–4pm<br>Closed Sunday and Monday</p>',
  ),
  '/book': htmlPage('Book online | Tidewater Barbers', '<h1>Book online</h1><p>Choose a barber and a time.</p>'),
};

const bakery: DemoSite = {
  '/robots.txt': plainText('User-agent: *\nContent-Signal: search=yes, ai-train=no\nAllow: /\n'),
  '/': htmlPage(
    'Bäckerei Morgenrot – Brot aus dem Steinofen',
    `<h1>Bäckerei Morgenrot</h1><p>Wir backen jeden Morgen mit Mehl aus der Region und lassen dem Teig die Zeit, die er braucht.</p>
<h2>Öffnungszeiten</h2><table><tr><td>Mo – Fr</td><td>6.30 – 18 Uhr</td></tr><tr><td>Samstag</td><td>7 – 13 Uhr</td></tr><tr><td>Sonntag</td><td>geschlossen</td></tr></table>
<footer><p>Bäckerei Morgenrot, Ofengasse 7, 10405 Berlin</p><p>Telefon 030 23125 417</p></footer>`,
    { lang: 'de' },
  ),
};

const dentist: DemoSite = {
  '/': htmlPage(
    'Cedar Hollow Dental',
    '<h1>Cedar Hollow Dental</h1><p>Gentle dentistry for the whole family. New patients are always welcome.</p>',
    {
      head: `<script type="application/ld+json">${JSON.stringify({
        '@context': 'https://schema.org',
        '@type': 'Dentist',
        name: 'Cedar Hollow Dental',
        telephone: '(503) 555-0148',
        address: {
          streetAddress: '2200 Cedar Hollow Ave',
          addressLocality: 'Portland',
          addressRegion: 'OR',
          postalCode: '97205',
          addressCountry: 'US',
        },
        openingHours: ['Mo-Th 08:00-17:00', 'Fr 08:00-13:00'],
      })}</script>`,
    },
  ),
};

const bistro: DemoSite = {
  '/': htmlPage(
    'Le Héron Bleu | Bistrot de quartier',
    `<h1>Le Héron Bleu</h1><p>Une cuisine de saison, faite sur place avec les produits du marché.</p>
<h2>Horaires</h2><p>Du mardi au samedi de 12h à 14h30 et de 19h à 22h30</p><p>Fermé dimanche et lundi</p>
<footer><p>18 rue des Tanneurs, 75011 Paris</p><p>Tél. 01 99 00 42 17</p></footer>`,
    { lang: 'fr' },
  ),
};

/** Its HTML is an empty shell: only its script can show the facts. */
const climbingWall: DemoSite = {
  '/': htmlPage('', '<div id="app"></div><script src="/app.js"></script>'),
  '/app.js': {
    headers: { 'content-type': 'text/javascript' },
    body: `fetch('/centre.json').then((reply) => reply.json()).then(({ name, lines }) => {
  document.title = name;
  const tag = (name, textContent) => Object.assign(document.createElement(name), { textContent });
  document.getElementById('app').append(tag('h1', name), ...lines.map((line) => tag('p', line)));
});`,
  },
  '/centre.json': {
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      name: 'Gritstone Climbing',
      lines: ['Unit 4, Forge Road, Sheffield S3 8RA', 'Call 0114 496 0377', 'Opening hours: every day 10am - 10pm'],
    }),
  },
};

export const BUSINESSES = new Map<string, DemoSite>([
  ['tidewater-barbers.example', barber],
  ['baeckerei-morgenrot.example', bakery],
  ['cedar-hollow-dental.example', dentist],
  ['heron-bleu.example', bistro],
  ['gritstone-climbing.example', climbingWall],
  ['quiet-pines-spa.example', unread('Quiet Pines Spa', { '/robots.txt': plainText('User-agent: *\nDisallow: /\n') })],
  [
    'oakum-tailors.example',
    unread('Oakum Tailors', { '/terms': termsWith('You must not scrape or crawl this website.') }),
  ],
  [
    'lantern-yoga.example',
    unread('Lantern Yoga', { '/robots.txt': plainText('User-agent: *\nContent-Signal: search=no\nAllow: /\n') }),
  ],
  [
    'flint-motors.example',
    { '/': { status: 403, headers: { 'cf-mitigated': 'challenge' }, body: '<title>Just a moment...</title>' } },
  ],
  [
    'marram-florist.example',
    unread('Marram Florist', { '/robots.txt': plainText('User-agent: *\nDisallow: /terms\n') }),
  ],
  ['sorrel-kitchen.example', { '/': { status: 503, headers: { 'retry-after': '7200' } } }],
]);

/** What the demo's list already says about some of them. The barber has since changed its number. */
export const KNOWN_FACTS: Record<string, Record<string, string>> = {
  'tidewater-barbers.example': {
    name: 'Tidewater Barbers Ltd',
    phone: '0117 496 0118',
    address: '41 Capstan St, Bristol BS1 6XN',
  },
  'baeckerei-morgenrot.example': { name: 'Bäckerei Morgenrot', phone: '+49 30 23125417' },
  'cedar-hollow-dental.example': { name: 'Cedar Hollow Dental', hours: 'Mon-Fri 8am-5pm' },
};
