// What becomes of a row's corrections and its feed when an edit gives the row another website.
import { expect, test } from 'vitest';
import { correctionOf, NO_FACTS } from '../../src/listings/corrections.js';
import { draftOf } from '../../src/listings/draft.js';
import { publisher } from '../../src/listings/publisher.js';

const BY = { who: 'Sam', why: 'rang them', at: 0 };
const CORRECTED = ['+441134960999'];
const shop = (name, phone, postalCode) => ({
  ...{ ...NO_FACTS, name, phones: [phone] },
  address: { street: '1 Mill Lane', locality: 'Leeds', region: null, postalCode, country: 'GB' },
});
const ASH = shop('Ash Bakery', '+441134960101', 'LS1 4AB');
const CEDAR = shop('Cedar Cycles', '+441134960303', 'LS1 4AB');

/** Gives the function that publishes one row again, with a host, its own name, and a listing or the reason for none. */
function rowWith(corrections) {
  let [edits, earlier] = [{ corrections }, null];
  return (host, name, found) => {
    const url = host && `https://${host}.example/`;
    const row = { key: 'k', list: 'l', id: '1', url, known: { name }, columns: { name }, point: null, edits };
    const outcome = found.name
      ? { status: 'listed', reason: null, listing: found, readAt: 1 }
      : { status: found === 'pending' ? 'deferred' : 'failed', reason: found, listing: null, readAt: null };
    const site = { ...outcome, finalUrl: url, evidence: null, aiUse: 'allowed', rereading: null, branches: null };
    const draft = draftOf({ ...row, problem: host ? null : 'no website' }, host ? site : null, earlier, 2);
    const { lines, state } = publisher.finish(draft, earlier, 2);
    [edits, earlier] = [JSON.parse(JSON.stringify(draft.edits)), { record: draft.record, state }];
    return {
      phones: draft.record.listing?.phones,
      edits,
      kinds: [...new Set(lines.flatMap(({ kind }) => kind ?? []))],
    };
  };
}
const phonesOn = (listing) => ({ phones: correctionOf(listing, 'phones', CORRECTED, null, BY) });

test.each([
  ['another business', CEDAR, false],
  ['another branch', shop(ASH.name, ASH.phones[0], 'YO1 7HH'), false],
  ['the same business', ASH, true],
  ['the same business with a new phone', shop('Ash Bakery Ltd', '+441134960102', 'LS1 4AB'), true],
])('a correction is published only on its own business: %s', (_, next, isSame) => {
  const publish = rowWith(phonesOn(ASH));
  expect(publish('ash', ASH.name, ASH).phones).toEqual(CORRECTED);
  expect(JSON.stringify(publish('next', next.name, 'pending').edits)).not.toContain(ASH.phones[0]);
  expect(publish('next', next.name, next).phones).toEqual(isSame ? CORRECTED : next.phones);
  expect(publish('ash', ASH.name, ASH).phones).toEqual(CORRECTED);
});

test('a listing that was made by hand stays with its name', () => {
  const publish = rowWith({ ...phonesOn(NO_FACTS), name: correctionOf(NO_FACTS, 'name', ASH.name, ASH.name, BY) });
  const steps = [
    ['', ASH.name, 'input', CORRECTED],
    ['', CEDAR.name, 'input', undefined],
    ['', ASH.name, 'input', CORRECTED],
    ['cedar', ASH.name, 'pending', CORRECTED],
    ['cedar', ASH.name, CEDAR, CEDAR.phones],
    ['ash', ASH.name, ASH, CORRECTED],
  ];
  expect(steps.map(([host, name, found]) => publish(host, name, found).phones)).toEqual(steps.map((step) => step[3]));
});

test.each([
  [ASH, 'added'],
  ['dns', 'taken-down'],
])('a new URL takes a business down only once it has given no listing: %#', (found, kind) => {
  const publish = rowWith(undefined);
  publish('ash', ASH.name, ASH);
  const steps = [
    ['typo', 'pending'],
    ['next', 'pending'],
    ['next', found],
    ['next', found],
  ];
  expect(steps.map(([host, outcome]) => publish(host, ASH.name, outcome).kinds)).toEqual([
    ['row'],
    ['row'],
    [kind],
    [],
  ]);
});
