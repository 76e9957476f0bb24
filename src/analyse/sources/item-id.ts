import { hash } from 'node:crypto';
import { LINK_ID_CHARS } from '../../model/item.js';
import { siteHostOf, withoutTracking } from '../../model/url.js';

/** What publishers add to the links in their feeds, beyond the advertisers' parameters that every URL loses. */
const FEED_TRACKING =
  /^(at_\w+|ns_\w+|pk_\w+|mtm_\w+|itm_\w+|wt[._]z?mc(_id)?|xtor|cmp|cmpid|ocid|ncid|icid|ito|smid|emc|ftag|ref_src|mkt_tok|(ref|src|source|from|via|mod|partner|feed|origin|campaign|traffic_source)=(\w+[-_])?(rss|atom|feed|newsletter|twitter|facebook)[\w-]*|rss(?==(1|true|yes)$|$))(=|$)/i;

/** `sid` may be a story's number, and `sessionid` a parliament's sitting, so only a long code counts. */
const SESSION_PARAMETER =
  /^(?:(?:j|php|asp)?sess(?:ion)?[-_]?id\w*=.{16}|(?:jsessionid|phpsessid|cfid|cftoken|oscsid|zenid)=|(?:sid|session)=[\da-z]{26,}$)/i;
/** Java's, and ASP.NET's for browsers without cookies. */
const SESSION_IN_PATH = /;(?:jsessionid|phpsessid|sessionid|sid)=[^/;]*|\/\((?:[a-z]\([\w-]+\))+\)(?=\/)/gi;

/** An article's address without campaign parameters or a session's id. */
export function itemUrlOf(url: URL): URL {
  const clean = new URL(withoutTracking(url));
  if (/[;(]/.test(clean.pathname)) clean.pathname = clean.pathname.replace(SESSION_IN_PATH, '');
  if (clean.search) {
    const pairs = clean.search.slice(1).split('&');
    clean.search = pairs.filter((pair) => pair && !FEED_TRACKING.test(pair) && !SESSION_PARAMETER.test(pair)).join('&');
  }
  return clean;
}

/** The id of a further item under one link. It starts with the link's own id, which is how they are found together. */
export function siblingIdOf(linkId: string, difference: string): string {
  return linkId + hash('sha256', difference).slice(0, 8);
}

/** The same for every spelling of an article's address: scheme, `www`, a final slash, the query's order and tracking aside. */
export function itemIdOf(url: URL): string {
  const { hostname, port, pathname, search, hash: fragment } = itemUrlOf(url);
  const path = pathname.replace(/\/$/, '').replace(/%[\da-f]{2}/gi, (code) => {
    const char = String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return /[\w.~-]/.test(char) ? char : code.toUpperCase();
  });
  const query = search.slice(1).split('&').sort().join('&');
  return hash('sha256', `${siteHostOf(hostname)}:${port}${path}?${query}${fragment}`).slice(0, LINK_ID_CHARS);
}
