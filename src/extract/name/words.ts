import { being, holding, startingWith } from '../../language/word-list.js';
import { setOf } from '../letters.js';

/** Patterns over plain lower-case words. */

/** What pages, templates and tools are called. */
export const NO_NAME =
  being(`home, home ?page, home inicio, index, main, main page, start, startpagina, startseite, hauptseite, accueil, page daccueil, inicio, pagina (?:de inicio|principal|inicial|iniziale), portada, principal,
  welcome, willkommen, herzlich willkommen, bienvenue?, bienvenid*, benvenut*, welkom, bem vind*, (?:cead mile )?failte, croeso, kia ora, aloha, hello, hello world, untitled(?: *)?, document, new page(?: \\d+)?, page \\d+, default, blank, loading,
  (?:my|mon|mi|meine?|mijn|your|our|new|the) (?:web ?)?(?:site|blog|website|company|business|store|wordpress(?: *)?)(?: \\d+)?, mysite(?: \\d+)?, (?:official |offizielle )?(?:web ?site|site|webseite|homepage), site (?:title|name|officiel), sito ufficiale, web oficial,
  (?:company|business|brand) ?(?:name)?, (?:create |my )?(?:react|next|vue|vite|nuxt|angular|v0|lovable) (?:app|react(?: ts)?|vue), wordpress, wix(?: com)?, squarespace, weebly, webflow, shopify, jimdo, joomla, drupal, godaddy, elementor, bootstrap,
  colorlib, bootstrapmade, start bootstrap, html5 up, html codex, templatemo, w3layouts, themewagon, themeforest, mobirise, nicepage, lovable(?: generated project)?,
  just another wordpress site, admin*, webmaster, author, user, logo, image, img, icon, banner, header, footer, menu*, skip to *, all rights reserved, copyright, 404, not found, page not found, error,
  contact*(?: us| nous| me)?, kontakt*, contatt*, get in touch, about(?: us| me)?, uber uns, ueber uns, uber mich, a propos, over ons, chi siamo, quienes somos, sobre nos(?:otros)?, nosotros, quem somos,
  (?:our |nos |onze |unsere )?(?:services?|servicios|servizi|servicos|leistungen|diensten|prestations|treatments|behandelingen|prices|pricing|price list|preise|tarifs|prijzen|tarieven|precios|prezzi|team|story|menu|locations?|rooms|work),
  gallery, galerie, galeria, photos?, blog, news, faqs?, shop, reviews, testimonials, book(?:ings?)?(?: now| online)?, reservations?, appointments?, hours, opening (?:hours|times), offnungszeiten, horaires, horarios?, orari, openingstijden,
  find us, visit us, directions, address, anfahrt, dove siamo, impressum, imprint, mentions legales, aviso legal, datenschutz*, privacy(?: policy)?, terms(?: (?:and )?conditions| of *)?, speisekarte, carte, la carte, carta, facebook, instagram`);

export const LEGAL_FORMS = `ltd limited llc l\\.l\\.c llp lp inc incorporated corp corporation pllc p\\.?c p\\.a plc cic pty\\.?_ltd pty gmbh(?:_&_co\\.?_kg)? ug(?:_\\(haftungsbeschränkt\\))? gbr ohg kg og ag e\\.?_?k e\\.?u e\\.v
  s\\.?a\\.?r\\.?l sàrl sas s\\.a\\.s sasu eurl selarl sprl b\\.?v bvba v\\.?o\\.?f n\\.?v s\\.?l\\.?u? s\\.a s\\.?r\\.?l\\.?s? s\\.?n\\.?c s\\.p\\.a lda unipessoal(?:,?_lda)?`;

export const GREETINGS = `welcome_to_the_(?:official_)?(?:web_?site|home_?page|home)_(?:of|for) bem[-_]vind[oa]s?_ao_(?:web)?site(?:_d[aeo])?
  bienvenid[oa]s?_(?:a_la_(?:página_)?web|al_sitio(?:_web)?)_del? benvenut[io]_(?:nel|sul)_sito(?:_d(?:i|el))?
  welcome_to (?:herzlich_)?willkommen_(?:bei_der|beim|bei|im|in_der|in|auf_der_(?:homepage|webseite|website|seite)_(?:von|der|des)) bienvenue_(?:chez|au|à|sur_le_site_(?:du|de))
  welkom_(?:bij|op_de_(?:web)?site_van|in) bienvenid[oa]s?_al? benvenut[io]_(?:al|da|a|nel) bem[-_]vind[oa]s?_(?:ao|à|a)`;

/** What a title puts before the name. */
export const TITLE_OPENERS =
  'home_of homepage_(?:of|von|der|des) (?:the_)?official_(?:web)?site_of impressum_(?:der|des|von) about contact(?:_us_at)?';

/** Words of a slogan or a search phrase. */
export const SLOGAN =
  holding(`best, your, you, we, our, is, are, near, top rated, award winning, affordable, trusted, leading, official, serving, since, est, experts?, specialists?, finest, favou?rite, redefined, where, quality, professional, online, book, call, free,
  ihre?, ihrem, wir, sie, seit, votre, vos, nous, depuis, meilleur*, uw, jouw, voor, sinds, tu, su, mejor*, desde, il tuo, la tua, dal, miglior*, o seu, a sua, for, fur, pour, para`);

export const RIGHTS = startingWith(
  `all rights, alle rechte*, tous droits, todos (?:los|os), tutti i, powered, proudly, designed, created, made, built, website, web design, site by, privacy, terms, impressum`,
);

export const JOINING_WORDS = setOf(
  'the and und et y e en of in at a im am bei de la le les el los las il lo l du des der die das den het een da do di del della van von zum zur',
);

/** Words for a kind of business. A name needs more than these. */
export const TRADE_WORDS =
  setOf(`restaurant restaurante ristorante trattoria osteria pizzeria pizza bistro brasserie creperie cafe caffe coffee bar pub grill kitchen cuisine cucina cocina food dining catering takeaway bakery
  hotel motel inn guesthouse guest house bed breakfast accommodation pension gasthof gasthaus ferienwohnung agriturismo camping chambres dhotes gite
  salon salons hair hairdresser hairdressers hairdressing barber barbers barbershop shop store beauty nails nail spa massage studio friseur friseursalon coiffure coiffeur kapsalon kapper schoonheidssalon peluqueria parrucchiere cabeleireiro institut
  dental dentist dentists dentistry clinic clinica clinique practice praxis zahnarzt zahnarztin zahnarzte zahnarztpraxis tierarzt tierarztin tierarztpraxis backerei boulangerie bakkerij tandarts tandartspraktijk dentiste dentista cabinet centre center centro medical health care healthcare therapy
  physio physiotherapy physiotherapie fysiotherapie osteopathy osteopath osteo chiropractic chiropractor vet vets veterinario veterinaria veterinaire dierenarts veterinary veterinarian animal hospital pet
  plumber plumbers plumbing heating gas electrician electricians electrical roofing builder builders construction cleaning landscaping repair repairs service services hire sales auto car garage tire tires tyres
  law lawyer lawyers attorney solicitors accountants gym fitness yoga pilates driving school lessons family local cosmetic general emergency mobile company co group
  modern fine friendly gentle fresh luxury boutique independent artisan homemade wedding birthday cakes commercial residential domestic
  italian italiano italien italienisches chinese cinese indian thai mexican french greek japanese authentic traditional tradicional`);
