import { composed } from '../language/languages.js';
import { anyOf, being, holding, startingWith } from '../language/word-list.js';

// A link may lead to a page in any language, so these are read in all of them: see `commits`.

export const OBJECT = composed((list) => being(list('actionObject')));

/** These may also be run together with an action, as in `userlogin`. */
const JOINED = anyOf('my, do, wp, user, customer, member, booking, appointment, reservation, order, email');

export const ACTION = composed((list) => new RegExp(`^${JOINED}?${anyOf(list('action'))}${JOINED}?$`));

/** Query keys that act whatever their value. `checkout` is not one: it is a hotel guest's last day. */
export const ACTING_KEY = being(`add ?to ?(?:cart|basket|bag|wishlist), remove item, empty cart, buy ?now, edd action,
  log ?(?:out|off), sign ?out, mylogout, customer logout, (?:un)?subscribe, opt ?out, confirm, cancel, delete,
  (?:confirm|confirmation|cancel|cancellation|unsubscribe|activation) ?(?:token|code|key|id|booking|order|appointment), wpnonce`);

/** Query keys whose value says what to do. */
export const VERB_KEY = being(
  'action, act, a, do, task, cmd, op, mode, step, controller, route, view, page, main page, aktion',
);
export const ACTING_VERB = being('add, add product, xclick, s xclick, donations');

export const ACTING_SUBDOMAIN =
  /^(?:login|logout|signin|auth|sso|accounts|checkout|unsubscribe|buy|pay)\.[^.]+\.(?!(?:uk|au|nz|br)$)/;

export const ACTING_LABEL = composed((list) => startingWith(list('actingLabel')));

export const ACTING_LABEL_PART = composed((list) => holding(list('actingLabelPart')));
