import { being, holding } from '../../language/word-list.js';

export type Topic = 'contact' | 'hours' | 'services' | 'booking' | 'about' | 'notice' | 'locations';

/** How a link's label or last step names a topic, and how sure that wording is. The first match counts. */
export const TOPIC_WORDS: [Topic, number, RegExp][] = [
  ['services', 0.4, holding('contact lens*, kontaktlins*, contactlen*')],
  [
    'contact',
    1,
    holding(`contact, contact ?us, contacts, get in touch, reach us, kontakt*, contactez*, contacter, coordonnees, nous joindre,
      contact[oa]s?, contactar, contactanos, contactenos, contacte, contatt*, contatos?, fale co?nnosco, fale conosco, contactgegevens`),
  ],
  [
    'hours',
    1,
    holding(`hours, opening times, opening ?hours, o(?:e)?ffnungszeiten, sprechzeiten, sprechstunden?, praxiszeiten, ordinationszeiten,
      horaires?, heures d ouverture, horarios?, orari, orario, openingstijden, openingsuren, spreekuur, spreekuren`),
  ],
  [
    'locations',
    0.9,
    holding(`locations, branches, our (?:stores|shops|salons|clinics|practices|offices|restaurants), store (?:locator|finder),
      standorte, filialen, nos (?:adresses|salons|agences|boutiques|restaurants|cabinets), ubicaciones, sucursales,
      nuestr[oa]s (?:centros|locales|clinicas|tiendas), sedi, punti vendita, vestigingen, locaties, lojas, unidades`),
  ],
  [
    'contact',
    0.8,
    holding(`find us, visit us, ^visit$, plan your visit, directions, getting here, how to (?:find|get), location, where we are, ^map$, enquir*, inquir*,
      anfahrt, anreise, lageplan, ^lage$, standort, so finden sie uns, acces, nous trouver, infos? pratiques?, localisation,
      como llegar, donde estamos, ubicacion, localizacion, dove siamo, come (?:raggiungerci|arrivare),
      route, routebeschrijving, bereikbaarheid, locatie, praktische info*, praktijkinfo*, onde estamos, como chegar, localizacao`),
  ],
  [
    'notice',
    0.9,
    holding(`impressum, imprint, legal notice, mentions legales, aviso legal, note legali, dati societari, colofon,
      informacao legal, ficha tecnica`),
  ],
  [
    'services',
    1,
    holding(`services, treatments, what we (?:do|offer|treat), (?:service|treatment|salon|spa) menu, *leistungen, leistungsspektrum, behandlungen,
      behandlungsspektrum, prestations, soins, traitements, servicios, tratamientos, servizi, trattamenti, prestazioni,
      diensten, behandelingen, servicos, tratamentos`),
  ],
  [
    'services',
    0.95,
    holding(`prices, pricing, price ?lists?, fees, rates, tariffs?, preise, preisliste, tarifs?, tarife, precios, tarifas, prezzi, listino*,
      tariffe, prijzen, prijslijst, tarieven, precos, precario`),
  ],
  [
    'booking',
    0.9,
    holding(`book, booking*, book ?(?:now|online), appointments?, reserv*, schedule, termin, termine, *terminbuchung, terminvereinbarung, onlinetermin*,
      buchen, buchung*, rendez vous, rdv, citas?, prenot*, appuntament*, afspra*, boeken, marcac*, marcar, agendar, agendamento`),
  ],
  [
    'services',
    0.6,
    holding(`service, treatment, procedures, therapies, classes, lessons, courses, packages, practice areas, specialt*, specialit*, expertise, repairs,
      angebote?, therapien?, schwerpunkte, kurse, behandlung, savoir faire, cours, especialidades, terapias, cursos, terapie, corsi,
      cosa facciamo, aanbod, specialisaties, lessen, wat wij doen, o que fazemos`),
  ],
  [
    'about',
    0.8,
    holding(`about, about ?us, who we are, our (?:story|practice|salon|clinic|office), ue?ber (?:uns|mich), ^(?:unsere |die )?praxis$, a propos, qui sommes nous,
      ^le (?:salon|cabinet|restaurant)$, presentation, quienes somos, nosotros, ^sobre, conocenos, chi siamo, chi sono, over (?:ons|mij), ^(?:de )?praktijk$, quem somos`),
  ],
  ['about', 0.5, holding('^info$, ^infos$, information*, informatie, informazioni, informacion, faqs?, new patients?')],
];

/** Sections whose pages are posts, products or archives. */
export const POST_SECTION =
  being(`blogs?, news, posts?, articles?, tags?, category, categories, author, archives?, events?, feed, products?,
  product category, collections, wp content, wp json, cdn cgi, jobs, careers, (?:19|20)\\d\\d, aktuelles, neuigkeiten, beitrag, produkte?,
  actualites?, produits?, noticias?, productos?, notizie, prodott[io], nieuws, produtos?`);

/** Pages that a topic's word may name, but that hold no facts. */
export const NO_FACTS =
  holding(`terms, privacy, cookies?, policy, policies, accessibility, gift*, vouchers?, guest ?book, careers, jobs, thank*,
  customer services?, areas served, service areas?, happy hours?, datenschutz*, agb, gutschein*, confidentialite, cgv, cgu, cadeau*, privacidad*,
  condiciones, condizioni, termini, *voorwaarden, termos, droits reserves, derechos reservados, rights reserved`);

export const LANGUAGE_CODE = being(
  '(?:en|de|fr|es|it|nl|pt|ca|eu|gl|cy|ga|pl|ru|uk|cs|da|sv|no|fi|el|tr|ar|he|zh|ja|ko|ro|hu|vi)(?: [a-z]{2})?',
);

/** Menu entries under which salons, spas and trades keep their services. */
export const TRADE_PAGE =
  being(`menus?, hair, beauty, skin, body, face, barber*, aesthetics, wellness, residential, commercial, domestic,
  kosmetik, friseur, beaute, visage, corps, peluqueria, belleza, capelli, bellezza, kapper, schoonheid*, cabeleireiro`);

/** Menu entries that are not worth even a last try. */
export const NOT_GUESSED =
  holding(`home*, start*, accueil, inicio, gallery, galer*, galleria, photos?, fotos?, videos?, portfolio, reviews, testimonials, shop, store, order, press,
  sitemap, search, english, deutsch, francais, espanol, italiano, nederlands, portugues, ^[a-z]{1,2}$`);
