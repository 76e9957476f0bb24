// The console in Chromium.
import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { startConsole } from './console.js';
import { outcomeOf } from './home.js';

/** A signed-in page. A script's error, a breach of the policy, an alert or a request to elsewhere fails the test. */
export async function openConsole(browser, home) {
  const running = await startConsole(home);
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(running.origin) || faults.push(request.url()));
  page.on('dialog', (dialog) => (dialog.type() === 'confirm' || faults.push(dialog.message())) && dialog.accept());
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(running.link);
  const loading = (act) => Promise.all([page.waitForEvent('load'), act()]);
  return {
    ...running,
    page,
    loading,
    go: (path) => page.goto(running.origin + path),
    click: (name) =>
      loading(() => page.getByRole('button', { name }).or(page.getByRole('link', { name })).first().click()),
    async press(key) {
      await page.waitForFunction(() => !document.querySelector('[aria-disabled]'));
      await loading(() => page.keyboard.press(key));
    },
    shows: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    outcome: async (row) => outcomeOf((await running.api.getRecord({ row })).record),
    async expectAccessible() {
      await page.evaluate(axe.source);
      await page.evaluate(`document.querySelectorAll('details').forEach((one) => { one.open = true; })`);
      for (const [colorScheme, width] of [
        ['dark', 320],
        ['light', 1200],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        const { violations } = await page.evaluate('axe.run({ preload: false })');
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        expect([page.url(), found, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
          page.url(),
          [],
          width,
        ]);
      }
    },
  };
}
