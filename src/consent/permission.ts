import { mainHostOf } from '../model/business.js';
import type { Evidence } from '../model/outcome.js';
import { domainOf } from '../model/url.js';
import { providerOf } from '../rules/providers.js';
import type { Contact } from './contact.js';

/**
 * Whether the host's owner has permitted us in spite of these words. Every stop and hold for terms asks here. A
 * service's terms are not a business's to waive, and a refusal of AI use is never waived.
 */
export async function isWaived({ target, onService, services }: Contact, { url }: Evidence): Promise<boolean> {
  const stated = new URL(url);
  const isAnothers = providerOf(stated) !== null && domainOf(stated.hostname) !== domainOf(target.hostname);
  if (onService || isAnothers) return false;
  return (await services.store.decisions.permissionFor(mainHostOf(target.hostname), services.clock())) !== null;
}
