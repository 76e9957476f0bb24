import { MIN_PUBLIC_PACE_MS, type ProfileName } from '../config/profiles.js';
import type { Settings } from '../config/settings.js';
import { SECOND } from '../model/time.js';
import { DIRECTORY_PATH } from './protocol.js';

const TARGETED_CONTENT: Record<ProfileName, string> = {
  listings: "Businesses' names, addresses, phone numbers, opening hours, services and booking links",
  news: 'Feeds, sitemaps and announcements of news sources',
  research: 'Feeds, sitemaps and articles, to link to and summarise',
};

/** The Signature Agent Card. It is valid only when served, without a redirect, at exactly `cardUrl`. */
export function agentCard({ bot, profile, policy }: Settings, cardUrl: string): object {
  return {
    client_id: cardUrl,
    client_name: bot.name,
    client_uri: bot.url,
    contacts: [`mailto:${bot.email}`],
    jwks_uri: new URL(DIRECTORY_PATH, bot.url).href,
    web_bot_auth: {
      'expected-user-agent': bot.userAgent,
      'rfc9309-product-token': bot.name,
      // No `rfc9309-compliance`: the drafts give it different types, and Cloudflare's parser refuses a card with `true`.
      trigger: 'crawler',
      ...(bot.purpose && { purpose: bot.purpose }),
      'targeted-content': TARGETED_CONTENT[profile],
      'rate-control': 'Crawl-delay in robots.txt; status 429 or 503 with Retry-After',
      'rate-expectation': `One request at a time to a domain, ${Math.max(policy.paceMs, MIN_PUBLIC_PACE_MS) / SECOND} s or more after each reply`,
    },
  };
}
