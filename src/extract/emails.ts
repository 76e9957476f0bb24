import { STOCK_DOMAIN } from '../language/contact-words.js';
import { listedSet } from '../language/languages.js';
import { domainOf } from '../model/url.js';
import type { Candidate, Found } from './candidate.js';
import type { Layout } from './layout/index.js';
import { answersOf, byScore, type Choice, isLikely, noting } from './score.js';
import { type Thing, textsOf, thingsOf } from './thing.js';

/** Mailboxes that belong to a job. Any other may be a person's, and is neither kept nor stored. */
const ROLES = listedSet('mailboxes');
const ADDRESS = /(?<![\w.+-])([a-z]{2,20})(?:@| ?[[(]at[\])] ?)((?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,20})(?![\w-])/gi;
const MAX_CANDIDATES = 50;
const MAX_EMAILS = 4;

export const isRoleMailbox = (name: string): boolean => ROLES.has(name.toLowerCase());

function roleAddressesIn(text: string): { value: string; index: number }[] {
  if (!/@|[[(]at[\])]/.test(text)) return [];
  return [...text.matchAll(ADDRESS)]
    .slice(0, MAX_CANDIDATES)
    .flatMap(({ 1: role = '', 2: domain = '', index }) =>
      isRoleMailbox(role) && !STOCK_DOMAIN.test(domain.toLowerCase())
        ? [{ value: `${role}@${domain}`.toLowerCase(), index }]
        : [],
    );
}

export function emailsInMarkup(business: Thing): Candidate<string>[] {
  const texts = [business, ...thingsOf(business, 'contactpoint').slice(0, 5)].flatMap((holder) =>
    textsOf(holder, 'email')
      .slice(0, 3)
      .map((text) => text.slice(0, 200)),
  );
  return texts.flatMap(roleAddressesIn).map(({ value }) => ({ value, method: business.method, features: [] }));
}

export function emailsOn(layout: Layout): Candidate<string>[] {
  const { blocks, links } = layout.page;
  const written = [];
  for (const [block, { text }] of blocks.entries())
    for (const { value, index } of roleAddressesIn(text))
      written.push({ value, index, block, method: 'text' as const });
  const linked = links
    .filter(({ url }) => url.startsWith('mailto:'))
    .flatMap(({ url, block }) =>
      roleAddressesIn(url.split('?', 1)[0]?.replace('%40', '@') ?? '').map(({ value }) => ({
        value,
        index: Math.max(0, layout.textAt(block).slice(0, 2000).indexOf(value)),
        block,
        method: 'link' as const,
      })),
    );
  return [...written, ...linked]
    .slice(0, MAX_CANDIDATES)
    .filter(({ block, index }) => !layout.isOtherParty(block, layout.textAt(block).slice(0, index)))
    .map(({ value, method, block }) => ({ value, method, block, features: layout.featuresAt(block) }));
}

/** Those on the site's own domain, else those on the domain that it names most. */
export function chooseEmails(found: Found<string>[], siteUrl: string): Choice<Found<string>> {
  const domain = ({ value }: Found<string>): string => domainOf(value.slice(value.indexOf('@') + 1));
  const own = found.length ? domainOf(URL.parse(siteUrl)?.hostname ?? '') : '';
  const likely = answersOf('emails', found, ({ value }) => value)
    .map((answer) => noting('emails', answer, domain(answer.best) === own ? ['ownDomain'] : []))
    .filter(isLikely)
    .sort(byScore);
  const first = likely.find(({ best }) => domain(best) === own) ?? likely[0];
  return { chosen: likely.filter(({ best }) => first && domain(best) === domain(first.best)).slice(0, MAX_EMAILS) };
}
