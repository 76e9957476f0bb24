/**
 * Services whose terms a page links to because it embeds them or was built with them. Each is the name of a
 * registrable domain without its suffix. Hosts of other people's terms (iubenda, Termly) do not belong here.
 */
export const TOOL_NAMES: ReadonlySet<string> = new Set(
  `google youtube recaptcha hcaptcha cloudflare friendlycaptcha akismet apple microsoft bing adobe amazon
  mapbox openstreetmap osmfoundation here tomtom esri maptiler carto leafletjs yandex
  paypal stripe klarna afterpay clearpay affirm squareup sumup mollie adyen gocardless worldpay sofort visa mastercard
  americanexpress scalapay sezzle carecredit
  facebook meta instagram whatsapp twitter x linkedin pinterest tiktok snap vimeo spotify soundcloud xing tumblr reddit
  discord telegram twitch flickr disqus
  wix squarespace shopify wordpress automattic weebly godaddy jimdo webflow duda ionos strato hostinger webnode site123
  strikingly framer bigcommerce ovh ovhcloud one yola webador jouwweb
  mailchimp intuit constantcontact klaviyo hubspot brevo sendinblue mailerlite zendesk intercom tawk tidio livechat
  typeform jotform calendly zoom twilio podium birdeye elfsight userway accessibe
  trustpilot tripadvisor yelp trustedshops provenexpert jameda doctolib opentable resy thefork toasttab fresha treatwell
  booksy vagaro mindbodyonline eventbrite booking airbnb ubereats doordash deliveroo
  cookiebot onetrust usercentrics cookieyes hotjar matomo e-recht24 creativecommons unsplash pexels freepik
  shutterstock fontawesome europa`.split(/\s+/),
);

/** Subdomains on which those services hold their customers' own pages and files. */
export const CUSTOMER_HOST =
  /^(?:docs|drive|sites|cdn|static\d*|files|assets|img\d*)\.|^(?!(?:www|help|support|legal|[a-z]{2})\.)[^.]+\.(?:wordpress|weebly|squarespace|tumblr|webnode|jimdo)\.com$/;
