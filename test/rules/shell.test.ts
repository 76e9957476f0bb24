import { expect, test } from 'vitest';
import { isShell } from '../../src/rules/shell.js';
import { pageOf } from '../support/pages.js';

const APP = '<script type="module" src="/app.js"></script>';
const NOTICE =
  '<p>This site uses cookies to remember your choices. Carry on and we will take it that you agree to them.</p>';

test.each([
  ['an empty mount', `<noscript>Turn scripts on</noscript><div id="root"></div>${APP}`, true],
  ['a mount beside a cookie notice', `${NOTICE}<app-root>Loading…</app-root>${APP}`, true],
  ['a blank page with an inline script', '<script>document.write("x")</script>', true],
  ['an unfilled template', `${NOTICE}<h1>{{ shop.name }}</h1>${APP}`, true],
  ['no scripts', '<div id="root"></div>', false],
  [
    'only data and a tracker',
    '<script type="application/ld+json">{}</script><script src="https://www.googletagmanager.com/gtag/js"></script>',
    false,
  ],
  ['a mount that the server filled', `<div id="root">${NOTICE}</div>${APP}`, false],
  ['an empty widget on a full page', `${NOTICE.repeat(6)}<div id="app"></div>${APP}`, false],
  ['a name and a number', `<h1>Larkspur</h1><a href="tel:+441134960123">Call</a>${APP}`, false],
  ["a booking service's widget", '<h1>Book</h1><script src="https://assets.calendly.com/widget.js"></script>', false],
])('%s', (_, html, expected) => expect(isShell(pageOf(html))).toBe(expected));
