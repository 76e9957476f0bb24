// One fault, as each interface words its next step.
import { expect, test } from 'vitest';
import { withAdvice } from '../../src/model/advice.js';
import { startConsole } from '../support/console.js';
import { makeHome } from '../support/home.js';
import { startWeb } from '../support/web.js';

test('the command line gives a flag, the API a parameter, and the console a screen', async () => {
  const home = await makeHome(await startWeb({}));
  const { api, link, origin } = await startConsole(home);
  for (const list of ['north', 'south']) await api.addRows({ list, rows: [{ id: '7', url: 'shop.example' }] });
  const cause = '7 fits 2 rows, so nothing was done.';

  expect((await home.cli('remove', '7')).stderr).toContain(`${cause} Give a key, or narrow it with --list:\n`);
  await expect(api.getRecord({ row: '7' })).rejects.toMatchObject({
    message: expect.stringContaining(`${cause} Give a key, or narrow it with "list":\n`),
  });
  const [cookie] = (await fetch(link, { redirect: 'manual' })).headers.get('set-cookie').split(';');
  const page = await (await fetch(`${origin}/sites/7`, { headers: { cookie } })).text();
  expect(page).toContain(`${cause} Search for it under Sites`);
});

test('an id goes into the advice as it is, and a step with no words adds nothing', () => {
  const fault = { message: 'closed.', advice: 'draft-reply', id: "$&$'" };
  expect(withAdvice(fault, { 'draft-reply': 'See {id}.' })).toBe("closed. See $&$'.");
  expect(withAdvice(fault, {})).toBe('closed.');
});
