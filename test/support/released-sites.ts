// The sites behind test/fixtures/home-0.1.0.json.
import { BAN, homePage, robots, shop, termsPage } from './business.js';
import { status } from './web.js';

export const releasedSites = () => ({
  'listed.example': shop({ '/': homePage({ body: '<a href="http://slots.example:{port}/a">Book online</a>' }) }),
  'slots.example': shop({ '/a': homePage() }),
  'changed.example': shop(),
  'stopped.example': shop(),
  'erased.example': shop(),
  'blocked.example': shop({ '/': status(403) }),
  'allowed.example': shop({ '/robots.txt': robots('Disallow: /terms') }),
  'held.example': shop({ '/robots.txt': robots('Disallow: /terms') }),
  'banned.example': shop({ '/terms': termsPage(BAN) }),
});
