// Guards the weights: new ones must do about as well on the examples that training never sees.
import { describe, expect, test } from 'vitest';
import { examples, linesOfExample } from '../../../scripts/meaning/sources.mjs';
import { judgeLines } from '../../../src/rules/terms/judge.js';

const UNSEEN = [...examples()].filter(({ batch }) => batch === 'test');
const judged = (topic) =>
  UNSEEN.filter((one) => one.topic === topic).map((one) => ({ ...one, ...judgeLines(linesOfExample(one)) }));
const shareOf = (all, counts) => all.filter(counts).length / all.length;
const objects = ({ verdict }) => verdict === 'forbids' || verdict === 'unclear';

describe('on unseen clauses', () => {
  const all = judged('terms');
  const bans = all.filter(({ labels }) => labels.includes('ban'));
  const harmless = all.filter(({ labels }) => !labels.includes('ban'));

  test('bans are caught, and most are stopped outright', () => {
    expect(shareOf(bans, objects)).toBeGreaterThan(0.95);
    expect(shareOf(bans, ({ verdict }) => verdict === 'forbids')).toBeGreaterThan(0.7);
  });

  test('look-alikes pass, and hardly any is stopped', () => {
    expect(shareOf(harmless, objects)).toBeLessThan(0.1);
    expect(shareOf(harmless, ({ verdict }) => verdict === 'forbids')).toBeLessThan(0.015);
  });

  test('refusals of AI are told from the rest', () => {
    const refuses = ({ aiRefusal }) => aiRefusal !== null;
    expect(
      shareOf(
        all.filter(({ labels }) => labels.includes('ai')),
        refuses,
      ),
    ).toBeGreaterThan(0.85);
    expect(
      shareOf(
        all.filter(({ labels }) => !labels.length),
        refuses,
      ),
    ).toBeLessThan(0.02);
  });

  test.each([...new Set(all.map(({ language }) => language))])('%s is read', (code) => {
    const own = ({ language }) => language === code;
    expect(shareOf(bans.filter(own), ({ unreadLanguage, ...one }) => objects(one) && !unreadLanguage)).toBeGreaterThan(
      0.7,
    );
    expect(shareOf(harmless.filter(own), objects)).toBeLessThan(0.4);
  });
});
