/** Analytics, advertising, chat, consent, CAPTCHA, payment and map services. They draw none of a business's facts. */
export const UNWANTED_DOMAINS: ReadonlySet<string> = new Set(
  `google-analytics.com googletagmanager.com googleadservices.com googlesyndication.com doubleclick.net google.com maps.gstatic.com
  maps.googleapis.com recaptcha.net hcaptcha.com challenges.cloudflare.com cloudflareinsights.com facebook.net facebook.com
  tiktok.com twitter.com licdn.com pinimg.com sc-static.net bing.com clarity.ms hotjar.com segment.com segment.io mixpanel.com
  amplitude.com posthog.com plausible.io usefathom.com matomo.cloud sentry.io sentry-cdn.com newrelic.com nr-data.net
  datadoghq-browser-agent.com fullstory.com hs-scripts.com hs-analytics.net klaviyo.com chimpstatic.com intercom.io tawk.to
  crisp.chat tidio.co zdassets.com cookiebot.com cookielaw.org cookieyes.com usercentrics.eu stripe.com paypal.com youtube.com
  vimeo.com fontawesome.com typekit.net`.split(/\s+/),
);

/** The same kinds of script, served from the site's own host or beside libraries. */
export const UNWANTED_PATHS = [
  '/_vercel/insights/',
  '/_vercel/speed-insights/',
  '/cdn-cgi/challenge-platform/',
  '/cdn-cgi/rum',
  '/cdn-cgi/zaraz/',
  '/recaptcha/',
  '/_Incapsula_Resource',
];

/** The starts of words that agree to something, send it or state an age. A control with one in its label is never pressed. */
export const AGREEING_WORDS = `accept agree consent allow understand send submit akzept zustimm stimme einverstanden
  absenden senden envoy acept acuerdo envia accett acconsent invia aceit concord akkoord verstuur verzend godk godt
  hyvaks souhlas suhlas zgadz akcept elfogad prihva slazem strinj kabul 16 18 19 21`.split(/\s+/);
