/** Each network's host, and the path of a profile on it. */
export const PROFILES: Readonly<Record<string, RegExp>> = {
  'www.facebook.com':
    /^\/(?:profile\.php\?id=\d+|(?:pages|people)\/(?:category\/[^/?]+\/)?[^/?]+\/\d+|p\/[^/?]+|[\w.%-]{3,}(?=\/?(?:$|\?)|\/(?:about|reviews)))/,
  'www.instagram.com': /^\/[\w.]{2,30}(?=\/?(?:$|\?))/,
  'x.com': /^\/@?\w{2,15}(?=\/?(?:$|\?))/,
  'www.linkedin.com': /^\/company\/[^/?]+/,
  'www.youtube.com': /^\/(?:@|(?:channel|c|user)\/)[^/?]+/,
  'www.tiktok.com': /^\/@[\w.]+(?=\/?(?:$|\?))/,
  'www.pinterest.com': /^\/\w{3,30}(?=\/?(?:$|\?))/,
  'www.threads.com': /^\/@[\w.]+(?=\/?(?:$|\?))/,
  'bsky.app': /^\/profile\/[\w.:-]+(?=\/?$)/,
};

export const ROOTS = Object.keys(PROFILES).map((host) => `https://${host}/`);

export const NETWORK =
  /^https?:\/\/(?:[a-z-]{1,8}\.)?(facebook|fb|instagram|twitter|x|linkedin|youtube|tiktok|pinterest|threads|bsky)\.(?:com|net|app|(?<=pinterest\.)[a-z.]{2,6})(\/[^#]{1,300})/i;

/** The networks' own pages, and the accounts that templates come linked to. */
export const NO_PROFILE =
  /^\/(?:company\/|user\/|@)?(?:shar\w+|intent|home|login|dialog|plugins|polic\w+|privacy|legal|about|help|search|explore|hashtag|groups|events|watch|tr|pages|profile|settings|wix\w*|wix-com|squarespace|shopify|wordpress\w*|weebly|webflow\w*|godaddy|jimdo\w*|envato|themeforest|elementor|facebook|instagram|twitter|your\w*|username)(?:\.php)?$/i;
