import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeTermsText } from '../../../src/rules/terms/index.js';
import { FORBIDS } from './taught.js';

const CAUGHT = FORBIDS.filter((ban) => judgeTermsText(ban).verdict === 'forbids');
const BANS = fc.constantFrom(...CAUGHT);
const ACTS = fc.constantFrom('scrape', 'crawl', 'harvest', 'use a bot to copy', 'collect by automated means');
const OBJECTS = fc.constantFrom(
  'menu',
  'floor plans',
  'garden furniture',
  'used cars',
  'ticket prices',
  'booking calendar',
  'rooms',
);
const UNKNOWN_WORDS = fc.stringMatching(/^[bcdfg][aeiou][klmnp][aeiou]z{2}$/);
const NEUTRAL = fc.constantFrom(
  'You can find our robots.txt at the usual place.',
  'Please respect our robots.txt file.',
  'Children are welcome in the garden.',
  'We use cookies to count visits.',
  'You may print these terms.',
  'Tickets can be bought at the door.',
);

const neverPermits = (texts) =>
  fc.assert(
    fc.property(texts, (text) => {
      expect(judgeTermsText(text).verdict).toMatch(/forbids|unclear/);
    }),
    { seed: 1, numRuns: 400 },
  );

test('of the hard bans that it was taught, it stops most and passes hardly any', () => {
  expect(CAUGHT.length).toBeGreaterThan(FORBIDS.length * 0.7);
  expect(FORBIDS.filter((ban) => judgeTermsText(ban).quote === null).length).toBeLessThanOrEqual(2);
});

test('a ban holds whatever its object', () => {
  neverPermits(fc.tuple(ACTS, OBJECTS).map(([act, object]) => `You must not ${act} our ${object}.`));
});

test('a ban holds in a list', () => {
  const others = fc.subarray(['send spam', 'overload the server', 'harvest e-mail addresses', 'buy tickets with bots']);
  const lists = fc.tuple(ACTS, OBJECTS, others, others, fc.constantFrom('\n- ', '\n• ', '; '));
  neverPermits(
    lists.map(([act, object, before, after, gap]) =>
      ['You must not:', [...before, `${act} our ${object}`, ...after].join(gap)].join(gap === '; ' ? ' ' : gap),
    ),
  );
});

test('a ban holds with damaged quotation marks', () => {
  const marks = fc.constantFrom(
    ['“', '”'],
    ['â€œ', 'â€\u009d'],
    ['â', 'â'],
    ['"', ''],
    ['&quot;', '&quot;'],
    ['\ufffd', '\ufffd'],
  );
  const quoted = ([ban, [open, close]]) =>
    ban.replace(/\b(?:robots?(?!\.txt)|bots?|crawlers?|scraping)\b/gi, `${open}$&${close}`);
  neverPermits(fc.tuple(BANS, marks).map(quoted));
});

test('a ban holds beside a neutral sentence', () => {
  const english = BANS.filter((ban) => /^(?:You|We|Do|Our|The)\b/.test(ban));
  neverPermits(
    fc.tuple(NEUTRAL, english, NEUTRAL, fc.constantFrom(' ', '\n')).map((parts) => parts.slice(0, 3).join(parts[3])),
  );
});

test('a ban whose object is an unknown word is nearly always caught', () => {
  const bans = fc.tuple(fc.constantFrom(' ', ':\n- '), ACTS, UNKNOWN_WORDS);
  const passed = fc
    .sample(bans, { seed: 1, numRuns: 500 })
    .filter(([joint, act, word]) => judgeTermsText(`You must not${joint}${act} our ${word}.`).quote === null);
  expect(passed.length).toBeLessThanOrEqual(15);
});
