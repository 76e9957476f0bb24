/** Pages that a site has once, at its root, and that a shared host would not give to one of its businesses. */
export const SITE_PAGE =
  /^\/(?:pages\/)?(?:index|default|home|contact|contact-?us|contacto|contacts|contatti|contato|kontakt|about|about-?us|ueber-uns|uber-uns|over-ons|a-propos|chi-siamo|sobre-nos|quienes-somos|hours|opening-hours|opening-times|oeffnungszeiten|horaires|horarios?|openingstijden|orari|impressum|imprint|mentions-legales|aviso-legal)(?:\.\w+)?\/?$/i;

/** Files and pages that say what a crawler may do on a whole host. */
export const HOST_RULES =
  /^\/(?:robots\.txt|llms\.txt|ai\.txt|\.well-known|terms|tos|legal|policies|agb|cgu|cgv|conditions)(?:$|[-_./?])/i;

/** Query keys that say what language a visitor reads or where they came from, not which business they want. */
export const VISITOR_KEY = /^(?:lang|language|locale|hl|gl|ref|referrer|source|src|from)$/i;

/** A first path segment such as `/en` or `/en-gb`. */
export const LANGUAGE_PREFIX = /^\/[a-z]{2}(?:[-_][a-z]{2})?(?=$|[/?])/i;
