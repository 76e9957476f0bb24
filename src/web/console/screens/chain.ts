// A chain's branches on its own screen, and the way back from one of them.
import { branches } from '../../../app/branches.js';
import type { OpenHome } from '../../../app/home.js';
import { addressText } from '../../../model/listing-text.js';
import type { CrawlRecord } from '../../../model/record.js';
import { type Content, html } from '../../../output/html.js';
import { section } from '../../../output/report/shell.js';
import { badge, nameOf, table } from '../parts.js';

const linkTo = (key: string, words: string): Content => html`<a href="/sites/${key}" dir="auto">${words}</a>`;

function rowOf(record: CrawlRecord): Content[] {
  const { key, status, listing } = record;
  return [
    linkTo(key, nameOf(record, null)),
    html`<bdi>${listing?.address && addressText(listing.address)}</bdi>`,
    html`<span class="tight">${listing?.phones?.[0]}</span>`,
    listing?.openingHours,
    listing?.operatingStatus ? badge(listing.operatingStatus.replace('_', ' '), 'failed') : badge(status),
  ];
}

export async function chainSection(home: OpenHome, { key, parent }: CrawlRecord): Promise<Content> {
  if (parent)
    return section(
      'chain',
      'Chain',
      'This record was made for a branch.',
      linkTo(parent, 'The chain and its other branches'),
    );
  const records = await branches(home, key);
  if (!records.length) return null;
  const rows = records.toSorted((a, b) => nameOf(a, null).localeCompare(nameOf(b, null))).map(rowOf);
  const lead = 'Each has a record of its own. A branch that another row of the list names is not among them.';
  return section(
    'branches',
    `Branches (${records.length})`,
    lead,
    table(['Branch', 'Address', 'Phone', 'Hours', 'Status'], rows),
  );
}
