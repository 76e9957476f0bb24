import { expect, test } from 'vitest';
import { Allowance } from '../../src/jobs/allowance.js';

async function admitted({ seen = false, outside = true, problems = ['It answers 404.'] }) {
  let checks = 0;
  const allowance = new Allowance({
    keyid: () => 'first',
    isOutside: async () => outside,
    wasKeySeen: async () => seen,
    async checkDirectory() {
      checks++;
      return problems;
    },
  });
  const results = await Promise.allSettled(
    Array.from({ length: 150 }, () => allowance.admit(new URL('https://a.example/'))),
  );
  return {
    sites: results.filter(({ status }) => status === 'fulfilled').length,
    checks,
    message: results.at(-1).reason?.message,
  };
}

test('under a key that nobody can check, a run stops after 100 outside sites and says how to publish it', async () => {
  expect(await admitted({})).toEqual({
    sites: 100,
    checks: 1,
    message: expect.stringMatching(/It answers 404.*knockfirst keys check/),
  });
});

test('the run goes on if the directory turns out to be published', async () => {
  expect(await admitted({ problems: [] })).toMatchObject({ sites: 150, checks: 1 });
});

test('a key that has been seen, and sites inside network.allow, have no limit', async () => {
  expect([await admitted({ seen: true }), await admitted({ outside: false })]).toMatchObject(
    Array(2).fill({ sites: 150, checks: 0 }),
  );
});

test('a key that takes over during a run has to be seen too', async () => {
  let keyid = 'published';
  const allowance = new Allowance({
    keyid: () => keyid,
    isOutside: async () => true,
    wasKeySeen: async () => keyid === 'published',
    checkDirectory: async () => ['It is missing.'],
  });
  const admit = (sites) =>
    Promise.all(Array.from({ length: sites }, () => allowance.admit(new URL('https://a.example/'))));
  await admit(150);
  keyid = 'new';
  await admit(100);
  await expect(admit(1)).rejects.toThrow('It is missing.');
});
