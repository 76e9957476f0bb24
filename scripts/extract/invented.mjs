// Invented sites with known answers, for traps that too few real sites show. They shape the weights and are never scored.

const NAME = 'Larkspur Bakery';
const TITLE = `<title>${NAME}</title>`;
const PHONE = '<p>Tel 0113 496 0123</p>';
const ADDRESS = '<p>8 Fennel Street, Leeds LS1 4AB</p>';
const HOURS = '<p>Mon-Fri 9am-5pm</p>';
const CONTACT = ADDRESS + PHONE;
const WEEK = Object.fromEntries(['mo', 'tu', 'we', 'th', 'fr'].map((day) => [day, ['09:00-17:00']]));

const markup = (facts) =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'Bakery', name: NAME, ...facts })}</script>`;

/** By the field that is labelled: its right value, and home pages that should give it. */
const CASES = [
  [
    { name: [NAME] },
    [
      `<title>Leeds Cake Shop | ${NAME}</title>`,
      `<title>Best Bakery in Leeds | ${NAME}</title>`,
      `<title>${NAME} in Leeds</title>`,
      `<title>${NAME}, Leeds</title>`,
      `<title>Leeds | ${NAME}</title><h1>Leeds</h1>`,
      `<title>Sourdough Done Right | ${NAME}</title><h1>Sourdough Done Right</h1><footer>© ${NAME}</footer>`,
      `<title>Fresh. Warm. Daily.</title><h1>${NAME}</h1>`,
      `<meta property="og:site_name" content="larkspurbakery.com"><h1>${NAME}</h1>`,
    ].map((head) => head + CONTACT),
  ],
  [
    { phones: ['+441134960123'] },
    [
      '<p>0113 496 0124</p>',
      '<div hidden>Call 020 7946 0999</div>',
      '<p>Out of hours, please call Nightvets on 0113 496 0155</p>',
      '<p>For wedding flowers try Quince Florists on <a href="tel:02079460166">020 7946 0166</a></p>',
      `<p>${'We are proud to support the food bank in our street. '.repeat(3)}Its own line is 020 7946 0166.</p>`,
      markup({ telephone: '0113 496 0188' }),
    ].map((trap) => TITLE + PHONE + trap),
  ],
  [
    { address: { street: '8 Fennel Street', locality: 'Leeds', postalCode: 'LS1 4AB' } },
    [
      '<footer>Registered office: 3 Sloe Road, York YO1 7AB</footer>',
      '<h3>Parking</h3><p>3 Sloe Road, Leeds LS2 7AB</p>',
      markup({ address: '3 Sloe Road, York YO1 7AB' }),
    ].map((trap) => TITLE + CONTACT + trap),
  ],
  [
    { address: { street: '8 Fennel Street', locality: 'Leeds', postalCode: null } },
    ['<p>8 Fennel Street, Leeds</p>', '<footer>8 Fennel Street, Leeds</footer>', '<p>8 Fennel Street<br>Leeds</p>'].map(
      (body) => `${TITLE}${PHONE}<p>We deliver.</p>${body}`,
    ),
  ],
  [
    // A village's streets often have no numbers. Such a line is an address where it stands with the phone.
    { address: { street: 'Fennel Street', locality: 'Marling', postalCode: null } },
    [
      '<p>Fennel Street, Marling</p>',
      '<p>Fennel Street<br>Marling</p>',
      '<p>Fennel Street (Marling)</p>',
      '<p>Fennel Street - Marling</p>',
    ].map((body) => TITLE + body + PHONE),
  ],
  [
    { address: null },
    ['<p>Parking: 3 Sloe Road, Leeds LS2 7AB</p>', '<div hidden>Quince Street, Marling</div>'].map(
      (trap) => `${TITLE}${PHONE}<p>We deliver.</p>${trap}`,
    ),
  ],
  [{ hours: WEEK }, [markup({ openingHours: 'Mo-Su 09:00-17:00' }) + HOURS, HOURS].map((body) => TITLE + PHONE + body)],
  [
    { hours: null },
    [
      '<p>Saturday 10am-2pm</p>',
      '<p>Mon-Fri 7am-8am</p>',
      '<p>Lunch Tue-Sat 12pm-3pm</p>',
      '<p>Our web shop takes orders 24/7, wherever you are.</p>',
      markup({ openingHours: 'Mo-Su 09:00-17:00' }),
    ].map((trap) => TITLE + PHONE + trap),
  ],
  [
    { category: [] },
    ['<p>We are next to the hotel.</p>', '<p>Sign up in our store.</p>', '<p>See the menu above.</p>'].map(
      (body) => `<title>Tansy & Sons</title>${PHONE}${body}`,
    ),
  ],
  [
    { services: [] },
    [
      '<h2>Prices</h2><p>Good value</p><p>Fair terms</p><p>Open books</p>',
      '<div><div><h3>Local roots</h3></div><div><h3>Real care</h3></div><div><h3>Small firm</h3></div></div>',
      '<ul><li>Easy parking</li><li>Customer care</li><li>Step-free door</li></ul>',
    ].map((trap) => `<title>Tansy & Sons</title>${PHONE}${trap}`),
  ],
];

export const INVENTED = CASES.flatMap(([answer, pages]) =>
  pages.map((html) => ({ id: 'site', country: 'GB', skip: [], ...answer, html })),
);
