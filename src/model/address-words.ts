// The parts of a web address that say how a business is shown, and not which one. All are in lower case.

const wordsOf = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** The languages that sites put in a path or before their name, and the countries that stand in for one. */
export const LOCALES = wordsOf(`
  ar bg ca cs cy da de el en es et eu fa fi fr ga gl he hi hr hu id is it ja ko lt lv ms nb nl nn no pl pt ro ru sk sl sq sr
  sv th tr uk vi zh at au be br ch cn cz dk gb gr ie jp mx nz se us`);

/** Labels before a site's name that lead to the same site. */
export const PHONE_HOST = /^(?:www\d?|m|mobile?|mobi|touch|amp|wap)$/;

/** Query keys that say where a visitor came from, or how they want the page shown. */
export const VISITOR_KEYS = wordsOf(`
  lang language lng locale culture hl gl currency
  ref referrer referer ref_src source src from via origin campaign medium channel affiliate aff trk
  share shared sharing share_id shareid share_source igsh mibextid si rwg_token
  sessionid session_id phpsessid jsessionid
  view sview stype tab mode layout theme display format print embed amp mobile device sort order
  date day week month time checkin checkout covers guests party partysize party_size`);

/** A value that can only switch something on or off. */
export const SWITCH_VALUE = /^(?:true|false|yes|no|on|off)$/;

/** Last steps of a path that name one of a business's pages, as in `/alder-finch/reviews`. */
export const VIEW_STEPS = wordsOf(`
  home about about-us info overview details contact contact-us hours opening-hours opening-times directions map
  menu menus services prices pricing price-list offers all-offer all-offers deals gift-cards vouchers
  book booking bookings book-now book-online reserve reservation reservations appointments schedule timetable classes
  reviews ratings photos gallery portfolio team staff posts events faq share amp print
  kontakt impressum ueber-uns uber-uns oeffnungszeiten speisekarte leistungen preise bewertungen buchen termin
  a-propos horaires carte tarifs avis reserver mentions-legales
  contacto horario horarios carta servicios precios opiniones reservar quienes-somos aviso-legal
  contatti chi-siamo orari servizi prezzi recensioni prenota
  over-ons openingstijden diensten prijzen beoordelingen boeken contato sobre-nos`);

/** Query keys that name a business, as in `?studioid=13`. */
export const BUSINESS_KEY =
  /^(?:business|biz|company|merchant|vendor|tenant|owner|venue|studio|salon|shop|restaurant|clinic|practice|gym|club|hotel|property)[-_]?(?:id|uuid|slug|key|code)?$/;

/** Query keys that may do so, as in `?rid=13`: those of anything but what a business offers, or of a visit. */
export const ID_KEY =
  /^(?!service|class|cat|product|item|event|staff|employee|user|sess|click|tab|view|sid$)(?:.*id|slug|site)$/;

/** Files and pages that say what a crawler may do on a whole host. */
export const HOST_RULES =
  /^\/(?:robots\.txt|llms\.txt|ai\.txt|\.well-known|terms|tos|legal|policies|agb|cgu|cgv|conditions)(?:$|[-_./?])/i;
