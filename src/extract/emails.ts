import { domainOf } from '../model/url.js';
import type { Found } from './candidate.js';
import { type Claim, rank } from './claim.js';
import type { Layout } from './layout.js';
import { setOf } from './letters.js';
import { type Thing, textsOf, thingsOf } from './thing.js';

/** Mailboxes that belong to a job. Any other may be a person's, and is neither kept nor stored. */
const ROLES =
  setOf(`info information hello hi hey contact contactus enquiries enquiry inquiries inquiry office admin mail post reception frontdesk desk team sales service services support help
  customerservice bookings booking book reservations reservation reserve appointments orders order events catering shop store studio salon clinic practice surgery restaurant hotel stay welcome general
  kontakt hallo praxis buero buro anfrage empfang rezeption reservierung termin termine kanzlei verkauf willkommen bonjour accueil secretariat cabinet commande
  receptie balie praktijk reserveren afspraak welkom hola contacto reservas recepcion citas clinica informacion pedidos ciao contatti prenotazioni segreteria informazioni geral ola rececao`);
const STOCK_DOMAIN =
  /^(?:example|domain|yourdomain|yoursite|yourcompany|mysite|website|company|email|test|beispiel|exemple|wix|wixpress|sentry|godaddy|squarespace)\.[a-z]+$|\.(?:png|jpe?g|gif|svg|webp)$/;
const ADDRESS = /(?<![\w.+-])([a-z]{2,20})(?:@| ?[[(]at[\])] ?)((?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,20})(?![\w-])/gi;
const MAX_CLAIMS = 50;
const MAX_EMAILS = 4;

function roleAddressesIn(text: string): { value: string; index: number }[] {
  if (!/@|[[(]at[\])]/.test(text)) return [];
  return [...text.matchAll(ADDRESS)]
    .slice(0, MAX_CLAIMS)
    .flatMap(({ 1: role = '', 2: domain = '', index }) =>
      ROLES.has(role.toLowerCase()) && !STOCK_DOMAIN.test(domain.toLowerCase())
        ? [{ value: `${role}@${domain}`.toLowerCase(), index }]
        : [],
    );
}

export function emailsInMarkup(business: Thing): Claim<string>[] {
  const texts = [business, ...thingsOf(business, 'contactpoint').slice(0, 5)].flatMap((holder) =>
    textsOf(holder, 'email')
      .slice(0, 3)
      .map((text) => text.slice(0, 200)),
  );
  return texts.flatMap(roleAddressesIn).map(({ value }) => ({ value, method: business.method, weight: 0.8 }));
}

export function emailsOn(layout: Layout): Claim<string>[] {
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
    .slice(0, MAX_CLAIMS)
    .filter(({ block, index }) => !layout.isOtherParty(block, layout.textAt(block).slice(0, index)))
    .map(({ value, method, block }) => ({ value, method, block, weight: layout.kind === 'aside' ? 0.4 : 0.7 }));
}

/** Those on the site's own domain, else those on the domain that it names most. */
export function chooseEmails(
  found: Found<string>[],
  siteUrl: string,
): { emails: string[]; from: Found<string> } | null {
  const groups = rank(found).map(({ best }) => best);
  const domain = ({ value }: Found<string>): string => domainOf(value.slice(value.indexOf('@') + 1));
  const own = domainOf(URL.parse(siteUrl)?.hostname ?? '');
  const from = groups.find((one) => domain(one) === own) ?? groups.find(({ weight }) => weight > 0.4);
  return from
    ? {
        emails: groups
          .filter((one) => domain(one) === domain(from))
          .slice(0, MAX_EMAILS)
          .map(({ value }) => value),
        from,
      }
    : null;
}
