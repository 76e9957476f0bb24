import { anyOf, being, holding } from '../../language/word-list.js';

const NOUNS = `services, treatments, therapies, procedures, specialties, specialities, specialisms, practice areas, areas of (?:practice|expertise),
  classes, courses, lessons, programs, programmes, offerings, prices, pricing, price ?lists?, fees, rates, tariffs?, (?:service|treatment|salon|spa) menu,
  *leistungen, leistungsspektrum, leistungsangebot, leistungsubersicht, behandlungen, behandlungsspektrum, behandlungsangebot, therapien, therapieangebot,
  *schwerpunkte, anwendungen, kurse, rechtsgebiete, *preise, *preisliste,
  prestations, soins, traitements, specialites, tarifs, domaines d (?:intervention|expertise|competences?),
  servicios, tratamientos, especialidades, terapias, clases, cursos, precios, tarifas,
  servizi, trattamenti, prestazioni, terapie, corsi, specializzazioni, aree di (?:attivita|intervento), listino(?: prezzi)?, prezzi, tariffe,
  diensten, behandelingen, specialisaties, werkzaamheden, lessen, prijzen, prijslijst, *tarieven,
  servicos, tratamentos, aulas, precos, precario`;

/** Names what a business offers, or what it charges, somewhere in a title or a path. */
export const OFFER_NOUN = holding(NOUNS);

const LEAD = `our, further, my, all, the, main, core, key, other, more, additional, popular, featured, signature, full, range, list, of, a, browse, explore, view, see, discover, check out,
  unsere?, meine?, alle, weitere, nos, mes, les, tous, toutes, decouvrez, autres, nuestr[oa]s, mis, los, todos, otros, lista, de, i, le, il, nostr[ieo], miei, tutti,
  onze, mijn, os, as, noss[oa]s, meus, tabela`;
const SECOND = `services, treatments, prices, pricing, price ?list, fees, rates, preise, leistungen, tarifs, soins, precios, tarifas, prezzi,
  prijzen, tarieven, precos`;
const TAIL = `we (?:offer|provide), offered, provided, available, includes?, list, menu, overview, at a glance, im uberblick, fur sie, proposees?, proposes, ofrecidos, offerti`;

/** A title that says no more than "here is what we offer", and so is no service itself. */
export const PLAIN_TITLE = new RegExp(
  `^(?:${anyOf(LEAD)} )*${anyOf(`${NOUNS}, service, angebote?, aanbod, expertise, savoir faire, packages`)}(?: (?:and |und |et |y |e |en )?${anyOf(SECOND)})?(?: ${anyOf(TAIL)})?$`,
);

/** Other ways to introduce what is offered. */
export const OFFER_PHRASE =
  holding(`what (?:we|i) (?:do|offer|provide|can do|specialise in|specialize in), how (?:we|i) can help, (?:we|i) (?:also )?(?:offer|provide)$,
  (?:we|i) speciali[sz]e in$, (?:services|treatments) (?:we offer|include|including), our(?: [a-z]+){0,2} (?:services|treatments),
  was (?:wir|ich) (?:ihnen )?(?:an)?biete*, wir bieten(?: ihnen)?$, das bieten wir, unsere(?: [a-z]+)? *leistungen, ce que nous (?:faisons|proposons), nous (?:vous )?proposons$,
  nos (?:services|prestations|soins), que (?:hacemos|ofrecemos), ofrecemos$, nuestros (?:servicios|tratamientos), cosa (?:facciamo|offriamo), di cosa (?:ci occupiamo|mi occupo),
  nostri (?:servizi|trattamenti), wat (?:wij|we|ik) (?:doen|doe|bieden|bied), onze (?:diensten|behandelingen), o que (?:fazemos|oferecemos), nossos (?:servicos|tratamentos)`);

/** Titles of sections that hold something else. */
export const OTHER_SECTION =
  holding(`^about, who we are, our (?:story|mission|values|history|promise|process|approach|philosophy|work|clients|customers|partners|brands),
  team(?! (?:building|training|coaching|events)), staff(?! training), ^meet, our (?:doctors|dentists|stylists|barbers|therapists|vets|people|instructors), testimonials?, (?:^|our |customer |client |patient |guest |google |star )reviews?, (?:clients|customers|patients|people|guests) (?:say|are saying),
  ^why, how it works, what to expect, benefits, faqs?, questions, ^contact(?! lens), get in touch, find us, visit us, ^locations?$, hours$, hours of, opening times, gallery, portfolio$, (?:^|our |recent |featured |latest )projects,
  blog, news, articles, recent posts, newsletter, follow us, (?:quick|useful) links, ^(?:links|company|navigation|pages|explore|information|legal|menu|shop|resources|categories)$, products, best ?sellers, new arrivals, brands,
  (?:service|coverage) areas?, areas (?:we|served|covered), insurances?$, financing, payment, polic(?:y|ies), terms, cookies?, privacy, amenities, facilities, accreditations, awards,
  qualifications, ^education, certifications, conditions (?:we|treated), (?:commonly|problems) treated, what we treat, symptoms, gift (?:cards?|vouchers?|certificates?), customer service, shipping, careers, rooms$, drinks,
  uber (?:uns|mich), praxisteam, kontakt, anfahrt, *zeiten, bewertungen, kundenstimmen, sagen, referenzen, warum, vorteile, ablauf, haufige fragen, galerie, aktuelles, produkte, partner$,
  impressum, datenschutz*, werdegang, lebenslauf, *bildungen, qualifikation*, ausstattung, speisekarte, getranke, gutscheine?, rechtliches, zimmer,
  a propos, qui sommes nous, equipe, avis, temoignages, pourquoi, horaires, actualites, realisations, produits, marques, partenaires, zones? d intervention, mentions legales, liens, diplomes, chambres,
  sobre (?:nosotros|mi|nos|mim), quienes somos, equipo, opiniones, testimonios, por ?que, preguntas, contactos?, horarios?, galeria, noticias, productos, marcas, enlaces, habitaciones,
  chi (?:siamo|sono), recensioni, dicono di noi, perche, domande, contatti, orari, galleria, prodotti, dove siamo, camere,
  over (?:ons|mij), waarom, werkwijze, veelgestelde vragen, openingstijden, ervaringen, nieuws, producten, merken, projecten,
  quem somos, equipa, testemunhos, depoimentos, perguntas, contatos?, produtos, quartos`);

/** Pages on which nothing but a site's menus and footer names a service. */
export const OTHER_PAGE =
  holding(`blog, news, posts?, articles?, products?, collections, shop, store, team, staff, faqs?, terms, privacy, polic*, careers, jobs, gift*, rooms, drinks, food,
  impressum, datenschutz*, agb, speisekarte, zimmer, mentions legales, boutique, carte, chambres, aviso legal, carta, tienda, habitaciones, camere, menukaart, ementa`);

/** What the last step of a path may be on a page that lists services but is not named for them. */
export const OFFER_STEP = being('service, treatment, angebote?, aanbod, what we do, our work');

/** Titles that a restaurant, a hotel or a shop may also use, over dishes, rooms or goods. */
export const LOOSE_TITLE =
  holding(`specialt*, specialit*, especialidades, courses, program*, offerings, packages, angebote?, aanbod, expertise, savoir faire,
  prices, pricing, price ?lists?, rates, *preise, *preisliste, tarif*, precios, listino, prezzi, prij*, *tarieven, precos, precario`);

/** An `id` or `class` around a list of services, or around whatever a theme's author put in their place. */
export const OFFER_CLASS = /servi[cz][eio]|treatment|leistung|prestation|tratamiento|trattament|dienst|behandeling/i;

/** The title of a place to eat, drink or stay. */
export const HOSPITALITY =
  holding(`restaurant*, ristorante, trattoria, osteria, pizzeria, pizza, cafe, cafeteria, caffe, coffee, bistro*, brasserie, creperie, taverna?, taberna, pub, grill,
  diner, eatery, steakhouse, sushi, tapas, bakery, backerei, boulangerie, gasthaus, gasthof, wirtshaus, eetcafe, hotel, hostel, hostal, b b, bed (?:and )?breakfast, guest ?house, ferienwohnung*,
  agriturismo, chambres d hotes, gites?, casa rural`);
