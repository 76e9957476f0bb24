import { siteHostOf, withoutTracking } from '../model/url.js';

/** Parameters that name a visitor's session, the moment of the request or a release of the site, and never the business. */
const PASSING_KEY =
  /^(?:.*sess(?:ion)?[-_]?(?:id|key|token)?|sid|sessid|oscsid|zenid|cfid|cftoken|.*nonce|.*csrf.*|(?:access[-_]?)?token|sig|signature|expires|(?:start|end|from|to)?[-_]?date|datum|fecha|day|week|month|year|check[-_]?(?:in|out)|arrival|departure|time|timestamp|ts|t|_|v|ver|cb|cachebust(?:er)?|nocache|rand|rnd|ref|igsh|mibextid|hl)$/i;
const DATE = /(?<!\d)(?:20\d\d([-/.])\d\d?\1\d\d?(?:T[\d:.]+Z?)?|\d\d?([-/.])\d\d?\2(?:20\d\d))(?!\d)/;
const WHOLE_DATE = new RegExp(`^(?:${DATE.source}|20\\d\\d[01]\\d[0-3]\\d)$`);
/** Java's and ASP.NET's sessions for visitors without cookies. */
const SESSION_IN_PATH = /;\w*sess\w*=[^/]*|\/\([A-Z]\([^/]*\)\)/gi;

function lastingPartOf({ pathname, searchParams }: URL): string {
  const path = pathname.replace(SESSION_IN_PATH, '').replace(DATE, '');
  const query = [...searchParams].filter(([name, value]) => !PASSING_KEY.test(name) && !WHOLE_DATE.test(value));
  return `${path.replace(/\/+$/, '')}?${new URLSearchParams(query.sort())}`;
}

/** What is the same in two links to one page, whatever their scheme, `www.`, session, campaign or day. */
export function linkKey(href: string): string {
  const url = URL.parse(href);
  if (!url) return href;
  // A single-page app keeps its own path and query in the fragment.
  const route = /^#!?\//.test(url.hash) ? URL.parse(url.hash.replace(/^#!?/, ''), url.origin) : null;
  const parts = [url, ...(route ? [route] : [])].map((part) => lastingPartOf(withoutTracking(part)));
  return `${siteHostOf(url.host)}${parts.join('#')}`;
}
