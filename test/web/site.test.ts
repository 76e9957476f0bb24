import { createPublicKey, verify } from 'node:crypto';
import axe from 'axe-core';
import { httpbis } from 'http-message-signatures';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseSettings } from '../../src/config/settings.js';
import { crawlerPage } from '../../src/web/public/crawler-page.js';
import { hasChromium, launchChromium } from '../support/chromium.js';
import { BOT, makeHome } from '../support/home.js';
import { startServe } from '../support/serve.js';
import { startWeb } from '../support/web.js';

const DIRECTORY = '/.well-known/http-message-signatures-directory';

test('the directory is proved on each of our hosts and no other, follows a revocation, and serve ends cleanly', async () => {
  const home = await makeHome(await startWeb(), { bot: { hosts: ['bot.example', 'de.bot.example'] } });
  const { ask, child, done } = await startServe(home);
  const { headers, body } = await ask(DIRECTORY, { headers: { host: 'de.bot.example' } });
  const [jwk] = JSON.parse(body).keys;
  const keyLookup = async () => ({
    verify: async (data, signature) => verify(null, data, createPublicKey({ key: jwk, format: 'jwk' }), signature),
  });
  const verifiesOn = (host) =>
    httpbis.verifyMessage(
      { keyLookup },
      { status: 200, headers },
      { method: 'GET', url: `https://${host}${DIRECTORY}`, headers: {} },
    );
  expect([headers['content-type'], await verifiesOn('de.bot.example'), await verifiesOn('bot.example')]).toEqual([
    'application/http-message-signatures-directory+json',
    true,
    false,
  ]);
  const stranger = await ask(DIRECTORY, { headers: { host: 'stranger.example' } });
  expect([stranger.status, stranger.headers.signature]).toEqual([404, undefined]);
  expect(JSON.parse((await ask('/crawler/card.json')).body).client_id).toBe('https://bot.example/crawler/card.json');

  await home.cli('keys', 'revoke', jwk.kid);
  await vi.waitFor(async () => expect((await ask(DIRECTORY)).body).not.toContain(jwk.kid), 10_000);
  expect((await ask('/health')).status).toBe(200);
  child.kill('SIGTERM');
  expect((await done).code).toBe(0);
});

test('the page states the settings and profile in force', () => {
  const pageWith = (settings, bot) => crawlerPage(parseSettings({ ...settings, bot: { ...BOT, ...bot } }));
  const listings = pageWith({ policy: { paceMs: 7500 } }, { operator: 'Fish & <Chips>' });
  for (const fact of [
    '7.5 seconds',
    'after 30 days',
    'within 7 days',
    'User-agent: TestBot',
    'Fish &amp; &lt;Chips&gt;',
  ])
    expect(listings).toContain(fact);
  expect(listings).not.toContain('verified bot');
  const research = pageWith({ profile: 'research', policy: { paceMs: 10 } }, { verifiedBy: ['Edge Example'] });
  for (const fact of [
    'at least <strong>1 second<',
    'after 3 hours',
    'within 2 working days',
    'three credited quotes',
    'verified bot with Edge Example',
  ])
    expect(research).toContain(fact);
});

describe.skipIf(!hasChromium)('in Chromium', () => {
  async function open(options) {
    const { port } = await startServe(await makeHome(await startWeb()));
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, ...options });
    await page.goto(`http://127.0.0.1:${port}/`);
    return page;
  }
  async function send(page, site) {
    await page.getByLabel('Your site').fill(site);
    await page.getByLabel('Your e-mail address').fill('owner@shop.example');
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Send the request' }).click()]);
  }

  test('the form works on a phone with scripts off, and keeps what was typed when it needs correcting', async () => {
    const page = await open({ javaScriptEnabled: false });
    await page.getByLabel('Take down the data').check();
    await send(page, 'not a site');
    expect(await page.getByRole('alert').textContent()).toContain('not the address of a website');
    await send(page, 'www.shop.example');
    expect(await page.locator('h1').textContent()).toBe('Take down the data');
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Check now' }).click()]);
    expect(await page.getByRole('alert').textContent()).toContain('We found no DNS record');
  });

  test.each(['light', 'dark'])('every page is styled, accessible and fits a phone, in %s', async (colorScheme) => {
    const page = await open({ colorScheme });
    for (const site of ['not a site', 'shop.example', null]) {
      await page.evaluate(axe.source);
      expect(await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))')).toEqual([]);
      expect(
        await page.evaluate('[getComputedStyle(document.body).margin, document.documentElement.scrollWidth]'),
      ).toEqual(['0px', 360]);
      if (site) await send(page, site);
    }
  });
});
