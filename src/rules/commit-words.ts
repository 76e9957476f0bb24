import { anyOf, being, holding, startingWith } from '../language/word-list.js';

/** A step of a path, or a query's verb, that acts. */
const ACTIONS = `log ?(?:in|out|on|off), sign ?(?:in|out|on|off|up), register, oauth2?, auth, authorize, authenticate, sso,
  account, wp admin, (?:lost|reset|forgot) ?password, password reset, cart, basket, add ?to ?(?:cart|basket|bag|wishlist),
  shopping ?(?:cart|bag), check ?outs?, buy, purchase, pay, (?:place|submit|complete) ?order, confirm, confirmation,
  verify, activate, accept, approve, decline, subscribe, unsubscribe, unsub, opt ?(?:in|out), cancel, reschedule, delete,
  remove, submit,
  anmelden, abmelden, abmeldung, einloggen, ausloggen, registrieren, konto, kundenkonto, warenkorb, kasse, kaufen, bezahlen,
  bestaetigen, bestatigen, bestae?tigung, abonnieren, abbestellen, stornieren, absagen, kue?ndigen,
  connexion, deconnexion, connecter, deconnecter, compte, panier, acheter, payer, confirmer, valider, abonner, desabonner,
  desabonnement, desinscrire, desinscription, annuler,
  (?:iniciar|cerrar|inicio de) sesion, acceder, salir, registrarse, cuenta, carrito, cesta, comprar, finalizar compra, pagar,
  confirmar, confirmacion, suscribirse, suscribir, darse de baja, cancelar, anular,
  accedi, esci, registrati, carrello, cassa, acquista, paga, conferma, iscriviti, disiscriviti, annulla, disdici, cancella,
  inloggen, uitloggen, aanmelden, afmelden, winkelwagen, winkelmand(?:je)?, afrekenen, kopen, betalen, bevestig(?:en|ing)?,
  abonneren, uitschrijven, annuleren, opzeggen,
  (?:iniciar|terminar) sessao, entrar, sair, conta, carrinho, confirmacao, subscrever, descadastrar`;

/** What may stand beside an action in one step, as in `cancel-my-booking`. Any other word makes it a page's name. */
export const OBJECT =
  being(`my, your, a, an, the, to, do, wp, wc, ajax, now, online, page, form, add, view, user, users, customer, client,
  member, members, patient, staff, admin, portal, email, newsletter, list, booking, appointment, reservation, order, slot,
  table, subscription, membership, item, bill, invoice, gift, card, cards, voucher, vouchers, ticket, tickets, and, or,
  \\d+, mein, jetzt, in, den, zur, termin, buchung, reservierung, bestellung, gutschein, kunden, mon, ma, se, s, au, ajouter, rdv,
  rendez, vous, commande, mi, al, anadir, cita, reserva, pedido, il, mio, aggiungi, prenotazione, appuntamento, ordine, mijn,
  afspraak, reservering, boeking, bestelling, minha, ao, adicionar, marcacao, consulta`);

/** These may also be run together with an action, as in `userlogin`. */
const JOINED = anyOf('my, do, wp, user, customer, member, booking, appointment, reservation, order, email');

export const ACTION = new RegExp(`^${JOINED}?${anyOf(ACTIONS)}${JOINED}?$`);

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

export const ACTING_LABEL =
  startingWith(`log ?(?:in|out|on|off), sign ?(?:in|out|up), my account, create (?:an )?account, buy, purchase,
  checkout, check out$, pay(?! (?:us|as|monthly|per)), place (?:your |my )?order, (?:view |your |my |shopping )?(?:cart|basket)$, confirm,
  (?:un)?subscribe, cancel(?!.{0,30} polic), reschedule,
  einloggen, ausloggen, anmelden, mein konto, warenkorb, zur kasse,
  connexion, deconnexion, se (?:de)?connecter, mon compte, (?:mon )?panier, acheter, achetez, payer, confirme[rz], valider,
  s abonner, abonnez vous, se desabonner, se desinscrire, annule[rz],
  (?:iniciar|inicia|cerrar) sesion, mi cuenta, carrito, comprar?, finalizar compra, pagar, confirmar?, suscribete, suscribirse,
  darse de baja, cancelar?, anular,
  accedi, esci, carrello, acquista, paga, conferma, iscriviti, disiscriviti, annulla, disdici,
  inloggen, uitloggen, mijn account, winkelwagen, koop, bevestig, annuleer, abonneer,
  (?:iniciar|terminar) sessao, sair, (?:a )?minha conta, carrinho, compre, confirme, subscrever, subscreva`);

/** Wording that acts wherever it stands in a short label: German and Dutch put the verb last. */
export const ACTING_LABEL_PART = holding(`add to (?:cart|basket|bag), log ?(?:in|out)$, buy now, unsubscribe, and pay$,
  in den warenkorb, kaufen, bezahlen, (?:zahlungs|kosten)pflichtig, bestatigen, abonnieren, abbestellen, abmelden, stornieren,
  absagen, kundigen, ajouter au panier, (?:anadir|agregar) al? (?:la )?(?:carrito|cesta), aggiungi al carrello, adicionar ao carrinho,
  (?:in|aan) winkel(?:wagen|mand*), kopen, afrekenen, bevestigen, abonneren, afmelden, uitschrijven, annuleren, opzeggen`);
