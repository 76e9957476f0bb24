import { expect, test } from 'vitest';
import { parseSettings } from '../../src/config/settings.js';

const bot = { name: 'ExampleBot', url: 'https://example.com/crawler', email: 'crawler@example.com' };

test('the profile and the defaults are filled in', () => {
  expect(parseSettings({ profile: 'research', bot, policy: { timeoutMs: 900 } })).toMatchObject({
    bot: { userAgent: 'ExampleBot/1.0 (+https://example.com/crawler)', hosts: ['example.com'] },
    policy: { paceMs: 5000, timeoutMs: 900 },
    network: { allow: [], dnsServers: [] },
  });
});

test.each([
  [{ bot, policy: { pace: 1 } }, /policy.*"pace"/],
  [{ bot, policy: { paceMs: '3s' } }, /policy\.paceMs/],
  [{ bot: { ...bot, name: 'Bot 2' } }, /bot\.name/],
  [{ bot: { ...bot, url: 'https://example.com/\r\nX: y' } }, /bot\.url/],
  [{ bot: { ...bot, hosts: ['other.example'] } }, /bot\.hosts: must include example\.com/],
  [{ bot, network: { allow: ['10.1.0.0'] } }, /network\.allow\.0/],
  [{ bot, network: { dnsServers: ['dns.example'] } }, /network\.dnsServers\.0/],
  [{}, /bot: is missing/],
])('a bad setting is named: %j', (value, message) => expect(() => parseSettings(value)).toThrow(message));
