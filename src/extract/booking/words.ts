import { being, holding, startingWith } from '../../language/word-list.js';

const VISIT =
  '(?:appointment|appt|consult|consultation|visit|session|table|reservation|booking|exam|cleaning|assessment|lesson)s?';

/** A label, or a step of a path, that invites a booking. */
export const BOOKS =
  holding(`^book$, ^book(?! (?:club|review|keep(?:ing|er)|binding|printing|covers|store|shop|launch|of|signing|fair)s?\\b) [a-z\\d]+, (?:to|and|or) book, book ?(?:now|online|here|today),
  ^bookings?$, (?:online|make a|table|room|class|direct) ?bookings?, booking (?:form|online|page|request|system|calendar),
  (?:request|make|schedule|reserve|arrange|get|fix|set up)(?: [a-z]+){0,4} ?${VISIT}, ${VISIT} (?:request|booking)s?, (?:appointment|reservation)s? (?:form|online), online (?:appointment|reservation)s?,
  ^appointments?$, ^reservations?$, table reservations?, ^reserve$, reserve (?:now|online|a|your|here), schedule (?:now|online|today|service|a|an|your|here),
  online schedul*, self schedul*, check availability, find a table,
  buchen, ^buchung$, online ?buchung, buchungsanfrage, *reservieren, *reservierung(?:en)?, termin ?(?:online )?(?:buchung|vereinbar*|anfrage*|machen|sichern|wunsch),
  online ?termin*, ^termin$, verfugbarkeit prufen,
  reserve[rz], reservations? (?:en ligne|de table), (?:prendre|prenez|prise de|demande de|demander)(?: un| votre)? (?:rendez vous|rdv), ^(?:rendez vous|rdv)(?: en ligne)?$,
  ^reservas?$, reservar, reservas? (?:online|ahora|ya|aqui|tu|su|una|mesa|cita|agora|ja|a sua), (?:haz|hacer|haga|faca|fazer)(?: [a-z]+){0,2} reserva,
  (?:pedir|pide|pida|solicitar?|solicite|agendar?|concertar)(?: tu| su| una)? (?:cita|hora|turno), cita (?:previa|online), ^citas?$,
  prenota, prenotare, prenotazion[ei], (?:prendi|richiedi|fissa)(?: un| il tuo)? appuntamento,
  reserveer, reserveren, reservering, reservatie, boeken, boek (?:nu|online|direct|hier|een|je|uw), afspraak (?:maken|plannen|inplannen),
  (?:maak|plan)(?: [a-z]+){0,3} afspraak, online afspra*, ^afspra(?:ak|ken)$,
  marcac(?:ao|oes), marcar, marque (?:ja|a sua|agora|aqui|consulta|online), agendar, agende, agendamentos?`);

/** Wording that rules a link out, whatever else it says. */
export const BOOKS_NOT =
  holding(`powered by, provided by, software, terms, conditions, polic*, privacy, cookies?, faqs?, how to, manage, ^change, quotes?, gift*,
  vouchers?, e ?gift*, reviews?, ^call, call (?:us|to), by phone, rights, droits, derechos, direitos, for business, careers, jobs, thank*, confirm*, cancel*,
  *bedingungen, agb, datenschutz*, gutschein*, bewertung*, cadeau*, avis, condiciones, regalo, opiniones, condizioni, recensioni, *voorwaarden`);

/** A plain contact page, wherever a label says that it leads. */
export const CONTACT_PAGE = startingWith(
  'contact*, kontakt*, contatt*, contatos?, get in touch, enquir*, inquir*, find us, nous contacter',
);

/** Pages that tell of the business, to which a "book" button may lead for want of a booking page. */
export const TELLING_PAGE =
  being(`home, about*, (?:our )?(?:services|treatments|team|locations?|rooms), prices, pricing, menu, gallery, blog, news, leistungen, preise,
  tarifs, prestations, servicios, precios, servizi, prezzi, diensten, prijzen, tarieven, servicos`);

/** A provider's pages about itself. */
export const PROVIDERS_OWN_PAGE = being(
  'about, legal, help, support, blog, pricing, features, business, pro, partners?, download, restaurant solutions',
);

export const BOOKING_ACTIONS = new Set(['reserveaction', 'scheduleaction']);

/** A quick first test: part of any wording in `BOOKS`, as a page may spell it. */
export const MAY_BOOK =
  /book|r[eé]serv|app[ot]|consult|visit|session|table|exam|cleaning|assessment|lesson|schedul|availab|buch|termin|verf[uü]g|rendez|rdv|cita|hora|turno|prenot|appunt|boek|afspra|mar[cq]|agend/i;
