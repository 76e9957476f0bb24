import { hashOf } from '../model/hash.js';
import { DAY } from '../model/time.js';
import type { Page } from '../page/page.js';

const MAY_HOLD_FACTS = /phone|address|hours/i;
const ONE_TIME_NAME = /nonce|csrf|xsrf|token|_time$|request-?id/i;
const ONE_TIME_VALUE = /((?:nonce|csrf|xsrf|token|[?&](?:sid|phpsessid))\w*\\?["']?\s?[:=]\s?\\?["']?)[\w+/=-]+/gi;
const TIMESTAMP = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[\d.]*/g;
/** A line that could be "Today is Friday, 1 January 2027, 09:41". With a range or two times in it, it may be hours. */
const MAX_DATE_LINE_CHARS = 60;
const DATE_AND_TIME =
  /(?:\p{L}+,? )?(?:\d{4}-\d\d-\d\d|\d\d?[./-] ?\d\d?[./-] ?\d{4}|(?:\d\d?\S{0,2} (?:de )?\p{L}+\.?|\p{L}+\.? \d\d?\S{0,2}),? (?:de )?\d{4})(?:,? (?:\p{L}+ )?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?(?! ?[-–]))?/iu;

/**
 * A digest of all that is read out of a page. It stays the same where only a nonce, a style, a build's file names,
 * a timestamp or today's date differs, so that a refresh need not extract such a page again.
 */
export function contentHashOf(page: Page, now: number): string {
  const today = [-DAY, 0, DAY].map((shift) => new Date(now + shift));
  const parts = [page.lang, page.title, ...page.embeds];
  for (const { text, heading, region, hidden } of page.blocks)
    parts.push(`${heading}${region}${hidden}${withoutDateOf(today, text)}`);
  for (const { url, text } of page.links) parts.push(url, text);
  for (const { attrs } of page.elements) {
    if (attrs.content !== undefined && ONE_TIME_NAME.test(attrs.name ?? attrs.property ?? '')) continue;
    // The attributes in which a page states something.
    const { content, datetime, alt, itemprop, itemtype, onclick, 'data-url': url } = attrs;
    if ((content ?? datetime ?? alt ?? itemprop ?? itemtype ?? onclick ?? url) === undefined) continue;
    for (const value of [content, datetime, alt, itemprop, itemtype, onclick, url])
      if (value !== undefined) parts.push(value);
  }
  for (const { type, raw } of page.scripts) if (type.includes('json') || MAY_HOLD_FACTS.test(raw)) parts.push(raw);
  return hashOf(withoutOneTimeValues(parts.join('\n')).replace(TIMESTAMP, ''));
}

export function withoutOneTimeValues(text: string): string {
  return text.replace(ONE_TIME_VALUE, '$1');
}

function withoutDateOf(days: Date[], line: string): string {
  if (line.length > MAX_DATE_LINE_CHARS || !line.includes('20')) return line;
  return line.replace(DATE_AND_TIME, (written) => {
    const numbers = (written.match(/(?<![:\d])\d+(?![:\d])/g) ?? []).map(Number);
    const isToday = days.some((day) => numbers.includes(day.getUTCFullYear()) && numbers.includes(day.getUTCDate()));
    return isToday ? '' : written;
  });
}
