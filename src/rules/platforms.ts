import { header, type ReplyHeaders } from '../model/headers.js';
import type { Page } from '../page/page.js';
import { PLATFORMS } from './platforms-table.js';

/** The site builder, shop or content system that made a page. What the server or page declares outranks its assets. */
export function platformOf(page: Page, headers: ReplyHeaders): string | null {
  const makers = page.metas.filter(({ name }) => name === 'generator').map(({ content }) => content.toLowerCase());
  makers.push(header(headers, 'powered-by')?.toLowerCase() ?? '');
  const declared = PLATFORMS.find(
    ({ name, generator = name, headers: own }) =>
      own?.some((one) => headers[one] !== undefined) || makers.some((maker) => maker.startsWith(generator)),
  );
  if (declared) return declared.name;

  const styles = page.relations.filter(({ rel }) => rel.includes('stylesheet')).map(({ url }) => url);
  const loaded = [...styles, ...page.scripts.map(({ src }) => src)].join(' ');
  return PLATFORMS.find(({ assets }) => assets?.some((part) => loaded.includes(part)))?.name ?? null;
}

/** The path at which a platform puts every site's terms; `null` where owners choose their own. */
export function platformTermsPath(platform: string | null): string | null {
  return PLATFORMS.find(({ name }) => name === platform)?.termsPath ?? null;
}
