import { expect, test } from 'vitest';
import { addressJudge } from '../../src/net/address.js';

const judge = addressJudge(['10.1.0.0/16', 'fd00:1::/32']);

test.each([
  '127.0.0.1',
  '0.0.0.0',
  '10.2.0.1',
  '169.254.1.1',
  '100.64.0.1',
  '192.168.1.1',
  '192.0.2.1',
  '224.0.0.1',
  '::1',
  '::',
  '::7f00:1',
  'fe80::1',
  'fd00:2::1',
  '::ffff:127.0.0.1',
  '64:ff9b::7f00:1',
  '2002:7f00:1::',
])('%s is refused', (address) => expect(judge(address)).toBe('refused'));

test('network.allow covers its ranges, however an address is written', () => {
  expect(['10.1.2.3', '::ffff:10.1.2.3', 'fd00:1::9'].map(judge)).toEqual(['inside', 'inside', 'inside']);
});

test('public unicast is public', () => expect(['93.184.0.1', '2606:2800::1'].map(judge)).toEqual(['public', 'public']));
