/**
 * Well-known crawlers and opt-out tokens whose purpose is AI, as their operators spell them. General-purpose bots
 * (Applebot, Scrapy, facebookexternalhit) are left out: barring one says nothing about AI.
 */
export const AI_CRAWLERS = [
  // Training
  'GPTBot',
  'ClaudeBot',
  'anthropic-ai',
  'Google-Extended',
  'Applebot-Extended',
  'CCBot',
  'Bytespider',
  'meta-externalagent',
  'FacebookBot',
  'Amazonbot',
  'cohere-ai',
  'cohere-training-data-crawler',
  'AI2Bot',
  'Ai2Bot-Dolma',
  'DeepSeekBot',
  'PanguBot',
  'Webzio-Extended',
  'Google-CloudVertexBot',
  // Search with generated answers
  'OAI-SearchBot',
  'Claude-SearchBot',
  'PerplexityBot',
  'DuckAssistBot',
  'YouBot',
  // Fetching for a user of an assistant
  'ChatGPT',
  'ChatGPT-User',
  'Claude-User',
  'Claude-Web',
  'Perplexity-User',
  'MistralAI-User',
  'meta-externalfetcher',
];

const TOKENS = new Set(AI_CRAWLERS.map((name) => name.toLowerCase()));

export function isAiCrawler(token: string): boolean {
  return TOKENS.has(token.toLowerCase());
}
